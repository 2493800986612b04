package safety

import (
	"iter"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// tokenFormat is a credential that a service marks with a prefix.
type tokenFormat struct {
	prefix string
	// least and most bound the length of what follows the prefix.
	least, most int
	what        string
}

// tokenFormats has the longer of two prefixes first.
var tokenFormats = [...]tokenFormat{
	{"ghp_", 36, 255, "GitHub token"}, {"gho_", 36, 255, "GitHub token"}, {"ghu_", 36, 255, "GitHub token"},
	{"ghs_", 36, 255, "GitHub token"}, {"ghr_", 36, 255, "GitHub token"}, {"github_pat_", 50, 255, "GitHub token"},
	{"glpat-", 20, 80, "GitLab token"},
	{"AKIA", 16, 16, "AWS access key"}, {"ASIA", 16, 16, "AWS access key"},
	{"AIza", 35, 35, "Google API key"}, {"GOCSPX-", 28, 28, "Google client secret"},
	{"sk-ant-", 30, 255, "Anthropic API key"}, {"sk-proj-", 30, 255, "OpenAI API key"}, {"sk-or-v1-", 30, 255, "OpenRouter API key"},
	{"sk-", 32, 255, "API key"},
	{"sk_live_", 20, 255, "Stripe key"}, {"rk_live_", 20, 255, "Stripe key"},
	{"xoxb-", 24, 255, "Slack token"}, {"xoxp-", 24, 255, "Slack token"}, {"xapp-", 24, 255, "Slack token"},
	{"npm_", 36, 36, "npm token"}, {"pypi-AgE", 50, 400, "PyPI token"}, {"hf_", 34, 34, "Hugging Face token"},
	{"gsk_", 48, 56, "Groq API key"}, {"xai-", 70, 90, "xAI API key"}, {"pplx-", 40, 56, "Perplexity API key"},
	{"tvly-", 30, 60, "Tavily API key"}, {"r8_", 37, 37, "Replicate token"}, {"ntn_", 40, 50, "Notion token"},
	{"lin_api_", 40, 40, "Linear API key"}, {"dop_v1_", 64, 64, "DigitalOcean token"}, {"shpat_", 32, 32, "Shopify token"},
	{"sbp_", 40, 40, "Supabase token"}, {"dckr_pat_", 27, 36, "Docker token"},
}

// tokenKind names the format that a word has, and says whether it looks real.
func tokenKind(word string) (what string, genuine bool) {
	for i := range tokenFormats {
		format := &tokenFormats[i]
		if word[0] != format.prefix[0] || !strings.HasPrefix(word, format.prefix) {
			continue
		}
		value := word[len(format.prefix):]
		return format.what, format.least <= len(value) && len(value) <= format.most && looksRandom(value)
	}
	return "", false
}

// githubsSample opens the tokens in GitHub's API reference, which skills quote.
const githubsSample = "16c7e42f292c"

// looksRandom tells a generated value from one that a person typed as a sample.
func looksRandom(value string) bool {
	var seen [128]bool
	distinct, changes, counting, repeating := 0, 0, 0, 0
	for i := range len(value) {
		if b := value[i] & 0x7F; !seen[b] {
			seen[b] = true
			distinct++
		}
		if i == 0 {
			continue
		}
		if classOf(value[i]) != classOf(value[i-1]) {
			changes++
		}
		counting, repeating = streak(counting, value[i]|0x20 == value[i-1]|0x20+1), streak(repeating, value[i] == value[i-1])
		if counting >= 4 || repeating >= 4 {
			return false
		}
	}
	if distinct < min(12, len(value)*5/8) || changes < len(value)/8 || isWords(value) {
		return false
	}
	return !textscan.ContainsAny(strings.ToLower(value), githubsSample, "example", "sample", "your", "xxxx", "dummy", "fake", "placeholder", "redacted",
		"secret", "token", "test", "abc123", "a1b2c3", "1a2b3c", "deadbeef")
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}

func classOf(b byte) int {
	switch {
	case b >= 'a':
		return 0
	case b >= 'A' && b <= 'Z':
		return 1
	}
	return 2
}

// isWords recognises names such as "learn-to-fit-a-model-in-10-steps" and "createDefaultClient".
func isWords(value string) bool {
	longest := 0
	for part := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == '-' || r == '_' }) {
		longest = max(longest, len(part))
	}
	upper := 0
	for i := range len(value) {
		if classOf(value[i]) == 1 {
			upper++
		}
	}
	return longest < 12 && upper < len(value)/4 || !strings.ContainsAny(value, "0123456789") && upper < len(value)/4
}

var tokenBytes = textscan.WordBytesAnd("_-")

func isTokenByte(b byte) bool { return tokenBytes[b] }

// minTokenBytes is the length of the shortest credential, an AWS key id.
const minTokenBytes = 20

// longWords yields each run of at least minTokenBytes token characters.
func longWords(text string) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		// Such a run holds two of these blocks in a row, and prose seldom does.
		const block = (minTokenBytes + 1) / 3
		for at := 0; at+2*block <= len(text); at += block {
			for at+2*block < len(text) {
				if blanksIn(text[at+block:at+block+8]) != 0 {
					at += 2 * block
				} else if blanksIn(text[at:at+8]) != 0 {
					at += block
				} else {
					break
				}
			}
			if at+2*block > len(text) {
				return
			}
			run := source.Span{Start: at, End: at}
			for run.End < len(text) && isTokenByte(text[run.End]) {
				run.End++
			}
			if run.Len() < 2*block {
				continue
			}
			for run.Start > 0 && isTokenByte(text[run.Start-1]) {
				run.Start--
			}
			if run.Len() >= minTokenBytes && !yield(run) {
				return
			}
			at = run.End - block
		}
	}
}

// blanksIn is 0 only if the first seven of eight bytes are all ASCII from "-" up,
// and none is "." or "/".
func blanksIn(b string) uint64 {
	const ones, highs = 0x01010101010101, 0x80808080808080
	all := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 | uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
	dotsAndSlashes := (all ^ ones*'.') &^ ones
	return ((all - ones*'-') | all | (dotsAndSlashes-ones)&^dotsAndSlashes) & highs
}

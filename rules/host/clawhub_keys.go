package host

import (
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
)

const (
	clawHubMaxFileBytes = 10 << 20
	clawHubMaxBytes     = 50 << 20
	clawHubMinSlug      = 3
	clawHubMaxSlug      = 96
)

var clawHubKeys = Keys{
	Known: KeyList{
		{Name: "name", Coerced: true, Evidence: Source, Doc: "The skill's name; its address is made from the folder's."},
		{Name: "description", Coerced: true, Evidence: Source, Doc: "The summary that the registry shows."},
		{Name: "metadata", Type: MapValue, Coerced: true, Evidence: Source, Doc: "Requirements and install hints, under clawdbot, clawdis or openclaw."},
	},
	Blocks: []string{"clawdbot", "clawdis", "openclaw"},
	object: objectForClawHub,
}

// clawHubAffixes may neither start nor end a slug, nor be one.
var clawHubAffixes = []string{"openclaw", "clawhub", "clawd", "clawdbot", "onlycrabs", "soulhub", "official", "verified", "staff", "admin", "moderator"}

const clawHubReserved = " about account-banned admin api auth blog callback clawd clawdbot clawhub cli contact create dashboard delete doc docs edit" +
	" explore false health help home import internal legal login logout management me mod moderator new news null oauth official" +
	" onlycrabs openclaw orgs owner packages plugins pricing privacy private public publish publish-plugin publish-skill publishers" +
	" register remove root search self settings signin signout signup skills soulhub souls staff stars status support system team" +
	" terms true u undefined update upload users "

func objectForClawHub(s *skill.Skill) []Objection {
	found := refusals{s: s, evidence: Source}
	if slug := Slug(s.Folder); clawHubSlugFault(slug) != "" {
		found.atKey(NameReserved, "name", "the folder gives the slug %s, which %s", words.Quote(slug), clawHubSlugFault(slug))
	}
	// The publisher leaves out dot files and folders.
	files := slices.DeleteFunc(sizedFiles(s), func(file sizedFile) bool { return strings.Contains("/"+file.name, "/.") })
	for _, file := range files {
		switch {
		case strings.EqualFold(file.name, "skill-card.md"):
			found.atFile(Bundle, file.name, "%s is the name of a file that the registry generates", file.name)
		case strings.Contains(file.name, "..") || strings.Contains(file.name, `\`):
			found.atFile(Bundle, file.name, `the path %s holds ".." or a backslash`, words.Quote(file.name))
		case file.size > clawHubMaxFileBytes:
			found.atFile(Bundle, file.name, "the file has %s bytes; the limit is %d MiB", words.Number(int(file.size)), clawHubMaxFileBytes>>20)
		}
	}
	found.limitTotal(files, clawHubMaxBytes)
	switch body := measureBody(s.File.Slice(s.BodySpan())); {
	case body.words < body.minWords:
		found.atKey(ThinBody, "", "the body has %s, and a new publisher needs %d", words.Count(body.words, "word"), body.minWords)
	case body.characters < body.minCharacters:
		found.atKey(ThinBody, "", "the body has %s besides blanks, and a new publisher needs %d", words.Count(body.characters, "character"), body.minCharacters)
	}
	return found.list
}

func clawHubSlugFault(slug string) string {
	for _, affix := range clawHubAffixes {
		if strings.HasPrefix(slug, affix+"-") || strings.HasSuffix(slug, "-"+affix) {
			return "starts or ends with the protected word " + words.Quote(affix)
		}
	}
	switch {
	case strings.Contains(clawHubReserved, " "+slug+" "):
		return "is reserved"
	case len(slug) < clawHubMinSlug || len(slug) > clawHubMaxSlug:
		return "does not have " + words.Number(clawHubMinSlug) + " to " + words.Number(clawHubMaxSlug) + " characters"
	default:
		return ""
	}
}

// Slug returns the name that every host accepts and that is nearest to text:
// its ASCII letters and digits in lower case, with single hyphens between.
func Slug(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
}

// bodySize is a body's size, without blanks, and the least that ClawHub takes.
type bodySize struct{ words, characters, minWords, minCharacters int }

func measureBody(body string) bodySize {
	size, eastern, inWord := bodySize{minWords: 45, minCharacters: 260}, 0, false
	for _, r := range body {
		if !unicode.IsSpace(r) {
			size.characters++
		}
		// ClawHub finds such words by dictionary; one for each character errs
		// on the side of silence.
		isEastern := r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
		if isEastern {
			eastern++
		}
		isLetter := unicode.IsLetter(r) || unicode.IsDigit(r) || inWord && (r == '\'' || r == '_')
		if isEastern || isLetter && !inWord {
			size.words++
		}
		inWord = isLetter
	}
	if eastern >= 40 || eastern > 0 && eastern*100 >= size.characters*15 {
		size.minWords, size.minCharacters = 29, 140
	}
	return size
}

// Package adrclaim finds the files, lines and identifiers that a decision
// record names, and checks that they exist in the repository.
package adrclaim

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// mention is a code span or a link that names code.
type mention struct {
	text string
	span source.Span
	// path is empty for a mention of identifiers alone.
	path  string
	lines []lineRange
	names []string
	// doubtful marks what is a path only if it resolves, such as "pkg.lock".
	doubtful, isLink bool
	// statement numbers the sentence or table cell that holds it.
	statement int
}

type lineRange struct{ first, last int }

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

const (
	rangeForm = `L?\d{1,9}(?: ?[-–~] ?L?\d{1,9})?`
	// maxMentionBytes is longer than any path, and bounds the work on one.
	maxMentionBytes = 1024
)

var (
	// A path, then perhaps lines, a column and what stands there.
	citation = pattern(`^([\pL\pN_@~.…*/\[\]()+$ -]*\.[A-Za-z][A-Za-z0-9]*)` +
		`(?:(?::~?|#)(` + rangeForm + `(?:(?:, ?|/)` + rangeForm + `)*)(?::\d+|\+)?(?: \(?(.*))?|(?:::?|#)([A-Za-z_][\w.]*(?:\(\))?))?$`)
	// Names joined by dots, alone or at the start of a call or an assignment.
	nameChain   = pattern(`^\.?([A-Za-z_]\w*(?:(?:\[\d*\])?(?:\??\.|::|#)[A-Za-z_]\w*)*)(?:(\(.*\));?|\[\]|\??: .*| ?=.*)?$`)
	placeholder = pattern(`<[\pL_][\pL\d_ -]*>|\$\{?[A-Z_]{2}|\$\{|\{\{|NNN|XXX|[Xx]xx|YYYY|^path/to/|/path/to/`)
	wordForm    = pattern(`\w+`)
	humps       = pattern(`^_*(?:[a-z][a-z0-9]*[A-Z]|[A-Z]\w*[a-z]\d*[A-Z]|[A-Z][A-Z0-9]+[A-Z][a-z]{2})|[A-Za-z0-9]_+[A-Za-z0-9]`)
	hostName    = pattern(`^[a-z0-9.-]+\.(?:com|org|net|io|dev|gov|edu|uk|app|co|ai|kr|de|in)/`)
)

// fileExtensions are those that tell "store.ts" from "store.items".
const fileExtensions = " bash bat c cc cfg cjs clj conf cpp cs css csv dart erb ex exs fs go gradle graphql h hcl hpp hs html ini java jpg js json json5 jsonc jsonl " +
	"jsx kt kts less lua md mdc mdx mjs mts pdf php pl png pp prisma properties proto ps1 py rb rs rst sass scala scss sh sql svelte svg swift tf tfvars " +
	"toml ts tsv tsx txt vue wasm xml yaml yml zig zsh "

// mentionsOf returns what a record names outside code blocks, in file order.
func mentionsOf(r *decision.Record) []mention {
	var mentions []mention
	for _, code := range r.Markdown.CodeSpans {
		if m, ok := parseCode(code.Text); ok {
			m.span = code.Span
			mentions = append(mentions, m)
		}
	}
	for _, link := range r.Markdown.Links {
		if m, ok := parseLink(link); ok {
			mentions = append(mentions, m)
		}
	}
	slices.SortStableFunc(mentions, func(a, b mention) int { return cmp.Compare(a.span.Start, b.span.Start) })
	mentions = withoutLinkTexts(mentions)
	numberStatements(r, mentions)
	return mentions
}

// withoutLinkTexts makes one mention of [`store.go:12`](../store.go).
func withoutLinkTexts(mentions []mention) []mention {
	var kept []mention
	for _, m := range mentions {
		if len(kept) > 0 {
			link := &kept[len(kept)-1]
			if link.isLink && link.span.Contains(m.span.Start) && path.Base(link.path) == path.Base(m.path) {
				if link.lines == nil && m.lines != nil {
					link.lines, link.text = m.lines, m.text
				}
				continue
			}
		}
		kept = append(kept, m)
	}
	return kept
}

func parseCode(text string) (mention, bool) {
	if len(text) > maxMentionBytes || strings.Contains(text, "://") || placeholder().MatchString(text) {
		return mention{}, false
	}
	m, isPath := parsePath(strings.ReplaceAll(text, `\`, "/"))
	if isPath && !m.doubtful {
		m.text = text
		return m, true
	}
	m.text, m.names = text, nil
	if name, names := parseNames(text); names != nil {
		m.text, m.names = name, names
	}
	return m, isPath || m.names != nil
}

func parsePath(text string) (mention, bool) {
	match := citation().FindStringSubmatch(text)
	if match == nil {
		return mention{}, false
	}
	m := mention{path: match[1], lines: parseLines(match[2])}
	_, m.names = parseNames(cmp.Or(match[4], match[3]))
	if m.names == nil {
		_, m.names = parseNames(strings.TrimSuffix(match[3], ")"))
	}
	dir, base := path.Split(m.path)
	extension := path.Ext(base)[1:]
	known := strings.Contains(fileExtensions, " "+extension+" ")
	switch {
	case strings.Contains(m.path, " "), hostName().MatchString(m.path), strings.ContainsAny(base, "()"):
		m.doubtful = true // a command, an address or a call
	case dir != "":
		m.doubtful = !known && (strings.Contains(strings.Trim(dir, "./"), ".") || strings.ToLower(extension) != extension || len(extension) > 4)
	case m.lines == nil:
		isProduct := extension == "js" && base[0] >= 'A' && base[0] <= 'Z' && !humps().MatchString(base) // Node.js
		isSize := extension == "md" && strings.Count(base, ".") > 1                                      // theme.sizes.md
		m.doubtful = !known || base[0] == '.' || len(extension) == 1 || isProduct || isSize
	default:
		m.doubtful = !known // example.com:443
	}
	return m, true
}

func parseLines(text string) []lineRange {
	var ranges []lineRange
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '/' }) {
		numbers := strings.FieldsFunc(part, func(r rune) bool { return r < '0' || r > '9' })
		first, _ := strconv.Atoi(numbers[0])
		last, _ := strconv.Atoi(numbers[len(numbers)-1])
		ranges = append(ranges, lineRange{first, max(first, last)})
	}
	return ranges
}

// parseNames returns the expression that text starts with, and those of its
// words that can only be identifiers.
func parseNames(text string) (expression string, names []string) {
	match := nameChain().FindStringSubmatch(text)
	if match == nil {
		return "", nil
	}
	words, isCall := wordForm().FindAllString(match[1], -1), match[2] != ""
	for i, word := range words {
		if !strings.HasSuffix(word, "_") && humps().MatchString(word) || isCall && i == len(words)-1 && (match[2] == "()" || len(words) > 1) {
			names = append(names, word)
		}
	}
	if isCall {
		return match[1] + "()", names
	}
	return match[1], names
}

func parseLink(link markdown.Link) (mention, bool) {
	target, err := url.Parse(link.Destination)
	if m, ok := parsePath(link.Destination); ok && m.lines != nil && !m.doubtful {
		m.text, m.span, m.isLink = link.Destination, link.Span, true
		return m, true
	}
	if err != nil || target.Scheme != "" || target.Host != "" || len(link.Destination) > maxMentionBytes ||
		len(path.Ext(target.Path)) < 2 || strings.ContainsAny(target.Path, "{}<>") || placeholder().MatchString(target.Path) || hostName().MatchString(target.Path) {
		return mention{}, false
	}
	m := mention{text: target.Path, span: link.Span, path: target.Path, isLink: true}
	if anchored, ok := parsePath("file.go#" + target.Fragment); ok && strings.HasPrefix(target.Fragment, "L") && anchored.lines != nil {
		m.text, m.lines = link.Destination, anchored.lines
	}
	return m, true
}

// numberStatements gives the mentions of one sentence or cell the same number.
func numberStatements(r *decision.Record, mentions []mention) {
	var bounds []int
	for _, paragraph := range r.Markdown.Paragraphs {
		bounds = append(bounds, paragraph.Start, paragraph.End)
		text := r.Prose(paragraph)
		for i := range len(text) {
			rest := text[i+1:]
			ends := text[i] == '|' || strings.HasPrefix(text[i:], "。") ||
				strings.IndexByte(".!?", text[i]) >= 0 && rest != "" && rest[0] <= ' ' && !strings.HasSuffix(text[:i], "e.g") && !strings.HasSuffix(text[:i], "i.e")
			if ends && !r.Markdown.InCode(paragraph.Start+i) {
				bounds = append(bounds, paragraph.Start+i)
			}
		}
	}
	for _, heading := range r.Markdown.Headings {
		bounds = append(bounds, heading.Span.End)
	}
	for _, table := range r.TablesIn(r.File.All()) {
		for _, row := range table.Rows {
			bounds = append(bounds, row.Span.Start)
		}
	}
	slices.Sort(bounds)
	for i := range mentions {
		mentions[i].statement, _ = slices.BinarySearch(bounds, mentions[i].span.Start+1)
	}
}

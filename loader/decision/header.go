package decision

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Status is where a decision stands.
type Status struct {
	// Word is the first word, capitalised: Proposed, Accepted, Implemented,
	// Deprecated, Superseded or a team's own. It is empty without a status.
	Word string
	// Span covers all that the record says of its status.
	Span source.Span
}

// pattern compiles an expression on first use.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	titlePrefix  = pattern(`^(?i:adr[-_ #]*\d+(?:-[a-z]\b)?\s*[:：.—–-]?|adr\s*:|\d+[.:)]\s|\d+\s+[—–-]\s)\s*`)
	statusLabel  = pattern(`^[\s>*_|+-]*(?i:status|상태)[\s*_]*[:：|][\s*_]*`)
	supersededBy = pattern(`^[\s>*_]*(?i:superseded[ _-]by)`)
)

func (r *Record) readTitle(header *tree.Node) {
	title := header.Get("title").Scalar()
	if at := slices.IndexFunc(r.Markdown.Headings, func(h markdown.Heading) bool { return h.Level == 1 }); at >= 0 {
		title = r.Markdown.Headings[at].Text
	}
	title = words.OneLine(title)
	prefix := titlePrefix().FindString(title)
	r.Title = cmp.Or(title[len(prefix):], title, strings.TrimSuffix(path.Base(r.File.Path), ".md"))
	r.Number = -1
	if number, found := NumberOf(r.File.Path); found {
		r.Number = number
	} else if number, _, found := cutNumber(prefix); found {
		r.Number = number
	}
}

// readStatus takes the Status section, the frontmatter's key as in MADR, or a
// "Status:" line above the first section.
func (r *Record) readStatus(header *tree.Node) {
	if section := r.section("status", "상태"); section != nil && section.level == 2 {
		r.Status.Span = section.Body
		if _, suffix, found := strings.Cut(r.File.Slice(section.Heading), ":"); found && firstWord(suffix) != "" {
			r.Status = Status{Word: firstWord(suffix), Span: section.Span()}
		}
		r.Status.Word = cmp.Or(r.Status.Word, firstWord(r.Prose(section.Body)))
		return
	}
	if status := header.Get("status"); status.Scalar() != "" {
		r.Status = Status{Word: firstWord(status.Text), Span: status.Span}
		return
	}
	preamble := r.Markdown.Span
	if at := slices.IndexFunc(r.Markdown.Headings, func(h markdown.Heading) bool { return h.Level > 1 }); at >= 0 {
		preamble.End = r.Markdown.Headings[at].Span.Start
	}
	for line := range r.File.Lines(preamble) {
		text := r.Prose(line)
		if label := statusLabel().FindString(text); label != "" || supersededBy().MatchString(text) {
			r.Status = Status{Word: firstWord(text[len(label):]), Span: line}
			return
		}
	}
	if section := r.section("status", "상태"); section != nil {
		r.Status = Status{Word: firstWord(r.Prose(section.Body)), Span: section.Body}
	}
}

// statusMeant maps other words for the usual statuses to them.
var statusMeant = map[string]string{
	"Superceded": "Superseded", // adr-tools wrote it so for years
	"제안":         "Proposed", "제안됨": "Proposed", "승인": "Accepted", "승인됨": "Accepted", "대체됨": "Superseded",
}

func firstWord(text string) string {
	for word := range strings.FieldsFuncSeq(withoutStruck(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters := []rune(strings.ToLower(word))
		letters[0] = unicode.ToUpper(letters[0])
		return cmp.Or(statusMeant[string(letters)], string(letters))
	}
	return ""
}

var struck = pattern(`~~[^~\n]+~~`)

// withoutStruck drops the text that an author has crossed out.
func withoutStruck(text string) string {
	if !strings.Contains(text, "~~") {
		return text
	}
	return struck().ReplaceAllString(text, "")
}

var (
	successionLine = pattern(`(?i)(?:super[sc]eded|replaced)[\s*_-]*by|successor|후속|대체`)
	recordNamed    = pattern(`(?i)\badr[-_ #]*(\d+)|(?:\b|_)by[\s*_:"'#]+(\d+)(?:$|[^\d-]|-\D)`)
	linkOrFile     = pattern(`\]\([^)#]|\]\[|\[\[|https?://|\w\.md\b`)
	// byName is "Superseded by the queue design", but not "by TBD" or "by ...".
	byName = pattern(`(?i)(?:\b|_)by[\s*_:"'\[]+\pL+[ -]+\pL`)
)

// NamesSuccessor reports whether another record is named in the status, or on
// a line that speaks of what replaces this one.
func (r *Record) NamesSuccessor() bool {
	if status := r.File.Slice(r.Status.Span); r.namesAnother(status) || byName().MatchString(status) {
		return true
	}
	for _, text := range r.File.Lines(r.File.All()) {
		if successionLine().MatchString(text) && r.namesAnother(text) || supersededBy().MatchString(text) && byName().MatchString(text) {
			return true
		}
	}
	return false
}

func (r *Record) namesAnother(text string) bool {
	return linkOrFile().MatchString(text) || slices.ContainsFunc(recordNamed().FindAllStringSubmatch(text, -1), func(match []string) bool {
		number, _, _ := cutNumber(match[1] + match[2])
		return number != r.Number
	})
}

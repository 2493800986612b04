package adrclaim

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/source"
)

// Verdict says how much of a claim held.
type Verdict string

// The verdicts. Verified means that the thing exists, not that what the record
// says of it is true.
const (
	Verified   Verdict = "VERIFIED"
	Partial    Verdict = "PARTIAL"
	Unverified Verdict = "UNVERIFIED"
)

// Claim is a file, a line or an identifier that a record names.
type Claim struct {
	Text    string
	Span    source.Span
	Verdict Verdict
	// Evidence is a file:line from the root, or what was tried.
	Evidence string
	// CitesLine reports that it names a line.
	CitesLine bool
	// Mentions counts the files of code that name it.
	Mentions int

	// place is where in the code, documents aside, some of it was found.
	place string
}

// Check checks what a record names within a span, in file order.
func (r *Repository) Check(record *decision.Record, within source.Span) []Claim {
	mentions := r.mentions.get(record, func() []mention { return mentionsOf(record) })
	from := func(offset int) int {
		at, _ := slices.BinarySearchFunc(mentions, offset, func(m mention, offset int) int { return cmp.Compare(m.span.Start, offset) })
		return at
	}
	var claims []Claim
	for i := from(within.Start); i < from(within.End); i++ {
		if claim, ok := r.check(record, mentions, i); ok {
			claims = append(claims, claim)
		}
	}
	return claims
}

// FirstPlace returns the first place in the code that a span of a record cites,
// a folder too, or "".
func (r *Repository) FirstPlace(record *decision.Record, within source.Span) string {
	for _, claim := range r.Check(record, within) {
		if claim.place != "" {
			return claim.place
		}
	}
	spans := record.Markdown.CodeSpans
	at := sort.Search(len(spans), func(i int) bool { return spans[i].Span.Start >= within.Start })
	for ; at < len(spans) && within.Contains(spans[at].Span.Start); at++ {
		if dir := strings.TrimRight(spans[at].Text, "/*"); strings.Contains(spans[at].Text, "/") && r.hasFolder(dir) {
			return dir
		}
	}
	return ""
}

func (r *Repository) check(record *decision.Record, mentions []mention, at int) (Claim, bool) {
	m := mentions[at]
	claim := Claim{Text: m.text, Span: m.span}
	var files []string
	if m.path != "" {
		files = r.resolve(m, path.Dir(record.File.Path))
	}
	switch {
	case len(files) == 0 && (m.path == "" || m.doubtful):
		return r.checkNames(claim, m.names), m.names != nil
	case len(files) == 0:
		claim.Verdict, claim.Evidence = r.checkAbsent(m.path)
	case m.lines != nil && len(files) > 1:
		claim.Verdict, claim.Evidence = Partial, fmt.Sprintf("the line is not checked, as %d files fit: %s", len(files), words.Some(files, 3))
	case m.lines != nil:
		claim.Verdict, claim.Evidence = r.checkLines(files[0], m.lines, r.namesBeside(record, mentions, at, files[0]))
	case m.names != nil && !m.doubtful && len(files) == 1:
		claim.Verdict, claim.Evidence = r.checkNamesIn(files[0], m.names)
	default:
		claim.Verdict, claim.Evidence = Verified, files[0]+":1"
		if len(files) > 1 {
			claim.Evidence += fmt.Sprintf(" (and %s more)", words.Number(len(files)-1))
		}
	}
	if claim.CitesLine = m.lines != nil; len(files) > 0 && !isMarkdown(files[0]) {
		claim.place = files[0]
	}
	if len(files) > 0 && !strings.Contains(m.path, "*") && r.index().stems[stemOf(files[0])] != nil {
		claim.Mentions = int(r.index().stems[stemOf(files[0])].files)
	}
	return claim, true
}

// checkAbsent recognises a path from the author's own machine by its end.
func (r *Repository) checkAbsent(cited string) (Verdict, string) {
	for rest := path.Clean(cited); path.IsAbs(cited) && strings.Count(rest, "/") > 1; {
		if _, rest, _ = strings.Cut(rest, "/"); slices.Contains(r.byBase[path.Base(rest)], rest) && r.has(rest) {
			return Partial, rest + ":1 exists, but the path to it starts outside the root"
		}
	}
	return Unverified, "no such file from the root or the record's folder, and no tracked file's path ends so"
}

func (r *Repository) checkNames(claim Claim, names []string) Claim {
	var found, missing []string
	for _, name := range names {
		if r.index().words[name] == nil {
			missing = append(missing, name)
		} else if missing == nil || humps().MatchString(name) {
			// The "find" of a store that is gone is someone else's.
			found = append(found, name)
		}
	}
	if found == nil {
		claim.Verdict, claim.Evidence = Unverified, fmt.Sprintf("no whole word %s in %s of code", words.Or(missing), words.Count(r.index().searched, "file"))
		return claim
	}
	// The rarest word says most about the whole.
	name := slices.MinFunc(found, func(a, b string) int { return cmp.Compare(r.index().words[a].files, r.index().words[b].files) })
	claim.place, claim.Mentions = r.placeOf(name), int(r.index().words[name].files)
	if claim.Verdict, claim.Evidence = Verified, claim.place; missing != nil {
		claim.Verdict, claim.Evidence = Partial, fmt.Sprintf("%s has %s, but no file has %s", claim.place, name, words.Or(missing))
	}
	return claim
}

// placeOf returns the most telling file:line of a word, or "".
func (r *Repository) placeOf(word string) string {
	if use := r.index().words[word]; use != nil {
		return fmt.Sprintf("%s:%d", r.files[use.file], use.line)
	}
	return ""
}

// checkNamesIn checks "store.go:Save".
func (r *Repository) checkNamesIn(file string, names []string) (Verdict, string) {
	name := names[len(names)-1]
	if lines := r.linesWith(file, name); len(lines) > 0 {
		return Verified, fmt.Sprintf("%s:%d", file, lines[0])
	}
	return Partial, fmt.Sprintf("%s:1 exists, but %s is not in it", file, name)
}

// Distinct returns each claim once, those behind the decision, the gates and
// the constraints first. Each citation of a line is a claim of its own.
func Distinct(record *decision.Record, claims []Claim) []Claim {
	rank := func(c Claim) int {
		if at := c.Span.Start; record.Decision.Contains(at) || record.Gates.Contains(at) || record.Constraints.Contains(at) {
			return 0
		}
		return 1
	}
	claims = slices.Clone(claims)
	slices.SortStableFunc(claims, func(a, b Claim) int { return rank(a) - rank(b) })
	seen := map[string]bool{}
	return slices.DeleteFunc(claims, func(c Claim) bool {
		repeated := seen[c.Text]
		seen[c.Text] = true
		return repeated && !c.CitesLine
	})
}

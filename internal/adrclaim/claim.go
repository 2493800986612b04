package adrclaim

import (
	"cmp"
	"fmt"
	"path"
	"slices"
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
	// Place is where some of it was found, or "".
	Place string
	// CitesLine reports that it names a line, and IsCode that it names no document.
	CitesLine, IsCode bool
	// Mentions counts the files of code that name it.
	Mentions int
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

func (r *Repository) check(record *decision.Record, mentions []mention, at int) (Claim, bool) {
	m := mentions[at]
	claim := Claim{Text: m.text, Span: m.span, IsCode: !isMarkdown(m.path)}
	var files []string
	if m.path != "" {
		files = r.resolve(m, path.Dir(record.File.Path))
	}
	switch {
	case len(files) == 0 && (m.path == "" || m.doubtful):
		claim.Verdict, claim.Evidence, claim.Mentions = r.checkNames(m.names)
		if claim.Verdict != Unverified {
			claim.Place, _, _ = strings.Cut(claim.Evidence, " has ")
		}
		return claim, m.names != nil
	case len(files) == 0:
		claim.Verdict, claim.Evidence = Unverified, "no such file from the root or the record's folder, and no tracked file's path ends so"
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
	if claim.CitesLine = m.lines != nil; len(files) > 0 {
		claim.Place = files[0]
	}
	if len(files) > 0 && !strings.Contains(m.path, "*") && r.index().stems[stemOf(files[0])] != nil {
		claim.Mentions = int(r.index().stems[stemOf(files[0])].files)
	}
	return claim, true
}

func (r *Repository) checkNames(names []string) (verdict Verdict, evidence string, mentions int) {
	var found, missing []string
	for _, name := range names {
		if use := r.index().words[name]; use == nil {
			missing = append(missing, name)
		} else {
			found, evidence, mentions = append(found, name), fmt.Sprintf("%s:%d", r.files[use.file], use.line), int(use.files)
		}
	}
	switch {
	case names == nil || missing == nil:
		return Verified, evidence, mentions
	case found == nil:
		return Unverified, fmt.Sprintf("no whole word %s in %s of code", words.Or(missing), words.Count(r.index().searched, "file")), 0
	default:
		return Partial, fmt.Sprintf("%s has %s, but no file has %s", evidence, found[len(found)-1], words.Or(missing)), mentions
	}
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

package evals

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/search"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

// Text writes the report for a person.
func (r *Report) Text(style term.Style) string {
	const mostPairs, longestDetail = 10, 160
	var out strings.Builder
	for _, f := range r.Failures {
		fmt.Fprintf(&out, "%s: %s\n", style.Dim(term.Clean(fmt.Sprintf("%s:%d", f.Path, f.Line))), style.Bold(term.Clean(f.headline())))
		fmt.Fprintf(&out, "  \"%s\"\n", term.Clean(words.Shorten(words.OneLine(f.Request), longestDetail)))
		if len(f.Matched) > 0 {
			fmt.Fprintf(&out, "  %s\n", style.Cyan(term.Clean(words.Shorten("matched "+search.Summarise(f.Matched), longestDetail))))
		}
	}
	if len(r.Confused) > 0 {
		fmt.Fprintf(&out, "\n%s\n", style.Bold("Most often confused"))
	}
	for _, pair := range r.Confused[:min(mostPairs, len(r.Confused))] {
		fmt.Fprintf(&out, "%4d  %s\n", pair.Count, term.Clean(words.And(pair.Skills[:])))
	}
	if len(r.Failures) > 0 {
		out.WriteString("\n")
	}
	rows := [][]string{{"", "should trigger, and rank first", "should not, and do not"}, r.Summary.row("all")}
	for _, split := range slices.Sorted(maps.Keys(r.Splits)) {
		rows = append(rows, r.Splits[split].row(term.Clean(split)))
	}
	fmt.Fprintf(&out, "%s\nTested %s of %s. %s\n", term.Table(rows), words.Number(r.Tested), words.Count(r.Skills, "skill"), r.Note)
	return out.String()
}

func (f Failure) headline() string {
	switch {
	case !f.ShouldTrigger:
		return f.Skill + " ranks first, but should not trigger"
	case f.First == "":
		return "no skill matches; expected " + f.Skill
	case f.Rank == 0:
		return fmt.Sprintf("%s ranks first; expected %s, which does not match", f.First, f.Skill)
	}
	return fmt.Sprintf("%s ranks first; expected %s, which is number %d", f.First, f.Skill, f.Rank)
}

func (t Tally) row(label string) []string {
	share := func(right, total int) string {
		if total == 0 {
			return "-"
		}
		return fmt.Sprintf("%s of %s (%.1f%%)", words.Number(right), words.Number(total), 100*float64(right)/float64(total))
	}
	return []string{label, share(t.First, t.Positives), share(t.Declined, t.Negatives)}
}

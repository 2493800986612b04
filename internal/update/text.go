package update

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/change"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

const maxFilesShown = 8

// Text gives each skill a row, with its details below. Before an apply it is the plan.
func (r *Report) Text(style term.Style) string {
	return table(r.Results, style, func(result *Result) []string { return append(result.changes(), result.outcome()...) })
}

// Outcomes is the text that follows a plan: what became of each update in it.
func (r *Report) Outcomes(style term.Style) string {
	return table(slices.DeleteFunc(slices.Clone(r.Results), func(result *Result) bool { return !result.attempted }), style, (*Result).outcome)
}

func table(results []*Result, style term.Style, details func(*Result) []string) string {
	if len(results) == 0 {
		return ""
	}
	rows := [][]string{{style.Bold("SKILL"), style.Bold("CHANNEL"), style.Bold("STATUS"), style.Bold("EFFECT")}}
	for _, result := range results {
		rows = append(rows, []string{term.Clean(result.Skill), term.Clean(string(result.Channel)), result.styledStatus(style), term.Clean(result.effect())})
	}
	lines := strings.SplitAfter(term.Table(rows), "\n")
	var text strings.Builder
	text.WriteString(lines[0])
	for i, result := range results {
		text.WriteString(lines[i+1])
		for _, detail := range details(result) {
			text.WriteString("  " + term.Clean(detail) + "\n")
		}
	}
	return text.String()
}

func (r *Result) styledStatus(style term.Style) string {
	switch {
	case r.Error != nil:
		return style.Red(string(r.Status))
	case r.pending || r.Status == BaselineUnconfirmed:
		return style.Yellow(string(r.Status))
	}
	return style.Green(string(r.Status))
}

func (r *Result) effect() string {
	replaced := r.Path
	if r.Channel.IsWholeFolder() {
		replaced = "the folder of " + r.Path
	}
	switch {
	case r.Applied:
		return "applied: replaced " + replaced
	case r.Blocked:
		return "blocked"
	case r.exit > exitFailed:
		return "failed"
	case r.writes():
		return "replaces " + replaced
	case r.RunCommand != nil:
		return "prints a command"
	}
	return "none"
}

func (r *Result) changes() []string {
	var lines []string
	add := func(when bool, format string, args ...any) {
		if when {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	counts := fmt.Sprintf("SKILL.md +%d -%d lines", r.ChangedLines.Added, r.ChangedLines.Removed)
	add(r.Class == change.Major, "major change (%s); %s", strings.Join(r.Reasons, "; "), counts)
	add(r.Class == change.Minor, "minor change (a syntactic verdict: prose and scripts can still alter behaviour); %s", counts)
	if files := r.Files; files != nil {
		add(len(files.Added) > 0, "adds %s", words.Some(files.Added, maxFilesShown))
		add(len(files.Modified) > 0, "changes %s", words.Some(files.Modified, maxFilesShown))
		add(len(files.Removed) > 0, "removes %s", words.Some(files.Removed, maxFilesShown))
	}
	add(len(r.ToolsAdded) > 0, "widens allowed-tools: now grants %s", strings.Join(r.ToolsAdded, ", "))
	for _, finding := range r.NewErrors {
		add(true, "adds a lint error: %s:%d: %s [%s]", finding.Path, finding.Line, finding.Message, finding.Rule)
	}
	add(r.Class != "" && len(r.LocalOverrides) > 0, "local overrides: %s", words.And(r.LocalOverrides))
	add(r.RedirectedTo != "", "redirected to %s", r.RedirectedTo)
	return append(lines, r.Notes...)
}

func (r *Result) outcome() []string {
	var lines []string
	if r.Reason != "" {
		lines = append(lines, r.Reason)
	}
	for _, optional := range []struct {
		label string
		value *string
	}{{"run", r.RunCommand}, {"error", r.Error}, {"backup", r.Backup}} {
		if optional.value != nil {
			lines = append(lines, optional.label+": "+*optional.value)
		}
	}
	for _, backup := range r.CopyBackups {
		lines = append(lines, "backup of a copy: "+backup)
	}
	return lines
}

func (s Summary) String() string {
	var counts []string
	for _, count := range []struct {
		n     int
		label string
	}{{s.UpToDate, "up to date"}, {s.Applied, "just applied"}, {s.Available, "with an update"}, {s.Blocked, "blocked"}, {s.Custom, "local"}, {s.Unchecked, "not checked"}} {
		if count.n > 0 {
			counts = append(counts, words.Number(count.n)+" "+count.label)
		}
	}
	return strings.TrimSuffix(words.Count(s.Total, "skill")+": "+strings.Join(counts, ", "), ": ")
}

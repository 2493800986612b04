package scan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

// Text writes the table, then the findings from critical to info.
func Text(rows []*Row, style term.Style) string {
	cells := [][]string{{style.Bold("SKILL"), style.Bold("GLOBS"), style.Bold("EVENTS"), style.Bold("CLASS"), style.Bold("CODES")}}
	var issues []Issue
	skills := 0
	for _, row := range rows {
		var codes []string
		for _, issue := range row.Issues {
			if code := paint(style, issue.Severity, issue.Code); !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
			if !issue.repeat {
				issues = append(issues, issue)
			}
		}
		if row.SourceKind != fromGate {
			skills++
		}
		cells = append(cells, []string{term.Clean(words.Shorten(row.Skill, longestName)), strconv.Itoa(row.Globs), strconv.Itoa(row.Events), string(row.Class), strings.Join(codes, " ")})
	}
	slices.SortStableFunc(issues, bySeverity)
	return term.Table(cells) + "\n" + findingsText(issues, style) + summary(skills, issues)
}

const longestName = 80

func findingsText(issues []Issue, style term.Style) string {
	var out strings.Builder
	for _, issue := range issues {
		fmt.Fprintf(&out, "%s %s:%d: %s\n", paint(style, issue.Severity, fmt.Sprintf("%s %s", issue.Severity, issue.Code)), term.Clean(issue.Path), issue.Line, term.Clean(issue.Message))
		if issue.Severity != Info {
			fmt.Fprintf(&out, "  %s\n", style.Dim("help: "+term.Clean(issue.Help)))
		}
	}
	if len(issues) > 0 {
		out.WriteString("\n")
	}
	return out.String()
}

func summary(skills int, issues []Issue) string {
	counts := map[Severity]int{}
	for _, issue := range issues {
		counts[issue.Severity]++
	}
	parts := make([]string, len(severities))
	for i, severity := range severities {
		parts[i] = fmt.Sprintf("%s %s", words.Number(counts[severity]), severity)
	}
	return fmt.Sprintf("%s: %s\n", words.Count(skills, "skill"), strings.Join(parts, ", "))
}

func paint(style term.Style, severity Severity, text string) string {
	switch severity {
	case Info:
		return style.Cyan(text)
	case Medium:
		return style.Yellow(text)
	default:
		return style.Red(text)
	}
}

package adrcheck

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// Verdict is the outcome of one structure row.
type Verdict string

// The verdicts: present and whole, present but thin, absent, and not called for.
const (
	Pass          Verdict = "PASS"
	Partial       Verdict = "PARTIAL"
	Fail          Verdict = "FAIL"
	NotApplicable Verdict = "N/A"
)

// Row is one requirement of a profile, judged.
type Row struct {
	Verdict Verdict
	// Span is the part, or for one that is absent the line where it belongs.
	Span   source.Span
	Detail string
	// Strawman marks a weak case against the other alternatives.
	Strawman bool
}

type rowCheck struct {
	name  string
	judge func(*rules.Context, *decision.Record) Row
}

var rowsOf = map[Profile][]rowCheck{
	RiskFirst: {
		{"context", contextRow}, {"alternatives", alternativesRow}, {"axes", axesRow}, {"threshold", thresholdRow},
		{"decision", decisionRow}, {"detail", detailRow}, {"risks", risksRow}, {"gates", gatesRow},
	},
	Basic: {{"context", basicContextRow}, {"decision", basicDecisionRow}, {"consequences", consequencesRow}},
}

// Rows returns the names of a profile's rows, in order.
func (p Profile) Rows() []string {
	var names []string
	for _, row := range rowsOf[p] {
		names = append(names, row.name)
	}
	return names
}

// Judge judges one row. It is [NotApplicable] when the profile has no such row.
func (p Profile) Judge(c *rules.Context, record *decision.Record, name string) Row {
	for _, row := range rowsOf[p] {
		if row.name == name {
			return row.judge(c, record)
		}
	}
	return Row{Verdict: NotApplicable}
}

func basicContextRow(_ *rules.Context, r *decision.Record) Row {
	return presence(r, r.Context, "Context", r.Considered, r.Decision, r.Consequences)
}

func basicDecisionRow(_ *rules.Context, r *decision.Record) Row {
	return presence(r, r.Decision, "Decision", r.Risks, r.Gates, r.Consequences)
}

func consequencesRow(_ *rules.Context, r *decision.Record) Row {
	if r.Consequences == nil && r.IsMADR() {
		return Row{Verdict: NotApplicable, Span: r.Decision.Heading, Detail: "optional in a MADR record"}
	}
	return presence(r, r.Consequences, "Consequences")
}

func presence(r *decision.Record, section *decision.Section, title string, later ...*decision.Section) Row {
	switch {
	case section == nil:
		return absent(r, title, later...)
	case strings.TrimSpace(r.File.Slice(section.Body)) == "" && !strings.Contains(r.File.Slice(section.Heading), ": "):
		return thin(section, "the "+title+" section is empty")
	default:
		return passed(section, "")
	}
}

// absent places a missing section at the first of those that follow it.
func absent(r *decision.Record, title string, later ...*decision.Section) Row {
	row := Row{Verdict: Fail, Span: r.File.LineSpan(max(1, r.File.LineCount())), Detail: "there is no " + title + " section"}
	if at := slices.IndexFunc(later, func(s *decision.Section) bool { return s != nil }); at >= 0 {
		row.Span = later[at].Heading
	}
	return row
}

func passed(section *decision.Section, detail string) Row {
	return Row{Verdict: Pass, Span: section.Heading, Detail: detail}
}

func thin(section *decision.Section, detail string) Row {
	return Row{Verdict: Partial, Span: section.Heading, Detail: detail}
}

// thinQuoting is thin with the section's opening words.
func thinQuoting(r *decision.Record, section *decision.Section, detail string) Row {
	for line := range r.File.Lines(section.Body) {
		if text := words.OneLine(r.Prose(line)); text != "" {
			return thin(section, detail+"; it opens "+words.Quote(text))
		}
	}
	return thin(section, detail)
}

func isExternal(link *markdown.Link) bool { return strings.Contains(link.Destination, "://") }

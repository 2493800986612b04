package adrreview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/rules/diag"
)

// Issue is a finding in the terms of a review log.
type Issue struct {
	ID       string `json:"id"`
	Severity string `json:"severity"`
	Category string `json:"category"`
	Summary  string `json:"summary"`
	Evidence string `json:"evidence"`
	Rule     string `json:"rule"`
	Help     string `json:"help"`

	at diag.Location
}

var severityOf = map[diag.Severity]string{diag.Error: "HIGH", diag.Warning: "MEDIUM", diag.Info: "LOW"}

// categoryOf leaves out the rules of the structure rows, and those that are "other".
var categoryOf = map[string]string{
	"adr-axes":             "risk-4axis-incomplete",
	adrcheck.AllHighRule:   "alternative-strawman",
	"adr-risk-ungated":     "adr-structure-violation",
	"adr-risk-denied":      "adr-structure-violation",
	"adr-no-successor":     "adr-structure-violation",
	"adr-risk-unevidenced": "evidence-missing",
	"adr-stale-citation":   "evidence-missing",
}

// issuesFrom puts the gravest first.
func (r *Review) issuesFrom(findings []diag.Finding) []Issue {
	slices.SortStableFunc(findings, func(a, b diag.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	issues := make([]Issue, len(findings))
	for i, f := range findings {
		severity := severityOf[f.Severity]
		issues[i] = Issue{
			ID: adrlog.DefaultID(severity, i), Severity: severity, Category: r.category(f.Rule),
			Summary: f.Message, Evidence: fmt.Sprintf("%s:%d", f.Path, f.Line), Rule: f.Rule, Help: f.Help, at: f.Location,
		}
	}
	return issues
}

func (r *Review) category(rule string) string {
	row, isRow := r.rowOf(rule)
	switch {
	case categoryOf[rule] != "":
		return categoryOf[rule]
	case row.strawman:
		return "alternative-strawman"
	case isRow:
		return "adr-structure-violation"
	default:
		return "other"
	}
}

func (r *Review) rowOf(rule string) (Row, bool) {
	for _, row := range r.Structure {
		if adrcheck.RuleOf(row.Row) == rule {
			return row, true
		}
	}
	return Row{}, false
}

func (r *Review) conclude() string {
	// A row whose issue is suppressed does not count.
	fails := func(name string) bool {
		row, _ := r.rowOf(adrcheck.RuleOf(name))
		return row.Verdict == adrcheck.Fail && slices.ContainsFunc(r.Issues, func(issue Issue) bool { return issue.Rule == adrcheck.RuleOf(name) })
	}
	switch {
	case fails("alternatives") && fails("decision"):
		return adrlog.Redesign
	case slices.ContainsFunc(r.Issues, func(issue Issue) bool { return issue.Severity != severityOf[diag.Info] }):
		return adrlog.Revise
	default:
		return adrlog.Approvable
	}
}

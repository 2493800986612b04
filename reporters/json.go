package reporters

import (
	"io"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

type jsonReport struct {
	Version  int            `json:"version"`
	Findings []diag.Finding `json:"findings"`
	Summary  jsonSummary    `json:"summary"`
}

type jsonSummary struct {
	Skills    int      `json:"skills"`
	Errors    int      `json:"errors"`
	Warnings  int      `json:"warnings"`
	Infos     int      `json:"infos"`
	Documents int      `json:"documents"`
	Targets   []string `json:"targets"`
}

// JSON writes every finding, advice included, and a summary.
func JSON(w io.Writer, report *Report) error {
	summary := jsonSummary{
		Skills:   report.Counts["skill"],
		Errors:   diag.Count(report.Findings, diag.Error),
		Warnings: diag.Count(report.Findings, diag.Warning),
		Infos:    diag.Count(report.Findings, diag.Info),
		Targets:  rules.TargetNames(report.Targets.IDs()...),
	}
	for _, count := range report.Counts {
		summary.Documents += count
	}
	return term.WriteJSON(w, jsonReport{Version: 1, Findings: append([]diag.Finding{}, report.Findings...), Summary: summary})
}

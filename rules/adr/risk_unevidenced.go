package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-risk-unevidenced",
		Severity: diag.Info,
		Summary:  "A HIGH risk cites no code that can be found.",
		Why:      "A risk with no place in the code cannot be checked, and nobody knows which change would set it off.",
		Help:     "name the files or identifiers at risk in the risk's row, in backticks",
		Bad:      withCode(example(lowRisk, highRisk("A job is lost", "G1"))),
		Good:     withCode(example(lowRisk, highRisk("`run_export` loses a job", "G1"))),
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkRiskEvidence)},
	})
}

func checkRiskEvidence(p *rules.Pass, r *decision.Record) {
	for _, risk := range r.HighRisks() {
		if _, found := adrcheck.EvidenceOf(p.Context, r, risk); !found {
			p.Reportf(risk.Span, "%s cites no code that can be found", describe(risk))
		}
	}
}

package adr

import (
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-risk-denied",
		Severity: diag.Info,
		Summary:  "A record says that no HIGH risk remains, yet lists one.",
		Why:      "The statement may mean that the risk is mitigated, but a reader who sees only one of the two is misled.",
		Help:     "rate the risk as it stands after mitigation, or drop the statement",
		Bad:      example(lowRisk, highRisk("A job is lost", "G1")+"No residual HIGH risk.\n\n"),
		Good:     example(lowRisk, lowRisk+"No residual HIGH risk.\n\n"),
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkRiskDenied)},
	})
}

func checkRiskDenied(p *rules.Pass, r *decision.Record) {
	if high := r.HighRisks(); len(high) > 0 && len(r.NoHighRisk) > 0 {
		p.Report(diag.Diagnostic{
			Span:    r.NoHighRisk[0],
			Message: "the record says that no HIGH risk remains; its table lists " + describe(high[0]),
			Related: []diag.Related{{Span: high[0].Span, Message: "the risk"}},
		})
	}
}

package adr

import (
	"cmp"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-risk-ungated",
		Severity: diag.Error,
		Summary:  "A HIGH risk has no gate.",
		Why:      "Nothing then stops the work when the risk comes true. It is info when there are gates but neither side names the other.",
		Help:     "add a gate that tests the risk, and name the risk's ID in it or the gate's in the mitigation",
		Bad:      example(lowRisk, highRisk("A job is lost", "Retries")),
		Good:     example(lowRisk, highRisk("A job is lost", "Retries, tested by G1")),
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkRiskGates)},
	})
}

func checkRiskGates(p *rules.Pass, r *decision.Record) {
	for _, risk := range r.HighRisks() {
		switch {
		case len(r.ListedGates) == 0:
			p.Reportf(risk.Span, "%s has no gate; the record has no gate table", describe(risk))
		case len(risk.Gates) == 0:
			p.Report(diag.Diagnostic{Span: risk.Span, Severity: diag.Info, Message: describe(risk) + " has no gate; it names none, and none names it"})
		}
	}
}

func describe(risk decision.Risk) string {
	return "the " + risk.Level.String() + " risk " + cmp.Or(words.Shorten(risk.ID, 40), words.Quote(risk.Text))
}

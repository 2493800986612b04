package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// registerRow registers the rule that reports one row of the structure table: at
// its own severity when the part is absent, and as info when it is thin.
func registerRow(row string, rule *rules.Rule) {
	rule.ID, rule.Options = adrcheck.RuleOf(row), []rules.Option{adrcheck.ProfileOption}
	rule.Why += " A part that is there but thin is info."
	rule.Checks = []rules.Check{rules.Decisions.EachParsed(func(p *rules.Pass, r *decision.Record) {
		judged := profileOf(p, r).Judge(p.Context, r, row)
		d := diag.Diagnostic{Span: judged.Span, Message: judged.Detail}
		switch judged.Verdict {
		case adrcheck.Partial:
			d.Severity = diag.Info
			p.Report(d)
		case adrcheck.Fail:
			p.Report(d)
		case adrcheck.Pass, adrcheck.NotApplicable:
		}
	})}
	register(rule)
}

func profileOf(p *rules.Pass, r *decision.Record) adrcheck.Profile {
	return adrcheck.ProfileOf(p.Context, r, p.Options)
}

func init() {
	registerRow("context", &rules.Rule{
		Severity: diag.Error,
		Summary:  "A decision record has no context, or under `risk-first` no measurable constraint in it.",
		Why:      "Without the forces behind a decision, nobody can tell when it has stopped applying.",
		Help:     "say in a Context section what forces the decision, with a limit that can be measured",
		Bad:      example(context, ""),
		Good:     example(),
	})
	registerRow("alternatives", &rules.Rule{
		Severity: diag.Error,
		Summary:  "A `risk-first` record sets out fewer than two alternatives.",
		Why:      "A later reader proposes the options again, not knowing that they were weighed.",
		Help:     "give each of at least two options a heading under Alternatives Considered",
		Bad:      example(optionB, ""),
		Good:     example(),
	})
	registerRow("threshold", &rules.Rule{
		Severity: diag.Warning,
		Summary:  "A `risk-first` record has no table that judges the alternatives' HIGH risks.",
		Why:      "The threshold check is where an author notices that every option is too risky.",
		Help:     "add a Risk Threshold Check with a row for each alternative, and a verdict",
		Bad:      example(threshold, "## Risk Threshold Check\n\nLooks fine.\n\n"),
		Good:     example(),
	})
	registerRow("decision", &rules.Rule{
		Severity: diag.Error,
		Summary:  "A record has no decision, or under `risk-first` no reasons for it and against the others.",
		Why:      "An agent that acts on the record must find what was decided. The test for reasons looks only for words such as \"because\" and \"rejected\".",
		Help:     "state the choice in a Decision section after the alternatives, why its risk is accepted, and why the others were rejected",
		Bad:      example(choice, ""),
		Good:     example(),
	})
	detail := example(choice, choice+"Implementation details: [the plan](design/012-queue-breakdown.md)\n\n")
	registerRow("detail", &rules.Rule{
		Severity: diag.Info,
		Summary:  "A `risk-first` record holds its own implementation plan, or its link to one is broken.",
		Why:      "A plan changes as work goes on and a decision must not, so the plan belongs in a design file.",
		Help:     "keep the phases in a file under design/, and link to it after \"Implementation details:\"",
		Bad:      detail,
		Good:     detail.With("docs/adr/design/012-queue-breakdown.md", "# The plan\n"),
	})
	registerRow("risks", &rules.Rule{
		Severity: diag.Warning,
		Summary:  "A `risk-first` record does not list the risks that remain after its decision.",
		Why:      "Gates and later reviews refer to risks by their IDs.",
		Help:     "between Decision and Gates, add a Risks table of ID, risk, severity and mitigation, or state \"no residual HIGH risk\"",
		Bad:      example(riskHeader+lowRisk, ""),
		Good:     example(),
	})
	registerRow("gates", &rules.Rule{
		Severity: diag.Warning,
		Summary:  "A `risk-first` record has no gates.",
		Why:      "Without a pass condition and a fallback, work goes on after the decision has proved wrong.",
		Help:     "add a Gates table of gate, when, pass condition and fallback, or state there \"no residual HIGH risk\"",
		Bad:      example(gates, ""),
		Good:     example(),
	})
	nygard := opening + context + "## Decision\n\nWe queue them.\n"
	registerRow("consequences", &rules.Rule{
		Severity: diag.Warning,
		Summary:  "A `basic` record does not say what follows from its decision.",
		Why:      "The costs of a decision are what a later reader most needs. MADR makes the part optional, so a record with a Decision Outcome may omit it.",
		Help:     "say in a Consequences section what becomes easier and what harder",
		Bad:      rules.FileExample(recordPath, nygard),
		Good:     rules.FileExample(recordPath, nygard+"\n## Consequences\n\nWe run a broker.\n"),
	})
}

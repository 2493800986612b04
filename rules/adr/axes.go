package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       adrcheck.RuleOf("axes"),
		Severity: diag.Warning,
		Summary:  "An alternative of a `risk-first` record is not rated on all four axes.",
		Why:      "Options rated on different axes cannot be compared, and the axis left out is often the costly one.",
		Help:     "rate each alternative LOW to CRITICAL for technical, performance, maintenance and migration risk",
		Bad:      example(", maintenance: M", ""),
		Good:     example(),
		Options:  []rules.Option{adrcheck.ProfileOption},
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkAxes)},
	})
}

func checkAxes(p *rules.Pass, r *decision.Record) {
	row := profileOf(p, r).Judge(p.Context, r, "axes")
	if row.Verdict == adrcheck.Fail {
		p.Reportf(row.Span, "%s", row.Detail)
	}
	for _, alternative := range r.Alternatives {
		if gap := adrcheck.MissingAxes(alternative); gap != "" && row.Verdict == adrcheck.Partial {
			p.Reportf(alternative.Heading, "alternative %s", gap)
		}
	}
}

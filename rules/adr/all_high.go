package adr

import (
	"slices"

	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       adrcheck.AllHighRule,
		Severity: diag.Warning,
		Summary:  "Every alternative has a HIGH or CRITICAL risk.",
		Why:      "The search for options stopped too soon. It is info when the decision gives a reason for accepting the risk.",
		Help:     "look for an alternative that avoids these risks, or say in the decision why they are accepted",
		Bad:      example("maintenance: M", "maintenance: H"),
		Good:     example(),
		Options:  []rules.Option{adrcheck.ProfileOption},
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkAllHigh)},
	})
}

func checkAllHigh(p *rules.Pass, r *decision.Record) {
	if len(r.Alternatives) < 2 || slices.ContainsFunc(r.Alternatives, func(a *decision.Alternative) bool { return worstRisk(p, r, a) < decision.High }) {
		return
	}
	d := diag.Diagnostic{Span: r.Considered.Heading, Message: "every alternative has a HIGH risk or worse; the decision gives no reason to accept one"}
	if adrcheck.ArguesAcceptance(r) {
		d.Severity, d.Message = diag.Info, "every alternative has a HIGH risk or worse; the decision argues for accepting one"
	}
	p.Report(d)
}

// worstRisk needs all four axes under the basic profile, where "performance:
// high" alone is more likely praise than a rating.
func worstRisk(p *rules.Pass, r *decision.Record, a *decision.Alternative) decision.Level {
	if slices.Contains(a.Ratings[:], decision.Unrated) && profileOf(p, r) == adrcheck.Basic {
		return decision.Unrated
	}
	return a.Worst()
}

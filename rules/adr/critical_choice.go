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
		ID:       "adr-critical-choice",
		Severity: diag.Error,
		Summary:  "The chosen alternative has a CRITICAL risk.",
		Why:      "CRITICAL is the rating that rules an option out, so either the choice or the rating is wrong.",
		Help:     "choose another approach, or lower the risk and rate it again",
		Bad:      example("maintenance: M", "maintenance: CRITICAL"),
		Good:     example("performance: H", "performance: CRITICAL"),
		Options:  []rules.Option{adrcheck.ProfileOption},
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkCriticalChoice)},
	})
}

func checkCriticalChoice(p *rules.Pass, r *decision.Record) {
	if r.Chosen != nil && worstRisk(p, r, r.Chosen) == decision.Critical {
		axis := decision.Axis(slices.Index(r.Chosen.Ratings[:], decision.Critical))
		p.Reportf(r.Chosen.Heading, "the chosen alternative %s has a CRITICAL %s risk", adrcheck.Name(r.Chosen), axis)
	}
}

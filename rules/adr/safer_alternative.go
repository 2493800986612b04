package adr

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-safer-alternative",
		Severity: diag.Info,
		Summary:  "The chosen alternative has a HIGH risk, and another has none.",
		Why:      "The riskier choice may be right, but it is the first thing that a reviewer should question.",
		Help:     "check that the decision says why the safer alternative lost",
		Bad:      example("Option A, because", "Option B, because", "B is rejected", "A is rejected"),
		Good:     example(),
		Options:  []rules.Option{adrcheck.ProfileOption},
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkSaferAlternative)},
	})
}

func checkSaferAlternative(p *rules.Pass, r *decision.Record) {
	if r.Chosen == nil || worstRisk(p, r, r.Chosen) < decision.High {
		return
	}
	for _, other := range r.Alternatives {
		if worst := worstRisk(p, r, other); worst != decision.Unrated && worst < decision.High {
			p.Report(diag.Diagnostic{
				Span:    r.Chosen.Heading,
				Message: fmt.Sprintf("the chosen alternative %s has a %s risk; %s has none above %s", adrcheck.Name(r.Chosen), r.Chosen.Worst(), adrcheck.Name(other), worst),
				Related: []diag.Related{{Span: other.Heading, Message: "the safer alternative"}},
			})
			return
		}
	}
}

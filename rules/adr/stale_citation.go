package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrclaim"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-stale-citation",
		Severity: diag.Warning,
		Summary:  "The context of a proposed or accepted record cites a line of code that is not there.",
		Why:      "The decision rests on code that has changed or gone, and an agent that follows the citation is misled. Other unverified claims are only listed by `adr review`, since a record also names code that is yet to be written.",
		Help:     "cite the line as it is now, and check that the argument still holds",
		Bad:      withCode(example("An export must", "See `jobs/export.py:40`. An export must")),
		Good:     withCode(example("An export must", "See `jobs/export.py:1`. An export must")),
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkCitations)},
	})
}

func checkCitations(p *rules.Pass, r *decision.Record) {
	if r.Context == nil || r.Status.Word != "Proposed" && r.Status.Word != "Accepted" {
		return
	}
	for _, claim := range adrcheck.Claims(p.Context, r, r.Context.Body) {
		if claim.CitesLine && claim.Verdict == adrclaim.Unverified {
			p.Reportf(claim.Span, "the citation %s is stale; %s", words.Quote(claim.Text), claim.Evidence)
		}
	}
}

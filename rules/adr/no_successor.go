package adr

import (
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-no-successor",
		Severity: diag.Warning,
		Summary:  "A superseded record does not name the one that replaces it.",
		Why:      "The reader learns that the decision no longer holds, but not what does.",
		Help:     "write \"Superseded by\" and a link to the new record",
		Bad:      example("Proposed", "Superseded"),
		Good:     example("Proposed", "Superseded by ADR-019"),
		Checks:   []rules.Check{rules.Decisions.EachParsed(checkSuccessor)},
	})
}

func checkSuccessor(p *rules.Pass, r *decision.Record) {
	if r.Status.Word == "Superseded" && !r.NamesSuccessor() {
		p.Reportf(r.Status.Span, "the record is superseded, but names no successor")
	}
}

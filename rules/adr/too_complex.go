package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       adrcheck.TooComplexRule,
		Severity: diag.Warning,
		Summary:  "A record's Markdown is built so that it cannot be parsed in reasonable time.",
		Why:      "The limits are those of `markdown-too-complex`. Nothing else in such a record is checked.",
		Help:     "put generated text or data in a code fence, or in a file of its own",
		Bad:      example(gates, gates+"\n«[ ×600»[a](b)\n"),
		Good:     example(gates, gates+"\n```\n«[ ×600»[a](b)\n```\n"),
		Checks:   []rules.Check{rules.Decisions.Each(checkParsed)},
	})
}

func checkParsed(p *rules.Pass, r *decision.Record) {
	if skipped := r.Markdown.Skipped; skipped != nil {
		p.Reportf(skipped.Span, "the text has %s, which is past the limit; the record was not checked", skipped.Reason)
	}
}

package references

import (
	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	with := func(text string) rules.Example {
		return withBody("Read `references/rates.md`.").With("skills/demo/references/rates.md", "# Rates\n\n"+text)
	}
	rules.Register(&rules.Rule{
		ID:       "reference-too-complex",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A reference is built so that its Markdown cannot be parsed in reasonable time.",
		Why:      "This is `markdown-too-complex` for the files that SKILL.md leads to: their links go unchecked.",
		Help:     "put generated text or data in a code fence, or in a file of its own",
		Source:   "skilllint's limits, in docs/usage.md.",
		Bad:      with("«[ ×600»[a](../other.md)\n"),
		Good:     with("```\n«[ ×600»[a](../other.md)\n```\n"),
		Checks:   []rules.Check{rules.Skills.Each(checkComplexity)},
	})
}

func checkComplexity(p *rules.Pass, s *skill.Skill) {
	for _, page := range fileref.Of(p, s).Pages[1:] {
		if skipped := page.Skipped; skipped != nil {
			p.Report(diag.Diagnostic{
				File: page.File, Span: skipped.Span,
				Message: "the text has " + skipped.Reason + ", which is past the limit; its Markdown was not checked",
			})
		}
	}
}

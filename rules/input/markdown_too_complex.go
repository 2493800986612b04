package input

import (
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "markdown-too-complex",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "The Markdown is built so that it cannot be parsed in reasonable time.",
		Why: "Hundreds of unclosed brackets or backticks in a paragraph, thousands of link definitions in a row, and very deep nesting " +
			"take a CommonMark parser quadratic time. The links, code and headings of such a file are not checked.",
		Help:   "put generated text or data in a code fence, or in a file of its own",
		Source: limitsDoc,
		Bad:    rules.SkillExample(soundSkill + "«[ ×600»[a](b)\n"),
		Good:   rules.SkillExample(soundSkill + "```\n«[ ×600»[a](b)\n```\n"),
		Checks: []rules.Check{rules.Skills.Each(checkMarkdown)},
	})
}

func checkMarkdown(p *rules.Pass, s *skill.Skill) {
	if !markdown.MayOverload(s.File.Slice(s.BodySpan())) {
		return
	}
	if skipped := s.Body().Skipped; skipped != nil {
		p.Reportf(skipped.Span, "the text has %s, which is past the limit; its Markdown was not checked", skipped.Reason)
	}
}

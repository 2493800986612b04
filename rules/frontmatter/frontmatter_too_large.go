package frontmatter

import (
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:        "frontmatter-too-large",
		Family:    family,
		Severity:  diag.Error,
		Essential: true,
		Summary:   "The frontmatter is too large or too deeply nested to be checked.",
		Why:       "skilllint reads at most 32 KiB of frontmatter, 64 levels deep, with 10,000 keys and values once aliases are expanded.",
		Help:      "move the data into a file beside the skill",
		Source:    "skilllint's limits, in docs/usage.md.",
		Bad:       rules.SkillExample("---\n" + soundKeys + "notes: «Add the tax. ×3000»\n---\n"),
		Good:      rules.SkillExample("---\n" + soundKeys + "notes: Add the tax.\n---\n"),
		Checks:    []rules.Check{rules.Skills.Each(checkLimits)},
	})
}

func checkLimits(p *rules.Pass, s *skill.Skill) {
	for _, problem := range s.Frontmatter.Problems {
		if problem.Cause == tree.OverLimit {
			p.Reportf(problem.Span, "the frontmatter was not checked: %s", problem.Message)
		}
	}
}

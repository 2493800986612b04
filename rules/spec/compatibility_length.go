package spec

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "compatibility-length",
		Family:   family,
		Severity: diag.Error,
		Summary:  "`compatibility` has more than 500 characters.",
		Why:      "The specification allows 500. Agents load the skill anyway, but validators and uploads refuse it.",
		Help:     "keep only what the skill needs of its environment, and move the rest into the body",
		Source:   specification,
		Bad:      rules.SkillExample(hostcheck.Sample("compatibility: «Needs git.  ×50»\n")),
		Good:     rules.SkillExample(hostcheck.Sample("compatibility: Needs git.\n")),
		Checks:   []rules.Check{rules.Skills.EachParsed(checkCompatibility)},
	})
}

func checkCompatibility(p *rules.Pass, s *skill.Skill) {
	if field, ok := s.Field("compatibility"); ok {
		var harm hostcheck.Harm
		if key := addLimits(p, &harm, field); key != nil {
			harm.Report(p, diag.Diagnostic{Span: hostcheck.Place(s.File, field), Message: key.Overflow(field.Value)})
		}
	}
}

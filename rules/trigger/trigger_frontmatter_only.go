package trigger

import (
	"slices"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "trigger-frontmatter-only",
		Aliases:  []string{"H1-Y"},
		Family:   family,
		Severity: diag.Info,
		Summary:  "A skill has no trigger block, while others beside it do.",
		Why:      "The host still selects the skill by its frontmatter; only the loader hook that serves its neighbours passes it over.",
		Help:     "add a trigger block if the hook should load this skill too",
		Source:   blockDoc,
		Bad:      example(sqlGlob).With("skills/other/SKILL.md", header("other")),
		Good:     rules.SkillExample(header("demo")).With("skills/other/SKILL.md", header("other")),
		Checks:   []rules.Check{rules.Skills.All(checkFrontmatterOnly)},
	})
}

func hasBlock(s *skill.Skill) bool { return s.Trigger != nil }

func checkFrontmatterOnly(p *rules.Pass, skills []*skill.Skill) {
	if !slices.ContainsFunc(skills, hasBlock) {
		return
	}
	for _, set := range setsOf(p.Env, skills) {
		if !slices.ContainsFunc(set, hasBlock) {
			continue
		}
		for _, s := range set {
			if !hasBlock(s) {
				p.Report(diag.Diagnostic{File: s.File, Span: s.File.LineSpan(1), Message: "the skill has no trigger block, so the host selects it by its frontmatter alone"})
			}
		}
	}
}

package gate

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "gate-no-trigger",
		Aliases:  []string{"C2"},
		Family:   family,
		Severity: diag.Error,
		Summary:  "A skill that is a tier A, B or C gate has neither a trigger block nor `paths`.",
		Why:      "The team requires the skill, but whether it loads is left to the model's reading of its description.",
		Help:     "add paths or a trigger block to the skill, or lower the gate to tier D",
		Source:   formatDoc,
		Bad:      example(plainSkill, `{"id": "demo", "tier": "A"}`),
		Good:     example(triggeredSkill, `{"id": "demo", "tier": "A"}`),
		Checks:   []rules.Check{rules.Skills.All(checkTriggered, rules.Gates.Any())},
	})
}

func checkTriggered(p *rules.Pass, skills []*skill.Skill) {
	requiredAt := coverage.RequiredIn(p.Context)
	for _, s := range skills {
		g := requiredAt(s).Gate(s)
		// Broken frontmatter may well hold paths.
		if g == nil || s.Trigger != nil || len(s.Frontmatter.Problems) > 0 || len(coverage.Patterns(s)) > 0 {
			continue
		}
		p.Report(diag.Diagnostic{
			File: s.File, Span: s.SpanOf("name"),
			Message: fmt.Sprintf("%s is a tier %s gate, but has no trigger block and no paths", words.Quote(s.Name()), g.Tier),
			Related: []diag.Related{{File: g.File, Span: g.Span, Message: "the gate is declared here"}},
		})
	}
}

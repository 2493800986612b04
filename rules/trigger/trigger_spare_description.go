package trigger

import (
	"fmt"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	const long = "---\nname: demo\ndescription: «Reviews migrations. ×6»\n"
	rules.Register(&rules.Rule{
		ID:       "trigger-spare-description",
		Aliases:  []string{"OPT-1"},
		Family:   family,
		Severity: diag.Info,
		Summary:  "A skill that its globs load has a description of over 100 characters.",
		Why: "Where a loader hook is installed, the description only spends the listing's budget. Without one, the model needs it to find the skill. " +
			"Skills with utterances, and gates of tiers A to C, are left alone.",
		Help:   `with a loader hook, shorten it to "(hook)" (skilllint budget --apply); or set hook_no_opt: true`,
		Source: blockDoc,
		Bad:    rules.SkillExample(long + "---\n" + block(sqlGlob)),
		Good:   rules.SkillExample(long + "hook_no_opt: true\n---\n" + block(sqlGlob)),
		Checks: []rules.Check{rules.Skills.All(checkSpareDescriptions, rules.Gates.Any())},
	})
}

func checkSpareDescriptions(p *rules.Pass, skills []*skill.Skill) {
	requiredAt := coverage.RequiredIn(p.Context)
	for _, s := range skills {
		if !hasBlock(s) || !coverage.IsHookCandidate(s, requiredAt(s)) {
			continue
		}
		length := utf8.RuneCountInString(s.Description())
		p.Report(diag.Diagnostic{
			File: s.File, Span: s.SpanOf("description"),
			Message: fmt.Sprintf("globs load the skill, yet its description has %s; %q would save %s",
				words.Count(length, "character"), coverage.HookDescription, words.Number(length-len(coverage.HookDescription))),
		})
	}
}

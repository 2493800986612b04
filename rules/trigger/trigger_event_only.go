package trigger

import (
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "trigger-event-only",
		Aliases:  []string{"H1-E"},
		Family:   family,
		Severity: diag.Info,
		Summary:  "A trigger block has tool events but no globs.",
		Why:      "An event loads the skill when its tool touches a matching file, and the block does not say which files match.",
		Help:     "add file_path_globs if the skill concerns certain files",
		Source:   blockDoc,
		Bad:      example("tool_events: [Edit]"),
		Good:     example("tool_events: [Edit]\n" + sqlGlob),
		Checks:   []rules.Check{rules.Skills.Each(checkEventOnly)},
	})
}

func checkEventOnly(p *rules.Pass, s *skill.Skill) {
	if coverage.Classify(s) == coverage.EventOnly {
		p.Reportf(opening(s), "the trigger block has tool events but no globs")
	}
}

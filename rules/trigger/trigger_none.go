package trigger

import (
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "trigger-none",
		Aliases:  []string{"H0"},
		Family:   family,
		Severity: diag.Error,
		Summary:  "A trigger block declares no globs, events or utterances.",
		Why:      "A loader hook never loads such a skill, a ghost, though the block suggests that it does. A skill with no block at all is ordinary.",
		Help:     "add file_path_globs, tool_events or utterance_patterns, or remove the block",
		Source:   blockDoc,
		Bad:      example("file_path_globs: []\ntool_events: []"),
		Good:     example(sqlGlob + "\ntool_events: []"),
		Checks:   []rules.Check{rules.Skills.Each(checkGhost)},
	})
}

func checkGhost(p *rules.Pass, s *skill.Skill) {
	if coverage.Classify(s) != coverage.Ghost {
		return
	}
	message := "the trigger block has no globs, events or utterances"
	if slips := misspeltKeys(s.Trigger); len(slips) > 0 {
		message += ": " + slips[0].Message
	}
	p.Reportf(opening(s), "%s", message)
}

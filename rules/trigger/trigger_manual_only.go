package trigger

import (
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "trigger-manual-only",
		Aliases:  []string{"H1-M"},
		Family:   family,
		Severity: diag.Info,
		Summary:  "A trigger block has only utterances.",
		Why:      "A loader hook loads the skill when the user says one of its phrases, and never because of a file. That is often what is meant.",
		Help:     "add file_path_globs if the skill concerns certain files",
		Source:   blockDoc,
		Bad:      example(`utterance_patterns: {en: ["review the schema"]}`),
		Good:     example(`utterance_patterns: {en: ["review the schema"]}` + "\n" + sqlGlob),
		Checks:   []rules.Check{rules.Skills.Each(checkManualOnly)},
	})
}

func checkManualOnly(p *rules.Pass, s *skill.Skill) {
	if coverage.Classify(s) == coverage.ManualOnly {
		p.Reportf(opening(s), "the trigger block has only utterances, so no file or tool loads the skill")
	}
}

package trigger

import (
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "trigger-syntax",
		Aliases:  []string{"T1"},
		Family:   family,
		Severity: diag.Error,
		Summary:  "A trigger block is unclosed, is not valid YAML, or has a value of the wrong type.",
		Why:      "A loader hook cannot read the block, so it never loads the skill. An unclosed comment also hides the rest of the file wherever it is rendered.",
		Help:     `write lists in brackets with each entry quoted, as in file_path_globs: ["**/*.sql"]`,
		Source:   blockDoc,
		Bad:      example(`file_path_globs: "**/*.sql"`),
		Good:     example(sqlGlob),
		Checks:   []rules.Check{rules.Skills.Each(checkSyntax)},
	})
}

func checkSyntax(p *rules.Pass, s *skill.Skill) {
	if s.Trigger == nil {
		return
	}
	for _, fault := range coverage.Faults(s.Trigger) {
		d := diag.Diagnostic{Span: fault.Span, Message: fault.Message}
		if !s.Trigger.Closed {
			d.Help = `end the block with a line that holds "-->"`
		}
		p.Report(d)
	}
}

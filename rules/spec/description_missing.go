package spec

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "description-missing",
		Aliases:  []string{"I1"},
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.UnsafeFix,
		Summary:  "The description is missing or blank.",
		Why: "The model chooses a skill by its description. Without one most hosts drop the skill, and Claude Code shows the first line of the " +
			"body instead. The blank in a template is advice. The only fix offered corrects a misspelt key; no description is ever made up.",
		Help:   "add a description that says what the skill does and when to use it",
		Source: specification,
		Bad:    example("name: demo\nDescription: Formats invoices. Use when asked to bill a customer.\n"),
		Good:   example("name: demo\n" + described),
		Checks: []rules.Check{rules.Skills.EachParsed(checkDescriptionPresent)},
	})
}

func checkDescriptionPresent(p *rules.Pass, s *skill.Skill) {
	field, found := s.Field("description")
	if found && (!isBlank(field.Value) || hostcheck.IsCut(s.File, field)) {
		return
	}
	d := diag.Diagnostic{Span: field.KeySpan, Message: "the description is blank"}
	if !found {
		d, field = absence(p, s, "description")
	}
	if found && hostcheck.ExcusesTemplate(p, s) || isDocumentTemplate(p, s) {
		d.Severity = diag.Info
	}
	alone := hostcheck.Alone(s, "description", field)
	var harm hostcheck.Harm
	harm.AddReadings(hostcheck.Models(p), alone, "description", hostcheck.Requires)
	for _, m := range hostcheck.Models(p) {
		if strings.TrimSpace(m.Read(alone).Description) == "" {
			harm.Add(m.ID, hostcheck.Effect{One: "shows none", Many: "show none", Severity: diag.Warning})
		}
	}
	harm.Report(p, d)
}

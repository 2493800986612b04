package spec

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "description-markup",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The description holds angle brackets that a host refuses or removes.",
		Why: "claude.ai refuses a description with anything like an XML tag, and its packager any `<` or `>`. Copilot in VS Code removes " +
			"whatever stands between the two, which is mostly a placeholder and so is advice unless you chose the targets.",
		Help:   "write the placeholder or the comparison in words",
		Source: "https://platform.claude.com/docs/en/build-with-claude/skills-guide, and the source of VS Code.",
		Bad:    example("name: demo\ndescription: Explains why <file> does not build.\n").For("claude-ai"),
		Good:   example("name: demo\ndescription: Explains why a file does not build.\n").For("claude-ai"),
		Checks: []rules.Check{rules.Skills.EachParsed(checkDescriptionMarkup)},
	})
}

func checkDescriptionMarkup(p *rules.Pass, s *skill.Skill) {
	field, _ := s.Field("description")
	if !strings.ContainsAny(s.Description(), "<>") {
		return
	}
	var harm hostcheck.Harm
	d := diag.Diagnostic{Span: hostcheck.Place(s.File, field), Message: "the description holds text in angle brackets"}
	alone := hostcheck.Alone(s, "description", field)
	for _, m := range hostcheck.Models(p) {
		if reading := m.Read(alone); reading.Verdict == host.Degraded && reading.Key == "description" &&
			strings.Count(reading.Uncut, "<") < strings.Count(s.Description(), "<") {
			effect := hostcheck.Does(diag.Warning, "removes that text")
			if p.Targets.Origin() != host.Chosen {
				effect = effect.At(diag.Info)
			}
			harm.Add(m.ID, effect)
		}
		if !m.Upload {
			continue
		}
		for _, objection := range m.Objections(s) {
			if objection.Topic == host.Markup {
				harm.Add(m.ID, hostcheck.Refuses)
				d.Message = objection.Reason
			}
		}
	}
	harm.Report(p, d)
}

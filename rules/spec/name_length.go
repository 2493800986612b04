package spec

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "name-length",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The name is empty or has more than 64 characters.",
		Why:      "The specification allows 1 to 64 characters. Codex drops a skill with a longer name, and Gemini CLI and OpenCode keep an empty one, by which the skill cannot be called. The blank in a template is advice.",
		Help:     "give the skill and its folder a name of 1 to 64 characters",
		Source:   specification,
		Bad:      example("name: «a ×65»\n" + described),
		Good:     example("name: demo\n" + described),
		Checks:   []rules.Check{rules.Skills.EachParsed(checkNameLength)},
	})
}

func checkNameLength(p *rules.Pass, s *skill.Skill) {
	field, _ := s.Field("name")
	if !field.Value.Is(tree.String) {
		return
	}
	var harm hostcheck.Harm
	if key := addLimits(p, &harm, field); key != nil {
		harm.Report(p, diag.Diagnostic{Span: field.Value.Span, Message: key.Overflow(field.Value)})
	}
	if !isBlank(field.Value) {
		return
	}
	alone := hostcheck.Alone(s, "name", field)
	harm.AddReadings(hostcheck.Models(p), alone, "name", hostcheck.Requires)
	for _, m := range hostcheck.Models(p) {
		if reading := m.Read(alone); reading.Loads() && strings.TrimSpace(reading.Name) == "" {
			harm.Add(m.ID, hostcheck.Effect{One: "loads a skill with no name", Many: "load a skill with no name", Severity: diag.Error})
		}
	}
	d := diag.Diagnostic{Span: field.Value.Span, Message: "the name is empty"}
	if hostcheck.ExcusesTemplate(p, s) {
		d.Severity = diag.Info
	}
	harm.Report(p, d)
}

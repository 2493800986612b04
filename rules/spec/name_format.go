package spec

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "name-format",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.UnsafeFix,
		Summary:  "The name is not lower-case letters and digits joined by single hyphens.",
		Why: "The specification forbids any other name, and uploads refuse it. Copilot drops a skill whose name holds `:`, `/` or `.` " +
			"without a message, and Claude Code and Gemini CLI may call it something else. The specification takes letters of any script; " +
			"Copilot, Cursor, Windsurf and claude.ai take ASCII only. The placeholder in a template is advice, and so is " +
			"a name that works in its plugin's host or in a collection for OpenClaw, a title beside an `id` or `slug`, or, outside the hosts' roots, a folder's name in the " +
			"snake_case or CamelCase of its neighbours, unless you chose the targets.",
		Help:   "use only lower-case letters, digits and single hyphens, as in the folder's name",
		Source: specification,
		Bad:    example("name: Demo\n" + described),
		Good:   example("name: demo\n" + described),
		Checks: []rules.Check{rules.Skills.EachParsed(checkNameFormat)},
	})
}

func checkNameFormat(p *rules.Pass, s *skill.Skill) {
	if harm, reason := formatHarm(p, s); !harm.IsZero() {
		fix := rename(s, s.Folder)
		if slug := host.Slug(s.Name()); fix == nil && slug == host.Slug(s.Folder) && len(s.Name()) == utf8.RuneCountInString(s.Name()) {
			fix = rename(s, slug)
		}
		severity := diag.Error
		if hostcheck.ExcusesTemplate(p, s) || nameIsMeant(p, s, &harm) || followsHouseStyle(p, s) {
			severity = diag.Info
		}
		harm.Report(p, diag.Diagnostic{Span: s.SpanOf("name"), Severity: severity, Message: reason, Fix: fix})
	}
}

func formatHarm(p *rules.Pass, s *skill.Skill) (harm hostcheck.Harm, reason string) {
	field, _ := s.Field("name")
	if !field.Value.Is(tree.String) || isBlank(field.Value) || host.Slug(s.Name()) == s.Name() {
		return harm, ""
	}
	alone := hostcheck.Alone(s, "name", field)
	for _, m := range hostcheck.Models(p) {
		objections := m.NameObjections(alone)
		if len(objections) > 0 && objections[0].Topic == host.NameFormat {
			harm.Add(m.ID, hostcheck.EffectOf(m, objections[0].Verdict, "name", hostcheck.Forbids))
			reason = cmp.Or(reason, objections[0].Reason)
		} else if reading := m.Read(alone); len(objections) == 0 && reading.Verdict == host.Degraded && reading.Key == "name" {
			harm.Add(m.ID, hostcheck.EffectOf(m, reading.Verdict, "name", hostcheck.Forbids))
		}
	}
	return harm, cmp.Or(reason, fmt.Sprintf("the name %s holds more than letters, digits and hyphens", words.Quote(s.Name())))
}

package spec

import (
	"cmp"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "name-missing",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.UnsafeFix,
		Summary:  "The frontmatter has no `name`.",
		Why: "The specification requires a name. Some hosts fall back on the folder's, but Gemini CLI and OpenCode drop the skill without a message. " +
			"Unless you chose the targets, it is advice in a plugin whose host takes the folder's name, and among neighbours that have no name either, " +
			"if their host does so or they lie outside the hosts' roots with an `id` instead.",
		Help:   "add a name that equals the folder's",
		Source: specification,
		Bad:    example(described),
		Good:   example("name: demo\n" + described),
		Checks: []rules.Check{rules.Skills.EachParsed(checkNamePresent)},
	})
}

func checkNamePresent(p *rules.Pass, s *skill.Skill) {
	field, found := s.Field("name")
	if found && (!field.Value.Is(tree.Null) || hostcheck.IsCut(s.File, field)) {
		return
	}
	d := diag.Diagnostic{Span: field.KeySpan, Message: "the name has no value"}
	if !found {
		d, field = absence(p, s, "name")
	}
	d.Fix = cmp.Or(d.Fix, rename(s, s.Folder))
	var harm hostcheck.Harm
	harm.AddReadings(hostcheck.Models(p), hostcheck.Alone(s, "name", field), "name", hostcheck.Requires)
	if !found && field.Key == "" && (harm.SparesPlugin(p, s) || (harm.SparesHost(p) || isKnownByID(p, s)) && noNames.IsShared(p, s)) || isDocumentTemplate(p, s) {
		d.Severity = diag.Info
	}
	harm.Report(p, d)
}

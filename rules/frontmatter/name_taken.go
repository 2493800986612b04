package frontmatter

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "name-taken",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A host drops the skill because it keeps the name for a skill of its own.",
		Why: "Most of Claude Code's bundled skills give way to yours. A few do not, and a skill with such a name or folder loads only as part of a plugin. " +
			"In a plain folder it is mostly a copy of the bundled skill, kept for other hosts, and gets advice.",
		Help:   "rename the skill and its folder",
		Source: observedSource,
		Bad:    rules.FileExample(".claude/skills/claude-api/SKILL.md", strings.Replace(soundSkill, "demo", "claude-api", 1)),
		Good:   rules.FileExample(".claude/skills/our-api/SKILL.md", strings.Replace(soundSkill, "demo", "our-api", 1)),
		Checks: []rules.Check{rules.Skills.Each(checkNameTaken)},
	})
}

func checkNameTaken(p *rules.Pass, s *skill.Skill) {
	for model := range p.Targets.Each {
		names := []string{s.Name(), s.Folder}
		at := slices.IndexFunc(names, model.Reserves)
		if at < 0 {
			continue
		}
		d := diag.Diagnostic{
			Span:    s.SpanOf("name"),
			Message: "the name " + words.Quote(names[at]) + " is reserved; " + model.Title + " drops this skill",
			Targets: rules.TargetNames(model.ID),
		}
		if p.Targets.Origin() == host.Guessed {
			d.Severity = diag.Info
		}
		// A plugin's skills get its name as a prefix, and load.
		if len(skillset.NewPlugins().Shipping(p.FS, s.File.Path)) > 0 {
			d.Severity, d.Message = diag.Info, d.Message+" when it is installed without its plugin"
		}
		p.Report(d)
	}
}

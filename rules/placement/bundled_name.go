package placement

import (
	"fmt"
	"path"
	"slices"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	named := func(name string) rules.Example {
		return rules.FileExample(".claude/skills/"+name+"/SKILL.md", "---\nname: "+name+"\ndescription: Reviews a change. Use before merging.\n---\nRead the diff.\n")
	}
	rules.Register(&rules.Rule{
		ID: "skill-bundled-name", Family: family, Severity: diag.Info,
		Summary: "The skill has the name of one that comes with the host.",
		Why: "In Claude Code the skill replaces the bundled one for everyone who works in the project. Codex lists both " +
			"under one name. Either may be what you want, so this is advice.",
		Help:   "rename the skill, unless it is meant to replace the bundled one",
		Source: observed,
		Bad:    named("code-review"),
		Good:   named("team-review"),
		Checks: []rules.Check{rules.Skills.Each(checkBundledName)},
	})
}

func checkBundledName(p *rules.Pass, s *skill.Skill) {
	for m := range p.Targets.Each {
		if len(m.Layout.Bundled) == 0 {
			continue
		}
		for _, c := range m.Layout.Candidates(s, host.SceneOf(p.Root, p.Targets)) {
			name, effect := s.Name(), "replaces"
			if m.Layout.NamedByFolder {
				name = path.Base(path.Dir(c.Path))
			}
			if m.Layout.Clash == host.BothListed {
				effect = "is listed beside"
			}
			if c.Site.Dir != "" && c.Depth() <= m.Layout.MaxDepth && slices.Contains(m.Layout.Bundled, name) && m.Read(s).Loads() {
				p.Report(diag.Diagnostic{
					File: c.File(), Span: s.SpanOf("name"), Targets: rules.TargetNames(m.ID),
					Message: fmt.Sprintf("the skill %s %s's bundled %q", effect, m.Title, name),
				})
				break
			}
		}
	}
}

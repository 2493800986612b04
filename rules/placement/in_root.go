package placement

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-in-root", Family: family, Severity: diag.Error,
		Summary: "`SKILL.md` lies directly in a root, not in a folder of its own.",
		Why: "Claude Code does not load such a file. OpenClaw takes the whole root for that one skill, and then loads " +
			"none of the skills beside it.",
		Help:   "make a folder named after the skill and move SKILL.md into it",
		Source: "Observed on Claude Code, and read in OpenClaw's source.",
		Bad:    rules.FileExample(".claude/skills/SKILL.md", demo),
		Good:   rules.FileExample(".claude/skills/demo/SKILL.md", demo),
		Checks: append(dropsFor(host.InRoot), rules.Skills.All(checkRootIsSkill)),
	})
}

// checkRootIsSkill reports the file that hides the others, not each of them.
func checkRootIsSkill(p *rules.Pass, skills []*skill.Skill) {
	for m := range p.Targets.Each {
		if !slices.Contains(m.Layout.Drops, host.RootIsSkill) {
			continue
		}
		scene := host.SceneOf(p.Root, p.Targets)
		for _, site := range m.Layout.Sites(skills, scene) {
			file := site.Dir + "/" + skill.FileName
			if _, err := p.FS.Lstat(file); err != nil {
				continue
			}
			at := slices.IndexFunc(skills, func(s *skill.Skill) bool { return slices.Contains(s.Paths(), file) })
			if at < 0 || !p.ScopeOf(skills[at]).Targets.Has(m.ID) || !slices.ContainsFunc(skills, func(s *skill.Skill) bool {
				c, hidden := m.Layout.Suffers(s, scene, host.RootIsSkill)
				return hidden && c.Site.Dir == site.Dir
			}) {
				continue
			}
			c := host.Candidate{Skill: skills[at], Path: file, Site: site}
			p.Report(diag.Diagnostic{
				File: c.File(), Span: c.Skill.File.LineSpan(1), Targets: rules.TargetNames(m.ID),
				Message: fmt.Sprintf("%s; %s loads none of the skills beside it", m.Layout.Explain(c, host.RootIsSkill), m.Title),
			})
		}
	}
}

package placement

import (
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	link := rules.ExampleFile{Path: ".agents/skills/demo", LinkTo: "../../shared/demo"}
	rules.Register(&rules.Rule{
		ID: "skill-folder-link", Family: family, Severity: diag.Error,
		Summary: "A project's skill folder is a link that leaves the root.",
		Why: "In a project, OpenClaw refuses a skill folder whose real place is outside the root, unless the user lists " +
			"it in `skills.load.allowSymlinkTargets`. The other hosts follow the link, so it is advice unless you chose the target " +
			"or the skill has an `openclaw` block.",
		Help:   "keep the folder in this root and link to it from elsewhere, or link the whole root",
		Source: observed,
		Bad:    rules.FileExample("shared/demo/SKILL.md", demo).WithFile(link).For("openclaw"),
		Good: rules.FileExample(".agents/skills/demo/SKILL.md", demo).
			WithFile(rules.ExampleFile{Path: "shared/demo", LinkTo: "../.agents/skills/demo"}).For("openclaw"),
		Checks: []rules.Check{rules.Skills.Each(checkFolderLink)},
	})
}

func checkFolderLink(p *rules.Pass, s *skill.Skill) {
	if found, ok := findDrop(p, s, host.FolderLinksOut); ok {
		d := found.diagnostic(p.Targets)
		if p.Targets.Origin() != host.Chosen && s.Get("metadata").Get("openclaw") == nil {
			d.Severity = diag.Info
		}
		p.Report(d)
	}
}

package placement

import (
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
			"it in `skills.load.allowSymlinkTargets`. The other hosts follow the link.",
		Help:   "keep the folder in this root and link to it from elsewhere, or link the whole root",
		Source: observed,
		Bad:    rules.FileExample("shared/demo/SKILL.md", demo).WithFile(link),
		Good: rules.FileExample(".agents/skills/demo/SKILL.md", demo).
			WithFile(rules.ExampleFile{Path: "shared/demo", LinkTo: "../.agents/skills/demo"}),
		Checks: dropsFor(host.FolderLinksOut),
	})
}

package placement

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-file-link", Family: family, Severity: diag.Error,
		Summary: "`SKILL.md` is itself a link.",
		Why: "Codex skips a `SKILL.md` that is a symbolic link, without a message. OpenClaw refuses one whose target is " +
			"outside the skill's folder, and one that has a second hard link. Every host follows a link to the skill's folder.",
		Help:   "link the skill's folder instead of the file, or store the file itself here",
		Source: observed,
		Bad: rules.FileExample("docs/demo.md", demo).
			WithFile(rules.ExampleFile{Path: "skills/demo/SKILL.md", LinkTo: "../../docs/demo.md"}),
		Good:   rules.SkillExample(demo),
		Checks: dropsFor(host.LinkedFile, host.FileLinksOut, host.HardLinked),
	})
}

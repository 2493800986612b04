package placement

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-file-size", Family: family, Severity: diag.Error,
		Summary: "`SKILL.md` is larger than a host will read.",
		Why:     "OpenClaw skips a `SKILL.md` of more than 256,000 bytes.",
		Help:    "move reference material into files beside SKILL.md and link to them",
		Source:  observed,
		Bad:     rules.SkillExample(demo + "«One more rule. ×20000»"),
		Good:    rules.SkillExample(demo+"See [the rules](rules.md).\n").With("skills/demo/rules.md", "«One more rule. ×20000»"),
		Checks:  dropsFor(host.TooLarge),
	})
}

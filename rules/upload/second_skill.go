package upload

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "upload-second-skill",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The skill's folder holds a second SKILL.md.",
		Why:      "An upload to claude.ai must hold exactly one, so an example or a template of that name makes it fail.",
		Help:     "rename the inner file, or move that skill out of this one",
		Source:   "https://github.com/obra/superpowers/issues/1135",
		Bad:      sound.With("skills/demo/examples/demo/SKILL.md", hostcheck.Sample("")).For("claude-ai"),
		Good:     sound.With("skills/demo/examples/skill-template.md", hostcheck.Sample("")).For("claude-ai"),
		Checks:   checks(host.SecondSkill),
	})
}

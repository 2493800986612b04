package openclaw

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "openclaw-metadata-ignored",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "OpenClaw ignores a skill's `openclaw` block, or a field of it.",
		Why: "The block must be `metadata.openclaw` (or the older `clawdbot`), as indented YAML or as JSON. OpenClaw passes over `openclaw` " +
			"at the top level, the name `clawdis`, one-line YAML with unquoted strings, and fields that are misspelt or of the wrong " +
			"type. The skill is then offered even where its requirements are not met. Unless you chose the targets, a lost emoji or home page, or a lost list of every system, is advice.",
		Help:   "write it as indented YAML, or as JSON, under metadata.openclaw",
		Source: openClawSource,
		Bad:    example("require: {bins: [jq]}"),
		Good:   example("requires: {bins: [jq]}"),
		Checks: checks(func(p *rules.Pass, s *skill.Skill, block host.OpenClawBlock) {
			reportLosses(p, s, block.Ignored, hostcheck.Ignores)
		}),
	})
}

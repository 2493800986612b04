package placement

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-folder-name", Family: family, Severity: diag.Error,
		Summary: "A host passes over the skill's folder because of its name.",
		Why: "Below a root, Codex, Gemini CLI and OpenClaw skip folders that start with a dot. Claude Code keeps `synced` " +
			"for itself, and refuses a name with `<`, `>`, a hidden character or a stray blank.",
		Help:   "rename the folder; to switch a skill off, move it out of the root",
		Source: observed,
		Bad:    rules.FileExample(".agents/skills/.demo/SKILL.md", demo),
		Good:   rules.FileExample(".agents/skills/demo/SKILL.md", demo),
		Checks: dropsFor(host.DotFolder, host.Vendored, host.ReservedFolder),
	})
}

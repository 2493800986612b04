package placement

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-depth", Family: family, Severity: diag.Error,
		Summary: "The skill is in a category folder, or deeper than a host searches.",
		Why: "Claude Code and Gemini CLI look exactly one folder below a root. Codex and OpenClaw look six deep. " +
			"None of them mentions a skill that it did not reach.",
		Help:   "move the skill's folder directly under the root, or link it there",
		Source: observed,
		Bad:    rules.FileExample(".claude/skills/writing/demo/SKILL.md", demo),
		Good:   rules.FileExample(".claude/skills/demo/SKILL.md", demo),
		Checks: dropsFor(host.TooDeep),
	})
}

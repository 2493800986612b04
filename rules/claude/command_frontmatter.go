package claude

import (
	"strings"

	"github.com/skilllint/skilllint/loader/command"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	const file = ".claude/commands/deploy.md"
	rules.Register(&rules.Rule{
		ID:       "command-frontmatter",
		Family:   family,
		Severity: diag.Error,
		Summary:  "Claude Code cannot read a command file's frontmatter, or loses part of a value.",
		Why: "The command still loads, but with no keys: its description becomes `---`, its tools need approval, and " +
			"`disable-model-invocation` no longer keeps the model from it. Slips that Claude Code repairs are not reported.",
		Help:   "correct the YAML; a value with a colon or \" #\" needs quotes",
		Source: skillsDoc + ", and observed.",
		Bad:    rules.FileExample(file, "---\ndescription: Deploys the site\nto staging.\n---\nDeploy.\n"),
		Good:   rules.FileExample(file, "---\ndescription: Deploys the site\n  to staging.\n---\nDeploy.\n"),
		Checks: []rules.Check{rules.Commands.Each(checkCommandHeader)},
	})
}

func checkCommandHeader(p *rules.Pass, c *command.File) {
	header := c.Frontmatter
	if header.State == frontmatter.Missing {
		return
	}
	reading := host.Get(host.ClaudeCode).Read(c.Skill)
	switch {
	case reading.Verdict != host.Degraded || reading.Key != "":
	case reading.Keys == nil:
		reason, _, _ := strings.Cut(reading.Reason, "; every key is lost")
		report(p, diag.Error, "loads the command with no keys", diag.Diagnostic{Span: reading.Span, Message: reason})
	case !strings.HasPrefix(reading.Reason, "the name"):
		report(p, diag.Warning, "shows only that part", diag.Diagnostic{Span: reading.Span, Message: reading.Reason})
	}
}

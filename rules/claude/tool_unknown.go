package claude

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "tool-unknown",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "`allowed-tools` or `disallowed-tools` names a tool that Claude Code does not have.",
		Why: "Names are case-sensitive, and an unknown one matches nothing. The list of tools grows with each release and other hosts have " +
			"their own, so only a near miss of a known name is a warning. Add your own under `allowed-tools` in the config.",
		Help:   "use the tool's exact name, or allow it in the config",
		Source: "https://code.claude.com/docs/en/tools-reference",
		Bad:    example("allowed-tools: Read Gerp\n", "Add the tax.\n"),
		Good:   example("allowed-tools: Read Grep\n", "Add the tax.\n"),
		Checks: checks(checkToolNames),
	})
}

func checkToolNames(p *rules.Pass, s hostcheck.Subject) {
	var strangers []toolEntry
	for _, entry := range toolEntries(s) {
		tool, _, ok := entry.Parts()
		if !ok || strings.HasPrefix(tool, "mcp__") || strings.HasPrefix(tool, "Bash:") || strings.Contains(tool, "*") || isKnownTool(p, s, tool) {
			continue
		}
		meant, near := suggest.Nearest(tool, host.Get(host.ClaudeCode).Keys.Tools)
		if !near {
			strangers = append(strangers, entry)
			continue
		}
		d := diag.Diagnostic{Span: entry.span, Message: fmt.Sprintf("the tool %s looks like a slip for %q", words.Quote(tool), meant), Help: fmt.Sprintf("write %q", meant)}
		if entry.exact {
			d.Fix = hostcheck.Respell(s.File, source.Span{Start: entry.span.Start, End: entry.span.Start + len(tool)}, meant)
		}
		severity := diag.Warning
		if tool == strings.ToLower(tool) {
			severity = unlessGuessed(p, severity) // Other hosts write their tools so.
		}
		report(p, severity, "has none of that name", d)
	}
	if len(strangers) > 0 {
		names := make([]string, len(strangers))
		for i, entry := range strangers {
			names[i] = words.Quote(cmp.Or(entry.item, entry.Text))
		}
		names = slices.Compact(names)
		severity := diag.Info
		if p.Targets.Origin() == host.Chosen {
			severity = diag.Warning
		}
		report(p, severity, "has no such built-in tool", diag.Diagnostic{Span: strangers[0].span, Message: strangers[0].key + " names " + words.Some(names, 5)})
	}
}

func isKnownTool(p *rules.Pass, s hostcheck.Subject, tool string) bool {
	return slices.Contains(p.Settings.AllowedTools, tool) ||
		slices.ContainsFunc(s.Models, func(m *host.Model) bool { return slices.Contains(m.Keys.Tools, tool) })
}

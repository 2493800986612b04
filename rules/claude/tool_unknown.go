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

// toolSlip is an entry whose tool is nearly a known one.
type toolSlip struct {
	toolEntry
	written, meant string
}

func checkToolNames(p *rules.Pass, s hostcheck.Subject) {
	var slips []toolSlip
	var strangers []toolEntry
	for _, entry := range toolEntries(s) {
		tool, _, ok := entry.Parts()
		if !ok || strings.HasPrefix(tool, "mcp__") || strings.HasPrefix(tool, "Bash:") || strings.Contains(tool, "*") || isKnownTool(p, s, tool) {
			continue
		}
		if meant, near := suggest.Nearest(tool, host.Get(host.ClaudeCode).Keys.Tools); near && !isWordOfItsOwn(tool, meant) {
			slips = append(slips, toolSlip{entry, tool, meant})
		} else {
			strangers = append(strangers, entry)
		}
	}
	if len(slips) > 0 {
		reportSlips(p, slips, len(strangers) > 0)
	}
	if len(strangers) > 0 {
		reportStrangers(p, strangers)
	}
}

// isWordOfItsOwn recognises "Ask", which is one letter from "Task" by chance: a slip in a short name keeps its first letter.
func isWordOfItsOwn(written, near string) bool {
	return len(written) <= maxShortName && !strings.EqualFold(written[:1], near[:1])
}

const maxShortName = 4

// reportSlips makes one finding, since a list is mostly misspelt in one way.
func reportSlips(p *rules.Pass, slips []toolSlip, amongStrangers bool) {
	d := diag.Diagnostic{Span: slips[0].span, Message: fmt.Sprintf("the tool %s looks like a slip for %q", words.Quote(slips[0].written), slips[0].meant)}
	d.Message += words.MoreLikeIt("list", len(slips))
	var meant []string
	var edits []diag.Edit
	// Other hosts write their tools in lower case.
	severity := unlessGuessed(p, diag.Warning)
	if amongStrangers && p.Targets.Origin() != host.Chosen {
		severity = diag.Info
	}
	for _, slip := range slips {
		meant = append(meant, words.Quote(slip.meant))
		if slip.exact {
			edits = append(edits, diag.Edit{Span: source.Span{Start: slip.span.Start, End: slip.span.Start + len(slip.written)}, Text: slip.meant})
		}
		if slip.written != strings.ToLower(slip.written) {
			severity = diag.Warning
		}
	}
	if d.Help = "write " + words.Some(meant, maxNamed); len(edits) > 0 {
		d.Fix = &diag.Fix{Title: d.Help, Edits: edits}
	}
	report(p, severity, "has none of that name", d)
}

func reportStrangers(p *rules.Pass, strangers []toolEntry) {
	names := make([]string, len(strangers))
	for i, entry := range strangers {
		names[i] = words.Quote(cmp.Or(entry.item, entry.Text))
	}
	severity := diag.Info
	if p.Targets.Origin() == host.Chosen {
		severity = diag.Warning
	}
	message := strangers[0].key + " names " + words.Some(slices.Compact(names), maxNamed)
	report(p, severity, "has no such built-in tool", diag.Diagnostic{Span: strangers[0].span, Message: message})
}

func isKnownTool(p *rules.Pass, s hostcheck.Subject, tool string) bool {
	return slices.Contains(p.Settings.AllowedTools, tool) ||
		slices.ContainsFunc(s.Models, func(m *host.Model) bool { return slices.Contains(m.Keys.Tools, tool) })
}

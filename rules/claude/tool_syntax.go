package claude

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "tool-syntax",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "An entry of `allowed-tools` or `disallowed-tools` is malformed or matches nothing.",
		Why: "An entry is `Tool` or `Tool(specifier)`. Claude Code passes over any other in silence, so the user is asked for permission " +
			"after all, or a tool stays available. `*` and `mcp__*` approve nothing, and path rules count only on `Read` and `Edit`.",
		Help:   "write each entry as Tool or Tool(specifier), such as Bash(git status *)",
		Source: "https://code.claude.com/docs/en/permissions",
		Bad:    example("allowed-tools: Read Bash(git status\n", "Add the tax.\n"),
		Good:   example("allowed-tools: Read Bash(git status)\n", "Add the tax.\n"),
		Checks: checks(checkToolSyntax),
	})
}

// toolEntry is a tool rule with its place in the file.
type toolEntry struct {
	host.ToolRule
	key  string
	span source.Span
	// exact reports that span holds the entry alone.
	exact bool
	// item is the list item that holds the entry, if the value is a list.
	item string
}

func toolEntries(s hostcheck.Subject) []toolEntry {
	return append(entriesOf(s, "allowed-tools"), entriesOf(s, "disallowed-tools")...)
}

func entriesOf(s hostcheck.Subject, key string) []toolEntry {
	var entries []toolEntry
	value, inParentheses := s.Get(key), false
	for _, node := range append([]*tree.Node{value}, value.Elements()...) {
		if !node.Is(tree.String) {
			continue
		}
		start := strings.Index(s.File.Slice(node.Span), node.Text)
		for _, rule := range host.SplitToolRules(node.Text) {
			// YAML splits [Bash(a, b)] at its comma; that is one fault.
			if inParentheses {
				inParentheses = !strings.HasSuffix(rule.Text, ")")
				continue
			}
			inParentheses = value.Style == tree.Flow && strings.Contains(rule.Text, "(") && !strings.Contains(rule.Text, ")")
			entry := toolEntry{ToolRule: rule, key: key, span: node.Span, exact: start >= 0}
			if node != value {
				entry.item = node.Text
			}
			if entry.exact {
				entry.span.Start += start + rule.Offset
				entry.span.End = entry.span.Start + len(rule.Text)
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

func checkToolSyntax(p *rules.Pass, s hostcheck.Subject) {
	entries := toolEntries(s)
	whole := map[string]bool{}
	for _, entry := range entries {
		whole[entry.key+strings.TrimSuffix(entry.Text, "(*)")] = true
	}
	for _, entry := range entries {
		tool, specifier, ok := entry.Parts()
		d := diag.Diagnostic{Span: entry.span, Message: "the entry " + words.Quote(entry.Text)}
		covering, neverConsulted := host.ClaudePathTool(tool)
		severity := diag.Warning
		switch {
		case strings.HasPrefix(entry.Text, "("):
			d.Message += " has no tool directly before its parenthesis"
		case !ok:
			d.Message += " has parentheses that do not pair up"
		case entry.key == "allowed-tools" && (tool == "*" || tool == "mcp__*"):
			d.Message += " is a wildcard, which approves nothing"
			d.Help, severity = "name each tool, or a whole server as mcp__server", unlessGuessed(p, severity)
		case strings.HasPrefix(tool, "Bash:"):
			d.Message += " has a colon in place of parentheses"
		case neverConsulted && strings.Trim(specifier, "*/") != "" && !whole[entry.key+covering+"("+specifier+")"] && !whole[entry.key+covering]:
			d.Message += " is a path rule on " + tool
			d.Help = fmt.Sprintf("write %s(%s), which covers %s", covering, specifier, tool)
		case tool == "WebFetch" && strings.Trim(specifier, "*") != "" && !strings.HasPrefix(specifier, "domain:"):
			d.Message += " does not start with domain:"
			d.Help = "write WebFetch(domain:example.com)"
		default:
			continue
		}
		report(p, severity, "does not apply it", d)
	}
}

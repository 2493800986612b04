package safety

import (
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "allowed-tools-unrestricted",
		Family:   family,
		Severity: diag.Warning,
		Security: 6,
		Summary:  "`allowed-tools` approves every shell command in advance.",
		Why: "The key does not restrict a skill: it lets the listed tools run without asking, even in a folder that the user has not " +
			"trusted. `Bash(*)` is a warning, and so is a rule for a program that runs any other, such as `Bash(sudo *)`. A bare `Bash` grants " +
			"as much, but is so often meant that it is info, unless narrower `Bash(...)` rules beside it show that it was not." + notAScanner,
		Help:   "list the commands that the skill needs, as in Bash(git status *)",
		Source: "Claude Code's documentation of skills and permissions: https://code.claude.com/docs/en/skills",
		Bad:    withHeader("allowed-tools: Read Bash(bash *)\n", "Add the tax."),
		Good:   withHeader("allowed-tools: Read Bash(git status *)\n", "Add the tax."),
		Checks: []rules.Check{rules.Skills.EachParsed(checkAllowedTools)},
	})
}

func checkAllowedTools(p *rules.Pass, s *skill.Skill) {
	value := s.Get("allowed-tools")
	if value == nil {
		return
	}
	var worst diag.Diagnostic
	narrowed := false
	for _, node := range append([]*tree.Node{value}, value.Elements()...) {
		for _, rule := range host.SplitToolRules(node.Scalar()) {
			entry := rule.Text
			tool, pattern, hasPattern := strings.Cut(strings.TrimSuffix(entry, ")"), "(")
			if !textscan.InList(" Bash PowerShell shell ", tool) {
				continue
			}
			severity := diag.Info
			if hasPattern && !matchesEveryCommand(pattern) {
				narrowed = true
				continue
			} else if hasPattern {
				severity = diag.Warning
			}
			if severity > worst.Severity {
				worst = diag.Diagnostic{Span: spanOfEntry(s.File, node, entry), Severity: severity, Message: words.Quote(entry) + " lets every shell command run without asking"}
			}
		}
	}
	if worst.Severity == diag.Info && narrowed {
		worst.Severity, worst.Message = diag.Warning, worst.Message+", so the narrower rules beside it do nothing"
	}
	if worst.Severity != 0 {
		p.Report(worst)
	}
}

func matchesEveryCommand(pattern string) bool {
	program := strings.TrimRight(pattern, "*: ")
	return strings.HasSuffix(strings.TrimSpace(pattern), "*") &&
		(program == "" || textscan.InList(" sh bash zsh sudo eval env xargs ", strings.TrimSuffix(program, " -c")))
}

func spanOfEntry(file *source.File, node *tree.Node, entry string) source.Span {
	written := file.Slice(node.Span)
	for at := range textscan.Each(written, entry) {
		if !strings.HasPrefix(written[at+len(entry):], "(") {
			return source.Span{Start: node.Span.Start + at, End: node.Span.Start + at + len(entry)}
		}
	}
	return node.Span
}

package claude

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "injection-accidental",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "Text that was meant as a sample is run as a shell command when the skill loads.",
		Why: "Claude Code runs ``!`command` `` wherever the `!` follows a blank, and a fence whose info string is `!`, even inside code " +
			"blocks and comments. If the command fails or is not permitted, the whole skill fails to load. Reported are placeholders, " +
			"samples of Markdown, comments, and code spans that it does not recognise: those of several backticks or several lines.",
		Help:   "put a character other than a blank before the \"!\", or move the sample into a bundled file",
		Source: skillsDoc + ", and observed.",
		Bad:    example("", "Show this sample:\n\n```markdown\nRelease: !`your-command-here`\n```\n"),
		Good:   example("", "Release: !`git describe`\n"),
		Checks: checks(checkInjections),
	})
}

func checkInjections(p *rules.Pass, s hostcheck.Subject) {
	var d diag.Diagnostic
	for _, injection := range host.ClaudeInjections(s.File.Text, s.BodySpan()) {
		where, severity := accidentOf(s.Body(), injection)
		switch {
		case where == "":
		case severity > d.Severity:
			d = diag.Diagnostic{Span: injection.Span, Severity: severity, Message: words.Quote(injection.Command) + " " + where}
		case severity == d.Severity && len(d.Related) < maxRelated:
			d.Related = append(d.Related, diag.Related{Span: injection.Span, Message: "this is run too"})
		}
	}
	if d.Severity != 0 {
		report(p, d.Severity, "runs it as a shell command when it loads the skill", d)
	}
}

// accidentOf says why an injection does not look meant, or returns "".
func accidentOf(doc *markdown.Doc, injection host.Injection) (where string, severity diag.Severity) {
	start := injection.Span.Start
	span, inSpan := doc.CodeSpanAt(start)
	fence, fenced := doc.FenceAt(start)
	switch {
	case inSpan && span.Span.End < injection.Span.End:
		return `follows a code span that ends in "!"`, diag.Warning
	case inSpan:
		return "is a sample in a code span", diag.Warning
	case isPlaceholder(injection.Command):
		return "is a placeholder", diag.Warning
	case injection.Fenced && fenced && fence.Span.Start >= start-1:
		return "", 0
	case fenced && (injection.Fenced || isSample(doc, fence)):
		return "is in a sample", diag.Warning
	case fenced && slices.Contains([]string{"markdown", "md", "yaml"}, language(fence)):
		return "is in a code block", diag.Info
	case isInComment(doc, start):
		return "is in a comment", diag.Warning
	default:
		return "", 0
	}
}

func isPlaceholder(command string) bool {
	command = strings.ToLower(command)
	return slices.Contains([]string{"command", "cmd", "...", "…", "shell command", "shell-command", "bash command", "some-command"}, command) ||
		strings.HasPrefix(command, "your-") || strings.HasPrefix(command, "your ") || strings.HasPrefix(command, "<") && strings.HasSuffix(command, ">")
}

// isSample tells a fence that teaches the syntax from one that frames the
// output of a command: it holds a header, or the text before it says so.
func isSample(doc *markdown.Doc, fence markdown.Fence) bool {
	const reach = 160
	if code := doc.File.Slice(fence.Content); strings.HasPrefix(strings.TrimSpace(code[:min(len(code), reach)]), "---") {
		return true
	}
	lead := strings.ToLower(strings.TrimSpace(doc.File.Text[max(doc.Span.Start, fence.Span.Start-reach):fence.Span.Start]))
	return textscan.ContainsAny(lead[strings.LastIndexByte(lead, '\n')+1:], "example", "sample", "syntax", "e.g.", "like this")
}

func isInComment(doc *markdown.Doc, offset int) bool {
	before := doc.File.Text[max(0, offset-1000):offset]
	return doc.InHTML(offset) && strings.LastIndex(before, "<!--") > strings.LastIndex(before, "-->")
}

// Package claude checks what only Claude Code reads: tool rules, hooks,
// substitutions in the body, command files and plugin manifests.
package claude

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	family     = "claude"
	skillsDoc  = "https://code.claude.com/docs/en/skills"
	pluginsDoc = "https://code.claude.com/docs/en/plugins-reference and https://code.claude.com/docs/en/plugin-marketplaces."
	// maxRelated bounds the other places that one finding lists.
	maxRelated = 10
	// maxNamed bounds the names in one message.
	maxNamed = 5
)

// example returns a project with one skill in Claude Code's root.
func example(keys, body string) rules.Example {
	return rules.FileExample(".claude/skills/demo/SKILL.md", hostcheck.SampleWith(keys, body))
}

// checks runs check on skills and command files when Claude Code is a target.
func checks(check func(*rules.Pass, hostcheck.Subject)) []rules.Check {
	return hostcheck.SkillsAndCommands(func(p *rules.Pass, s hostcheck.Subject) {
		if p.Targets.Has(host.ClaudeCode) {
			check(p, s)
		}
	})
}

// report reports d with what Claude Code does about it.
func report(p *rules.Pass, severity diag.Severity, does string, d diag.Diagnostic) {
	hostcheck.Report(p, host.ClaudeCode, hostcheck.Does(severity, does), d)
}

// unlessGuessed lowers a finding to info where the skill may be for another host.
func unlessGuessed(p *rules.Pass, severity diag.Severity) diag.Severity {
	if p.Targets.Origin() == host.Guessed {
		return diag.Info
	}
	return severity
}

// around returns the part of a line that is near offset, split there. It is
// bounded, so that a very long line costs no more than a short one.
func around(file *source.File, span source.Span) (before, after string) {
	const reach = 200
	before, after = file.Text[max(0, span.Start-reach):span.Start], file.Text[span.End:min(len(file.Text), span.End+reach)]
	before = before[strings.LastIndexAny(before, "\r\n")+1:]
	if end := strings.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	return before, after
}

// language returns the first word of a fence's info string, in lower case.
func language(fence markdown.Fence) string {
	word, _, _ := strings.Cut(fence.Info[:min(len(fence.Info), 40)], " ")
	return strings.ToLower(word)
}

package references

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/shell"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	body := withBody("Run `bash scripts/tax.sh` for the rate.")
	rules.Register(&rules.Rule{
		ID:       "script-syntax",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A bundled shell script does not parse.",
		Why: "The shell runs the script up to the fault and stops there, half done. Scripts for `sh` and `bash` are parsed as bash and " +
			"never run. Other shells, other languages, test data and templates with placeholders are not judged. A fault at a `<placeholder>` elsewhere is info.",
		Help:   "correct the script; bash -n shows the same fault",
		Source: "The parser of mvdan.cc/sh.",
		Bad:    body.With("skills/demo/scripts/tax.sh", "#!/bin/sh\nif [ -n \"$BOOKS\" ]; then\n  echo 7\n"),
		Good:   body.With("skills/demo/scripts/tax.sh", "#!/bin/sh\nif [ -n \"$BOOKS\" ]; then\n  echo 7\nfi\n"),
		Checks: []rules.Check{rules.Skills.Each(checkShellSyntax)},
	})
}

func checkShellSyntax(p *rules.Pass, s *skill.Skill) {
	for _, text := range fileref.Texts(p, s) {
		script := text.File.Text
		if !shell.IsScript(text.Name, script) || isSourcedByZsh(text.Name) || fileref.IsTestData(path.Dir(text.Name)) {
			continue
		}
		fault := shell.Check(script)
		if fault == nil || hasPlaceholders(text.Name, script, fault.Offset) || isArrayForEval(script, fault.Offset) {
			continue
		}
		span := source.Span{Start: fault.Offset, End: max(fault.Offset, text.File.LineAt(fault.Offset).End)}
		d := diag.Diagnostic{File: text.File, Span: span, Message: "the script does not parse: " + words.Shorten(fault.Message, 120)}
		if anglePlaceholder().MatchString(textscan.Around(script, fault.Offset)) {
			d.Severity, d.Help = diag.Info, "if these are commands to copy and fill in, keep them in a Markdown file"
		}
		p.Report(d)
	}
}

// isSourcedByZsh recognises the files whose first line does not choose their shell.
func isSourcedByZsh(name string) bool {
	return textscan.InList(" .zsh .zshrc .zshenv .zprofile .zlogin .zlogout ", path.Ext(name))
}

var anglePlaceholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[\pL][\pL\d_ /|.-]*>`) })

// hasPlaceholders reports whether the script is to be filled in before it runs.
func hasPlaceholders(name, script string, offset int) bool {
	line := textscan.Around(script, offset)
	if textscan.ContainsAny(line, "{{", "{%", "<%") {
		return true
	}
	isSample := fileref.IsTemplate(name) || textscan.HasAnyPrefix(name, "example", "reference")
	return isSample && (anglePlaceholder().MatchString(line) || textscan.ContainsAny(script, "{{", "{%", "<%"))
}

// isArrayForEval recognises "eval a+=($b)", which bash takes and the parser does not.
func isArrayForEval(script string, offset int) bool {
	before := textscan.Before(script, offset)
	return strings.HasSuffix(before, "=") && slices.Contains(strings.Fields(before), "eval")
}

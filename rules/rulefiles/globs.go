package rulefiles

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "rule-file-globs",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A rule's globs are malformed, or not written as its host reads them.",
		Why: "Cursor does not read its header as YAML: `globs: **/*.ts, **/*.tsx` is right, and quotes become part of the pattern. Lists and " +
			"braces are not documented there, which is advice. Copilot's header is YAML, and `applyTo` is one string in quotes. Globs " +
			"that overlap are normal in rule files.",
		Help:   "write the globs on one line, separated by commas",
		Source: sources,
		Bad:    example(cursorRule, "globs: \"**/*.sql\"\n"),
		Good:   example(cursorRule, "globs: **/*.sql\n"),
		Checks: checks(checkGlobs, rulefile.Cursor, rulefile.Windsurf, rulefile.Copilot),
	})
}

func checkGlobs(s subject) {
	key := "globs"
	if s.Format == rulefile.Copilot {
		key = "applyTo"
	}
	field, _ := s.Header.Root.Field(key)
	unused := s.Format == rulefile.Cursor && s.word("alwaysApply") == "true" || s.Format == rulefile.Windsurf && s.word("trigger") != "glob"
	if field.Value.Scalar() == "" || unused {
		return
	}
	span, patterns := hostcheck.Place(s.Source(), field), patternsOf(field.Value)
	for _, pattern := range patterns {
		// Only brackets and braces can be malformed, and parsing is not free.
		if !strings.ContainsAny(pattern, "[{") {
			continue
		}
		if _, err := globs.Parse(pattern); err != nil {
			s.report(diag.Warning, "matches no file with it", diag.Diagnostic{
				Span: span, Message: fmt.Sprintf("the glob %s is malformed: %v", words.Quote(pattern), err), Help: "correct the glob",
			})
			return
		}
	}
	switch s.Format {
	case rulefile.Cursor:
		checkCursorGlobs(s, field.Value, span, patterns)
	case rulefile.Copilot:
		checkCopilotGlobs(s, field.Value, span, patterns)
	}
}

// patternsOf returns the globs of a value, without quotes.
func patternsOf(value *tree.Node) []string {
	var patterns []string
	for _, part := range globs.Split(value.Text) {
		if pattern := strings.Trim(part.Text, "\"' \t\r\n"); pattern != "" {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

func checkCursorGlobs(s subject, value *tree.Node, span source.Span, patterns []string) {
	d := diag.Diagnostic{Span: span}
	switch written := s.Source().Slice(value.Span); {
	case value.Kind == tree.List:
		d.Message = "globs is a list"
		s.report(diag.Info, "documents only one line, separated by commas", d)
	case strings.ContainsAny(written[:1], `"'`):
		d.Message, d.Help = "the globs are in quotes", "remove the quotes"
		if !strings.Contains(written, " #") {
			d.Fix = diag.Replace("remove the quotes", value.Span, strings.Join(patterns, ","))
		}
		s.report(diag.Warning, "takes them for part of the pattern", d)
	case strings.Contains(written, " #"):
		d.Message, d.Help = "a comment follows the globs", "remove the comment"
		s.report(diag.Warning, "takes it for part of the last pattern", d)
	case slices.ContainsFunc(patterns, func(pattern string) bool { return strings.Contains(pattern, ",") }):
		d.Message, d.Help = "a glob has a comma inside braces", "write one glob for each alternative"
		s.report(diag.Info, "separates globs at commas, and may split this one", d)
	}
}

func checkCopilotGlobs(s subject, value *tree.Node, span source.Span, patterns []string) {
	d := diag.Diagnostic{Span: span, Help: "write the globs as one string in quotes, separated by commas"}
	if span == value.Span && !strings.Contains(value.Text, "#") {
		d.Fix = diag.Replace("write one quoted string", span, yamlx.AlwaysQuote(strings.Join(patterns, ",")))
	}
	switch {
	case value.Kind == tree.List:
		d.Message = "applyTo is a list"
	case value.Style == tree.Plain && strings.ContainsAny(value.Text[:1], "*{!"):
		d.Message = fmt.Sprintf("applyTo starts with %q and has no quotes, which is not valid YAML", value.Text[:1])
	default:
		return
	}
	s.report(diag.Warning, "documents only one string in quotes", d)
}

package rulefiles

import (
	"strings"

	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "rule-file-header",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A rule file's header is not closed, does not start the file, or repeats a key; or the file is UTF-16.",
		Why:      "The header says when a rule applies. If the host does not find it, the rule is never attached by itself.",
		Help:     `put the header between two "---" lines at the very start of the file`,
		Source:   sources,
		Bad:      rules.FileExample(cursorRule, "---\nalwaysApply: true\n\nMake one change in each migration.\n"),
		Good:     example(cursorRule, "alwaysApply: true\n"),
		Checks:   checks(checkHeader, rulefile.Cursor, rulefile.Windsurf, rulefile.Copilot),
	})
}

func checkHeader(s subject) {
	const lost = "does not read its keys"
	switch header := s.Header; {
	case s.File.File.Encoding.IsUTF16():
		s.report(diag.Warning, "is not known to read that", diag.Diagnostic{Span: s.Source().LineSpan(1), Message: "the file is UTF-16", Help: "save it as UTF-8"})
	case header.State == frontmatter.Unclosed:
		s.report(diag.Error, lost, diag.Diagnostic{Span: header.Open, Message: `no "---" line closes the header`})
	case header.State == frontmatter.Late && isOwnHeader(s):
		s.report(diag.Error, lost, diag.Diagnostic{Span: header.Open, Message: "the header does not start the file"})
	}
	seen := map[string]tree.Field{}
	for _, field := range s.Header.Root.Entries() {
		if first, ok := seen[field.Key]; ok && s.format().Keys.Find(field.Key) != nil && first.Value.Text != field.Value.Text {
			s.report(diag.Warning, "can use only one", diag.Diagnostic{
				Span: field.KeySpan, Message: field.Key + " is given twice", Help: "keep one of the two",
				Related: []diag.Related{{Span: first.KeySpan, Message: "it is also given here"}},
			})
		}
		seen[field.Key] = field
	}
}

// isOwnHeader tells a late header from a sample of one further down.
func isOwnHeader(s subject) bool {
	return strings.Count(strings.TrimSpace(s.Source().Text[:s.Header.Open.Start]), "\n") < 3
}

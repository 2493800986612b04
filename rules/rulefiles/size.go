package rulefiles

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	const always = "---\ntrigger: always_on\n---\n"
	rules.Register(&rules.Rule{
		ID:       "rule-file-size",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A rule file is longer than its host allows or advises.",
		Why: "Windsurf allows 12,000 characters in each rule of a workspace, and 6,000 in `global_rules.md`; what is beyond does not reach " +
			"the model. Cursor advises at most 500 lines, which is only advice here too.",
		Help:   "split it into several rules",
		Source: sources,
		Bad:    rules.FileExample(windsurfRule, always+"«Name each migration.\n ×600»"),
		Good:   rules.FileExample(windsurfRule, always+"«Name each migration.\n ×500»"),
		Checks: checks(checkSize, rulefile.Cursor, rulefile.Windsurf, rulefile.WindsurfGlobal),
	})
}

func checkSize(s subject) {
	file, format := s.Source(), s.format()
	limit := format.MaxChars
	if s.Format == rulefile.WindsurfGlobal {
		limit = format.MaxGlobalChars
	}
	d := diag.Diagnostic{Span: file.LineSpan(1)}
	if limit > 0 {
		if length := utf8.RuneCountInString(file.Text); length > limit {
			d.Message = fmt.Sprintf("the file has %s characters; the limit is %s", words.Number(length), words.Number(limit))
			s.report(diag.Error, "does not load all of it", d)
		}
	}
	if lines := strings.Count(strings.TrimRight(file.Text, "\r\n"), "\n") + 1; format.AdvisedLines > 0 && lines > format.AdvisedLines {
		d.Message = "the file has " + words.Count(lines, "line")
		s.report(diag.Info, "advises at most "+words.Number(format.AdvisedLines), d)
	}
}

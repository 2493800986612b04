package trigger

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "glob-never-matches",
		Aliases:  []string{"T2"},
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A glob in a trigger block or in `paths` can never match.",
		Why: "The skill does not load for the files that its author had in mind. The glob is malformed, is past a limit, fits no path " +
			"(`src//a`, `../a`), or is written in another dialect: with backslashes, `!`, `@(a|b)` or as a regular expression.",
		Help:   `a glob has *, **, ?, [abc], [!abc] and {a,b}, with "/" between folders`,
		Source: dialectDoc,
		Bad:    example(`file_path_globs: ["db/migrations/"]`),
		Good:   example(`file_path_globs: ["db/migrations/**"]`),
		Checks: []rules.Check{rules.Skills.Each(checkMatchable)},
	})
}

func checkMatchable(p *rules.Pass, s *skill.Skill) {
	for _, pattern := range coverage.Patterns(s) {
		_, defect := pattern.Check()
		if defect == nil {
			continue
		}
		verdict := "can never match"
		if defect.OverLimit {
			verdict = "is too large to be used"
		}
		d := diag.Diagnostic{Span: pattern.Span, Message: fmt.Sprintf("the glob %s %s: %s", coverage.QuotePath(pattern.Text), verdict, defect.Reason)}
		if repairs := defect.Repairs; len(repairs) > 0 {
			d.Help = "write " + words.Some(quoteAll(repairs), 5)
			if len(repairs) == 1 && pattern.IsItem {
				d.Fix = diag.Replace(d.Help, pattern.Span, yamlx.AlwaysQuote(repairs[0]))
			}
		}
		p.Report(d)
	}
}

func quoteAll(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = coverage.QuotePath(text)
	}
	return quoted
}

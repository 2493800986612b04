package trigger

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "glob-one-level",
		Family:   family,
		Severity: diag.Info,
		Fix:      rules.UnsafeFix,
		Summary:  "A glob in a trigger block starts with `*/`, which stands for exactly one folder.",
		Why:      "In Python's `fnmatch`, for which such globs are often written, `*` also crosses `/`. Here any depth is written `**/`.",
		Help:     `start the glob with "**/" to match at any depth`,
		Source:   dialectDoc,
		Bad:      example(`file_path_globs: ["*/docs/*.md"]`),
		Good:     example(`file_path_globs: ["**/docs/*.md"]`),
		Checks:   []rules.Check{rules.Skills.Each(checkOneLevel)},
	})
}

func checkOneLevel(p *rules.Pass, s *skill.Skill) {
	for _, pattern := range coverage.Patterns(s) {
		if pattern.InPaths || !strings.HasPrefix(pattern.Text, "*/") {
			continue
		}
		if _, defect := pattern.Check(); defect == nil {
			p.Report(diag.Diagnostic{
				Span: pattern.Span,
				Message: fmt.Sprintf(`"*/" is exactly one folder in %s; %s matches at any depth`,
					coverage.QuotePath(pattern.Text), coverage.QuotePath("*"+pattern.Text)),
				Fix: diag.Replace("match at any depth", pattern.Span, yamlx.AlwaysQuote("*"+pattern.Text)),
			})
		}
	}
}

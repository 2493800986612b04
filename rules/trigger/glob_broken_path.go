package trigger

import (
	"fmt"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "glob-broken-path",
		Aliases:  []string{"C1"},
		Family:   family,
		Severity: diag.Error,
		Summary:  "An absolute glob in a trigger block points at a file or folder that does not exist.",
		Why: "It matches nothing, usually because it was written on another machine. Patterns in temporary folders are exempt. " +
			"A path outside the project is only noted as unchecked, unless `--home` is given; `skilllint scan` checks it.",
		Help:   "correct the path, or make it relative to the project",
		Source: blockDoc,
		Bad:    example(`file_path_globs: ["/home/ada/shop/db/*.sql"]`),
		Good:   example(`file_path_globs: ["db/*.sql"]`),
		Checks: []rules.Check{rules.Skills.Each(checkAbsolutePaths)},
	})
}

func checkAbsolutePaths(p *rules.Pass, s *skill.Skill) {
	for _, pattern := range coverage.Patterns(s) {
		if pattern.InPaths || !globs.IsAbs(pattern.Text) {
			continue
		}
		if _, defect := pattern.Check(); defect != nil {
			continue
		}
		switch base, presence := lookForBase(p, pattern.Text); presence {
		case coverage.Absent:
			p.Reportf(pattern.Span, "the glob %s matches nothing: %s does not exist", coverage.QuotePath(pattern.Text), nameBase(base, pattern.Text))
		case coverage.Unchecked:
			p.Report(diag.Diagnostic{
				Span: pattern.Span, Severity: diag.Info, Help: "run skilllint scan, or pass --home",
				Message: fmt.Sprintf("the glob %s is unchecked: it points outside the project", coverage.QuotePath(pattern.Text)),
			})
		case coverage.Present:
		}
	}
}

func nameBase(base, pattern string) string {
	if base == pattern {
		return "the file"
	}
	return coverage.QuotePath(base)
}

// lookForBase finds whether the file that an absolute glob names exists, or the
// folder that it searches. With braces, any one alternative is enough.
func lookForBase(p *rules.Pass, pattern string) (base string, presence coverage.Presence) {
	alternatives, _ := globs.Expand(pattern) // the pattern has been parsed
	for _, alternative := range alternatives {
		g, err := globs.Parse(alternative)
		if err != nil {
			return "", coverage.Present
		}
		var isLiteral bool
		if base, isLiteral = g.Base(); base == "/" || !isLiteral && isTemporary(alternative) {
			return base, coverage.Present
		}
		if found := coverage.Look(p.Env, p.Root, expandHome(base, p.Home)); found != coverage.Absent {
			return base, found
		}
	}
	return base, coverage.Absent
}

// isTemporary reports a place whose folders come and go.
func isTemporary(pattern string) bool {
	return strings.HasPrefix(pattern, "/tmp/") || strings.HasPrefix(pattern, "/var/folders/") || strings.Contains(pattern, "/T/")
}

func expandHome(file, home string) string {
	switch rest, fromHome := strings.CutPrefix(file, "~/"); {
	case !fromHome:
		return file
	case home == "":
		return ""
	default:
		return path.Join(home, rest)
	}
}

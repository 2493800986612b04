package rulecases

import (
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

// Silent is the severity of no finding.
const Silent diag.Severity = 0

// Texts lists texts by the greatest severity that each should raise.
type Texts map[diag.Severity][]string

// Expect lints the example that build makes of each text, with a rule or a family.
// Its Markdown must give the same with CRLF.
func Expect(t *testing.T, name string, build func(text string) rules.Example, texts Texts) {
	t.Helper()
	for want, list := range texts {
		for _, text := range list {
			example := build(text)
			for ending, example := range map[string]rules.Example{"LF": example, "CRLF": savedOnWindows(example)} {
				found, got := ruletest.Lint(t, name, example), Silent
				for _, finding := range found {
					got = max(got, finding.Severity)
				}
				if got != want {
					t.Errorf("%.200q with %s: want severity %d, got %q", text, ending, want, ruletest.Lines(found))
				}
			}
		}
	}
}

// savedOnWindows leaves scripts alone, in which CRLF is a fault.
func savedOnWindows(example rules.Example) rules.Example {
	example.Files = slices.Clone(example.Files)
	for i, file := range example.Files {
		if strings.HasSuffix(file.Path, ".md") && !strings.Contains(file.Text, "\r") {
			example.Files[i].Text = strings.ReplaceAll(file.Text, "\n", "\r\n")
		}
	}
	return example
}

package rulecases

import (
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
func Expect(t *testing.T, name string, build func(text string) rules.Example, texts Texts) {
	t.Helper()
	for want, list := range texts {
		for _, text := range list {
			found, got := ruletest.Lint(t, name, build(text)), Silent
			for _, finding := range found {
				got = max(got, finding.Severity)
			}
			if got != want {
				t.Errorf("%.200q: want severity %d, got %q", text, want, ruletest.Lines(found))
			}
		}
	}
}

// Package rulecases runs tables of small inputs through a family of rules.
package rulecases

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/ruletest"
)

// Check lints the example made from each key of cases. The value lists the
// findings as "line severity rule", separated by commas.
func Check(t *testing.T, family string, example func(string) rules.Example, cases map[string]string) {
	t.Helper()
	for input, want := range cases {
		findings := ruletest.Lint(t, family, example(input))
		got := make([]string, len(findings))
		for i, finding := range findings {
			got[i] = fmt.Sprintf("%d %s %s", finding.Line, finding.Severity, finding.Rule)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%.200q gives %q, want %q", input, ruletest.Lines(findings), want)
		}
	}
}

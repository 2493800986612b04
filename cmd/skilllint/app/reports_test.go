package app

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

// located is what these tests need of a finding.
type located struct {
	Rule, Severity, Path, Message string
	Line                          int
}

func (f located) isAdvice() bool { return f.Severity == "info" }

func lintLocated(t *testing.T, dir string, args ...string) []located {
	t.Helper()
	return decodeOutput[struct{ Findings []located }](t, runIn(t, dir, append(args, "--json", ".")...)).Findings
}

// Each case is modelled on a public bug report. A row wants a finding at a place
// (line 0 is anywhere in the file), or no error or warning in the whole case.
func TestCasesFromBugReports(t *testing.T) {
	folder := testenv.Module("fixtures", "reports")
	for _, row := range strings.Split(strings.TrimSpace(testenv.Read(t, folder, "expected.tsv")), "\n")[1:] {
		cells := strings.Split(row, "\t")
		name, target, expect, file, why := cells[0], cells[1], cells[2], cells[3], cells[5]
		line, err := strconv.Atoi(cells[4])
		testenv.Must(t, err)
		t.Run(name+"/"+target, func(t *testing.T) {
			dir := folder + "/" + name
			findings := lintLocated(t, dir, "--target", target, "--project", dir)
			holds := !slices.ContainsFunc(findings, func(f located) bool { return !f.isAdvice() })
			if expect == "flag" {
				holds = slices.ContainsFunc(findings, func(f located) bool {
					return f.Path == file && (line == 0 || f.Line == line) && f.isAdvice() == strings.Contains(why, "advice")
				})
			}
			if !holds {
				t.Errorf("want %s at %s:%d. %s\ngot %+v", expect, file, line, why, findings)
			}
		})
	}
}

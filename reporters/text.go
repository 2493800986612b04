package reporters

import (
	"bufio"
	"fmt"
	"io"

	"github.com/skilllint/skilllint/internal/term"
)

// Text writes one finding a line, as problem matchers and editors read it:
//
//	path:line:column: severity: message [rule]
//
// It leaves out the [Report.Summary], which is not a finding.
func Text(w io.Writer, report *Report) error {
	out := bufio.NewWriter(w)
	for _, f := range report.shown() {
		fmt.Fprintf(out, "%s:%d:%d: %s: %s [%s]\n", term.Clean(f.Path), f.Line, f.Column, f.Severity, term.Clean(f.Message), f.Rule)
	}
	return out.Flush()
}

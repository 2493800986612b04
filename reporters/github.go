package reporters

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/rules/diag"
)

var (
	githubLevels   = [...]string{diag.Info: "notice", diag.Warning: "warning", diag.Error: "error"}
	githubMessage  = strings.NewReplacer("%", "%25")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// GitHub writes workflow commands, which GitHub Actions shows as annotations.
func GitHub(w io.Writer, report *Report) error {
	out, files := bufio.NewWriter(w), report.files()
	for _, f := range report.shown() {
		fmt.Fprintf(out, "::%s file=%s,line=%d,endLine=%d,", githubLevels[f.Severity], githubProperty.Replace(term.Clean(files.fromRoot(f.File))), f.Line, f.EndLine)
		if f.Line == f.EndLine { // columns are refused on a range of lines
			fmt.Fprintf(out, "col=%d,endColumn=%d,", f.Column, f.EndColumn)
		}
		fmt.Fprintf(out, "title=%s::%s%%0Ahelp: %s\n", f.Rule, githubMessage.Replace(term.Clean(f.Message)), githubMessage.Replace(term.Clean(f.Help)))
	}
	return out.Flush()
}

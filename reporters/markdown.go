package reporters

import (
	"bufio"
	"fmt"
	"io"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

// maxMarkdownRows keeps a report within the 1 MiB of a job summary.
const maxMarkdownRows = 1000

// Markdown writes a summary and a table, for a job summary or a comment.
func Markdown(w io.Writer, report *Report) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "## skilllint\n\n%s\n", report.Summary())
	shown := report.shown()
	if len(shown) > 0 {
		fmt.Fprint(out, "\n| Place | Severity | Finding | Rule |\n|---|---|---|---|\n")
	}
	for _, f := range mostSevere(shown, maxMarkdownRows) {
		fmt.Fprintf(out, "| %s:%d | %s | %s | `%s` |\n", term.Markdown(f.Path), f.Line, f.Severity, term.Markdown(f.Message), f.Rule)
	}
	if left := len(shown) - maxMarkdownRows; left > 0 {
		fmt.Fprintf(out, "\nNot shown: %s.\n", words.Count(left, "more finding"))
	}
	return out.Flush()
}

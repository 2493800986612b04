package reporters

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// excerptWidth is the most columns of a source line that are shown.
const excerptWidth = 90

// Terminal writes findings for a person: grouped by file, with the source line,
// a caret and the help. It uses colour when w is a terminal that allows it.
func Terminal(w io.Writer, report *Report) error {
	out, style, files := bufio.NewWriter(w), term.StyleFor(w), report.files()
	shown := report.shown()
	concealed := report.concealedLines()
	for i, f := range shown {
		if i == 0 || shown[i-1].Path != f.Path {
			fmt.Fprintln(out, style.Bold(term.Clean(f.Path)))
		}
		paint := painter(style, f.Severity)
		fmt.Fprintf(out, "  %s %s %s %s\n", style.Dim(fmt.Sprintf("%d:%d", f.Line, f.Column)), paint(f.Severity.String()+":"),
			term.Clean(f.Message), style.Dim("["+f.Rule+"]"))
		if text, indent, width := excerpt(files.read(f.File), f.Span); text != "" && !concealed[fileLine{f.File, f.Line}] {
			number := strconv.Itoa(f.Line)
			fmt.Fprintf(out, "    %s %s\n", style.Dim(number+" |"), text)
			fmt.Fprintf(out, "    %s %s%s\n", style.Dim(strings.Repeat(" ", len(number))+" |"), strings.Repeat(" ", indent), paint(strings.Repeat("^", width)))
		}
		for _, related := range f.Related {
			fmt.Fprintf(out, "    %s %s:%d: %s\n", style.Dim("see:"), term.Clean(related.Path), related.Line, term.Clean(related.Message))
		}
		fmt.Fprintf(out, "    %s %s\n", style.Dim("help:"), term.Clean(f.Help))
		if f.Fix != nil {
			fmt.Fprintf(out, "    %s %s (%s)\n", style.Dim("fix:"), term.Clean(f.Fix.Title), fixFlag(f.Fix))
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}

type fileLine struct {
	file string
	line int
}

// concealedLines are those on which a rule found something not to be printed.
func (r *Report) concealedLines() map[fileLine]bool {
	conceals, lines := map[string]bool{}, map[fileLine]bool{}
	for _, rule := range r.Rules {
		conceals[rule.ID] = rule.Conceal
	}
	for _, f := range r.Findings {
		for line := f.Line; conceals[f.Rule] && line <= f.EndLine; line++ {
			lines[fileLine{f.File, line}] = true
		}
	}
	return lines
}

func fixFlag(fix *diag.Fix) string {
	if fix.Safe {
		return "--fix"
	}
	return "--unsafe-fixes"
}

func painter(style term.Style, severity diag.Severity) func(string) string {
	return [...]func(string) string{diag.Info: style.Cyan, diag.Warning: style.Yellow, diag.Error: style.Red}[severity]
}

// excerpt returns the part of the span's first line that fits, and the columns
// before and under the span.
func excerpt(file *source.File, span source.Span) (text string, indent, width int) {
	if span.Start > len(file.Text) {
		return "", 0, 0
	}
	const context = excerptWidth / 2
	line := file.LineAt(span.Start)
	start := min(span.Start, line.End)
	from, lead := line.Start, ""
	if start-from > context {
		from, lead = start-context, "…"
		for from < start && !utf8.RuneStart(file.Text[from]) {
			from++
		}
	}
	to := min(line.End, start+excerptWidth*utf8.UTFMax)
	indent = term.Width(lead + term.Clean(file.Text[from:start]))
	text = term.Truncate(lead+term.Clean(file.Text[from:to]), excerptWidth)
	width = term.Width(term.Clean(file.Text[start:max(start, min(span.End, to))]))
	return strings.TrimRight(text, " "), indent, max(1, min(width, term.Width(text)-indent))
}

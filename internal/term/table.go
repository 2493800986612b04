package term

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Width returns the columns that text takes up, not counting a [Style]'s codes.
func Width(text string) int {
	width := 0
	for text != "" {
		var visible string
		visible, text, _ = strings.Cut(text, "\x1b[")
		_, text, _ = strings.Cut(text, "m")
		width += uniseg.StringWidth(visible)
	}
	return width
}

// Truncate cuts unstyled text to at most width columns, ending in an ellipsis.
func Truncate(text string, width int) string {
	if Width(text) <= width {
		return text
	}
	rest, used := text, 0
	for {
		_, after, columns, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		if used += columns; used >= width || rest == "" {
			return text[:len(text)-len(rest)] + "…"
		}
		rest = after
	}
}

// Table aligns rows in columns, two spaces apart. Cells may be styled, and must
// already be [Clean].
func Table(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for column, cell := range row {
			if column == len(widths) {
				widths = append(widths, 0)
			}
			widths[column] = max(widths[column], Width(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		var line strings.Builder
		for column, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[column]-Width(cell)+2))
		}
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return out.String()
}

var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "@", "&#64;",
)

// Markdown is [Clean] for Markdown output, also inside a table cell.
func Markdown(text string) string { return markdownEscaper.Replace(Clean(text)) }

package term

import (
	"io"
	"os"

	xterm "golang.org/x/term"
)

// Style colours text. The zero value leaves it plain.
type Style struct {
	Colour bool
}

// IsTerminal reports whether w is a terminal.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && xterm.IsTerminal(int(file.Fd()))
}

// Columns returns the width of the terminal, or 0 when w is none.
func Columns(w io.Writer) int {
	if file, ok := w.(*os.File); ok {
		if columns, _, err := xterm.GetSize(int(file.Fd())); err == nil {
			return columns
		}
	}
	return 0
}

// StyleFor colours only a terminal, and honours NO_COLOR.
func StyleFor(w io.Writer) Style {
	return Style{Colour: IsTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// Bold marks headings and names.
func (s Style) Bold(text string) string { return s.wrap("1", text) }

// Dim marks detail.
func (s Style) Dim(text string) string { return s.wrap("2", text) }

// Red marks errors.
func (s Style) Red(text string) string { return s.wrap("31", text) }

// Green marks what is sound.
func (s Style) Green(text string) string { return s.wrap("32", text) }

// Yellow marks warnings.
func (s Style) Yellow(text string) string { return s.wrap("33", text) }

// Cyan marks advice.
func (s Style) Cyan(text string) string { return s.wrap("36", text) }

func (s Style) wrap(code, text string) string {
	if !s.Colour || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

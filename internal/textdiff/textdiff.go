// Package textdiff shows the difference between two versions of a file.
package textdiff

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
)

// Unified returns a diff that "git apply" takes. Control characters are shown
// as escapes, so the rare diff that has any can be read but not applied.
func Unified(name string, before, after []byte) string {
	name = term.Clean(name)
	old, fixed := source.New(name, before), source.New(name, after)
	if !old.Encoding.IsUTF16() {
		return printable(udiff.Unified("a/"+name, "b/"+name, string(before), string(after)))
	}
	note := ""
	if old.Encoding != fixed.Encoding {
		note = name + ": stored as " + fixed.Encoding.String() + " instead of " + old.Encoding.String() + "\n"
	}
	return note + printable(udiff.Unified("a/"+name, "b/"+name, old.Text, fixed.Text))
}

// printable keeps CRLF and a line's leading byte order mark, which do no harm.
func printable(diff string) string {
	var out strings.Builder
	for line := range strings.Lines(diff) {
		text := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		rest := text[min(1, len(text)):]
		rest = strings.TrimPrefix(rest, "\uFEFF")
		out.WriteString(text[:len(text)-len(rest)] + term.CleanLines(rest) + line[len(text):])
	}
	return out.String()
}

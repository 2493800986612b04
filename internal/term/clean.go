// Package term writes for terminals and logs: safe text, colour and columns.
package term

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean makes text from a document safe to print on one line. Control,
// direction-changing and hidden characters become visible escapes, as does the
// start of anything that a CI runner would take for a command.
func Clean(text string) string {
	if isPlain(text) {
		return text
	}
	var out strings.Builder
	previous := ' '
	for offset, r := range text {
		rest := text[offset:]
		switch {
		case r == utf8.RuneError && !strings.HasPrefix(rest, "\uFFFD"):
			fmt.Fprintf(&out, `\x%02x`, text[offset])
		case r == '\n':
			out.WriteString(`\n`)
		case r == '\r':
			out.WriteString(`\r`)
		case r == '\t':
			out.WriteByte(' ')
		case opensCommand(previous, rest), r < utf8.RuneSelf && unicode.IsControl(r):
			fmt.Fprintf(&out, `\x%02x`, r)
		case isHidden(r):
			fmt.Fprintf(&out, `\u{%x}`, r)
		default:
			out.WriteRune(r)
		}
		previous = r
	}
	return out.String()
}

func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return !strings.Contains(text, "::") && !strings.Contains(text, "##")
}

// opensCommand finds "::name" and the older "##[name", but not "std::vector".
func opensCommand(previous rune, rest string) bool {
	if strings.HasPrefix(rest, "::") {
		return !unicode.IsLetter(previous) && !unicode.IsDigit(previous)
	}
	return strings.HasPrefix(rest, "##[") || strings.HasPrefix(rest, "##vso[")
}

// isHidden leaves the joiners alone; emoji and several scripts need them.
func isHidden(r rune) bool {
	return r != '\u200c' && r != '\u200d' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// CleanLines is [Clean] for text whose line feeds and tabs must stay.
func CleanLines(text string) string {
	var out strings.Builder
	for text != "" {
		end := strings.IndexAny(text, "\n\t")
		if end < 0 {
			return out.String() + Clean(text)
		}
		out.WriteString(Clean(text[:end]) + text[end:end+1])
		text = text[end+1:]
	}
	return out.String()
}

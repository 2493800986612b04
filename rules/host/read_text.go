package host

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// collapse turns each run of white space into one space, and trims the ends.
func collapse(text string) string {
	for i, r := range text {
		if r == ' ' && (i == 0 || i == len(text)-1 || text[i+1] == ' ') || r != ' ' && unicode.IsSpace(r) {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return text
}

const excerptLength = 40

// excerpt quotes the start of text for a message.
func excerpt(text string) string {
	if runes := []rune(collapse(text)); len(runes) > excerptLength {
		return strconv.Quote(string(runes[:excerptLength]) + "…")
	}
	return strconv.Quote(collapse(text))
}

func excerptOfEnd(text string) string {
	if runes := []rune(collapse(text)); len(runes) > excerptLength {
		return strconv.Quote("…" + string(runes[len(runes)-excerptLength:]))
	}
	return excerpt(text)
}

// decoded replaces bytes that are not UTF-8 as JavaScript does: one U+FFFD for
// each longest run that could have begun a character.
func decoded(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		for r == utf8.RuneError && size < len(text) && !utf8.FullRuneInString(text[:size+1]) {
			size++
		}
		out.WriteRune(r)
		text = text[size:]
	}
	return out.String()
}

// unquoted strips one pair of matching quotes, with no regard to escapes.
func unquoted(text string) string {
	if len(text) >= 2 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		return text[1 : len(text)-1]
	}
	return text
}

// isWord reports whether text is not empty and has only ASCII letters and the
// characters in more.
func isWord(text, more string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && !strings.ContainsRune(more, r)
	})
}

const (
	digits    = "0123456789"
	keyExtras = digits + "_-"
)

func trimIndent(line string) string { return strings.TrimLeft(line, " \t") }

// isYes reports whether text is one of the words that hosts take for true.
func isYes(text string) bool {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on", "1":
		return true
	}
	return false
}

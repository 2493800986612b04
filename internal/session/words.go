package session

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func firstChars(text string, count int) string {
	for offset := range text {
		if count--; count < 0 {
			return text[:offset]
		}
	}
	return text
}

// isMachineText tells what the host files under the user's name.
func isMachineText(text string) bool {
	return slices.ContainsFunc([]string{"<local-command-", "<bash-", "<task-notification>", "[Request interrupted by user"},
		func(mark string) bool { return strings.HasPrefix(text, mark) })
}

func commandNames(prompt string) []string {
	var names []string
	for _, tagged := range strings.Split(prompt, "<command-name>")[1:] {
		if name, _, closed := strings.Cut(tagged, "</command-name>"); closed {
			names = append(names, strings.TrimPrefix(strings.TrimSpace(name), "/"))
		}
	}
	return names
}

func isCorrection(text string) bool {
	const maxChars = 50
	if utf8.RuneCountInString(text) >= maxChars {
		return false
	}
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"no", "wrong", "redo", "incorrect", "mistake"}, func(word string) bool { return hasWord(text, word) }) ||
		slices.ContainsFunc([]string{"아니", "틀렸", "틀린", "잘못", "다시해"}, func(word string) bool { return strings.Contains(text, word) })
}

// hasWord reports whether word occurs with no ASCII letter, digit or "_" beside it.
func hasWord(text, word string) bool {
	isWordByte := func(at int) bool {
		if at < 0 || at >= len(text) {
			return false
		}
		c := text[at]
		return c == '_' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
	}
	for from := 0; from < len(text); from++ {
		index := strings.Index(text[from:], word)
		if index < 0 {
			break
		}
		if from += index; !isWordByte(from-1) && !isWordByte(from+len(word)) {
			return true
		}
	}
	return false
}

// Package textscan has the literal searches that let rules read every byte of a
// skill cheaply. Context is taken in bounded windows, so that a file of one
// enormous line costs no more than any other.
package textscan

import (
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Each yields the offset of every occurrence of word in text.
func Each(text, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; {
			at := Index(text[from:], word)
			if at < 0 || !yield(from+at) {
				return
			}
			from += at + len(word)
		}
	}
}

// window is more than any sentence needs.
const window = 240

// Before returns the nearer part of the line before offset.
func Before(text string, offset int) string {
	before := text[max(0, offset-window):offset]
	for i := len(before) - 1; i >= 0; i-- {
		if before[i] == '\n' || before[i] == '\r' {
			return before[i+1:]
		}
	}
	return before
}

// After returns the nearer part of the line from offset on.
func After(text string, offset int) string {
	after := text[offset:min(len(text), offset+window)]
	for i := range len(after) {
		if after[i] == '\n' || after[i] == '\r' {
			return after[:i]
		}
	}
	return after
}

// Around returns the nearer part of the line that holds offset, in lower case.
func Around(text string, offset int) string {
	return strings.ToLower(text[offset-len(Before(text, offset)) : offset+len(After(text, offset))])
}

// ContainsAny reports whether text holds one of the phrases.
func ContainsAny(text string, phrases ...string) bool {
	for _, phrase := range phrases {
		if Index(text, phrase) >= 0 {
			return true
		}
	}
	return false
}

// HasAnyPrefix reports whether text starts with one of the phrases.
func HasAnyPrefix(text string, phrases ...string) bool {
	for _, phrase := range phrases {
		if strings.HasPrefix(text, phrase) {
			return true
		}
	}
	return false
}

// IsASCII reports whether text has no character of several bytes.
func IsASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

// IsCapitals reports whether text has a capital letter and no small one.
func IsCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

// Words returns the runs of letters and digits in text.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// InList reports whether word is in a list that has a space on each side of
// every entry. Such a constant costs nothing at start-up, unlike a map.
func InList(list, word string) bool {
	if word == "" || strings.IndexByte(word, ' ') >= 0 {
		return false
	}
	for at := range Each(list, word) {
		if at > 0 && list[at-1] == ' ' && strings.HasPrefix(list[at+len(word):], " ") {
			return true
		}
	}
	return false
}

// Set returns the test of [InList] for a long list that is asked often.
func Set(list string) func(word string) bool {
	words := sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(list) {
			set[word] = true
		}
		return set
	})
	return func(word string) bool { return words()[word] }
}

// WordBytesAnd returns a table of the ASCII letters and digits, and of more.
func WordBytesAnd(more string) (table [256]bool) {
	for _, b := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" + more) {
		table[b] = true
	}
	return table
}

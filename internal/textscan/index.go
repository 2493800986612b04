package textscan

import "strings"

// frequency ranks the bytes that fill most Markdown; it is 0 for the rest.
var frequency = func() (ranks [256]uint8) {
	for i, b := range []byte("x\":kwv,/|b.y*`fghmup\ndc-lsrnoiate ") {
		ranks[b] = uint8(i + 1)
	}
	return ranks
}()

// Index is [strings.Index] for long texts. It looks for the word's two rarest
// bytes together rather than for its first, which prose is often full of.
func Index(text, word string) int {
	const short = 128
	if len(text) < short || len(word) < 2 {
		return strings.Index(text, word)
	}
	first, second := rarestTwo(word)
	for from := 0; ; from++ {
		from += first
		from += skipToPair(text[from:], word[first], word[second], second-first) - first
		switch {
		case len(text)-from < len(word):
			return -1
		case text[from:from+len(word)] == word:
			return from
		}
	}
}

// rarestTwo returns the places of two bytes, the earlier first.
func rarestTwo(word string) (first, second int) {
	rarest, next := 0, len(word)-1
	for i := range len(word) {
		if frequency[word[i]] < frequency[word[rarest]] {
			rarest, next = i, rarest
		} else if i != rarest && frequency[word[i]] < frequency[word[next]] {
			next = i
		}
	}
	return min(rarest, next), max(rarest, next)
}

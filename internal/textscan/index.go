package textscan

import "strings"

// commonFirst holds the bytes that fill most Markdown, the most frequent first.
const commonFirst = " etaionrsl-cd\npumhgf`*y.b|/,vwk:\"x"

// Index is [strings.Index] for long texts. It looks for the word's rarest byte
// rather than its first, which makes it several times faster on prose.
func Index(text, word string) int {
	const short = 256
	if len(text) < short || len(word) < 2 {
		return strings.Index(text, word)
	}
	rare := rarestIn(word)
	for from, misses := 0, 0; ; misses++ {
		// Where the byte is not rare after all, the library does better.
		if misses > 8+from/16 {
			if at := strings.Index(text[from:], word); at >= 0 {
				return from + at
			}
			return -1
		}
		if len(text)-from < len(word) {
			return -1
		}
		at := strings.IndexByte(text[from+rare:], word[rare])
		if at < 0 {
			return -1
		}
		if from += at; strings.HasPrefix(text[from:], word) {
			return from
		}
		from++
	}
}

func rarestIn(word string) (rarest int) {
	best := -1
	for i := range len(word) {
		rank := strings.IndexByte(commonFirst, word[i])
		if rank < 0 {
			return i
		}
		if rank > best {
			rarest, best = i, rank
		}
	}
	return rarest
}

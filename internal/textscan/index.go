package textscan

import (
	"math/bits"
	"strings"
)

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
		if misses > 4+from/128 {
			return indexByPairs(text, from, word, rare)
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

// indexByPairs is for a byte that is not rare after all. It tests eight places
// at a time for that byte and one more of the word's.
func indexByPairs(text string, from int, word string, first int) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	second := len(word) - 1
	if first == second {
		second = 0
	}
	wantFirst, wantSecond := ones*uint64(word[first]), ones*uint64(word[second])
	for ; from+len(word)+8 <= len(text); from += 8 {
		differing := (eightAt(text, from+first) ^ wantFirst) | (eightAt(text, from+second) ^ wantSecond)
		for equal := (differing - ones) &^ differing & highs; equal != 0; equal &= equal - 1 {
			if at := from + bits.TrailingZeros64(equal)/8; strings.HasPrefix(text[at:], word) {
				return at
			}
		}
	}
	if at := strings.Index(text[from:], word); at >= 0 {
		return from + at
	}
	return -1
}

// eightAt compiles to one load.
func eightAt(text string, offset int) uint64 {
	b := text[offset : offset+8]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 | uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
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

package search

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// splitter cuts text into words: lower-cased runs of letters and digits.
// Korean, Chinese and Japanese give overlapping pairs of characters, which
// needs no dictionary and survives attached particles.
type splitter struct {
	// singles adds each CJK character on its own, so that a query of one
	// character finds it.
	singles bool
	buffer  []byte
}

// each calls emit with a slice that is valid only during the call.
func (s *splitter) each(text string, emit func(word []byte)) {
	for i := 0; i < len(text); {
		s.buffer = s.buffer[:0]
		start, ascii := i, true
		for ; i < len(text); i++ {
			c := text[i]
			if lower := c | 0x20; 'a' <= lower && lower <= 'z' || '0' <= c && c <= '9' {
				s.buffer = append(s.buffer, lower)
			} else if c >= utf8.RuneSelf {
				ascii = false
			} else {
				break
			}
		}
		switch {
		case i == start:
			i++
		case ascii:
			emit(s.buffer)
		default:
			s.eachUnicode(text[start:i], emit)
		}
	}
}

func (s *splitter) eachUnicode(run string, emit func(word []byte)) {
	// NFKC joins decomposed Hangul and accents, and narrows full-width forms.
	text := append(s.buffer[:0], strings.ToLower(norm.NFKC.String(run))...)
	s.buffer = text
	for start := 0; start < len(text); {
		first, size := utf8.DecodeRune(text[start:])
		end, kind := start+size, scriptOf(first)
		for end < len(text) {
			next, size := utf8.DecodeRune(text[end:])
			if scriptOf(next) != kind {
				break
			}
			end += size
		}
		switch kind {
		case spaced:
			emit(text[start:end])
		case unspaced:
			s.eachPair(text[start:end], emit)
		case separator:
		}
		start = end
	}
}

func (s *splitter) eachPair(run []byte, emit func(word []byte)) {
	for start := 0; start < len(run); {
		_, first := utf8.DecodeRune(run[start:])
		_, second := utf8.DecodeRune(run[start+first:])
		if s.singles || first == len(run) {
			emit(run[start : start+first])
		}
		if second > 0 {
			emit(run[start : start+first+second])
		}
		start += first
	}
}

type script uint8

const (
	separator script = iota
	spaced
	unspaced
)

func scriptOf(r rune) script {
	switch {
	case 0x4E00 <= r && r <= 0x9FFF, 0xAC00 <= r && r <= 0xD7A3, r == 'ー':
		return unspaced
	case unicode.Is(unicode.Variation_Selector, r), !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
		return separator
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai):
		return unspaced
	}
	return spaced
}

func words(text string) []string {
	var all []string
	new(splitter).each(text, func(word []byte) { all = append(all, string(word)) })
	return all
}

func isUnspaced(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return first >= utf8.RuneSelf && scriptOf(first) == unspaced
}

// contentWords drops the stop words, unless nothing else is left.
func contentWords(all []string) []string {
	var content []string
	for _, word := range all {
		if !stopWords()[word] {
			content = append(content, word)
		}
	}
	if len(content) == 0 {
		return all
	}
	return content
}

// stem reduces an English word to what its forms share. It never changes the
// first two bytes, which [Matcher] relies on to pass over most words.
func stem(word string) string {
	const longestWord = 40
	if len(word) <= 2 || len(word) > longestWord || word[0] >= utf8.RuneSelf {
		return word
	}
	stemmed := english.Stem(americanise(word), true)
	// Snowball keeps the plural of acronyms ("pdfs"), and parts "analysis"
	// from "analyze".
	if n := len(stemmed); n > 2 && stemmed[n-1] == 's' && !strings.ContainsAny(stemmed[:n-2], "aeiouy") && !strings.Contains("aiusy", stemmed[n-2:n-1]) {
		stemmed = stemmed[:n-1]
	}
	for _, root := range [...]string{"analy", "diagnos", "hypothes", "synthes", "summar", "priorit", "criteri"} {
		if strings.HasPrefix(stemmed, root) && stemmed != "analyt" {
			return root
		}
	}
	if !strings.HasPrefix(stemmed, word[:2]) {
		return word
	}
	return stemmed
}

func americanise(word string) string {
	const shortestRoot = 4 // spares "raise" and "hour"
	for _, ending := range [...][2]string{{"isation", "ization"}, {"ising", "izing"}, {"ised", "ized"}, {"ises", "izes"}, {"ise", "ize"}, {"our", "or"}, {"ours", "ors"}} {
		if root, ok := strings.CutSuffix(word, ending[0]); ok && len(root) >= shortestRoot {
			return root + ending[1]
		}
	}
	return word
}

// stopWords are function words, the pieces of contractions, and the words with
// which any request opens.
var stopWords = sync.OnceValue(func() map[string]bool {
	const list = `a about actually again all already also am an and any anything are aren as at be because been being both but by
		can cannot could couldn d did didn do does doesn doing don each else even ever few for from get gets getting give got
		had has hasn have haven having he help her here him his how i if in into is isn it its itself just let like ll m may me
		might more most much must my myself need needs no nor not now of off on once only onto or other our ours ourselves out
		over own please re really s same shall she should shouldn so some something still such t tell than that the their theirs
		them then there these they thing things this those through to too up us ve very want wants was wasn we were weren what
		when where whether which while who whom whose why will with won would wouldn yet you your yours`
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
})

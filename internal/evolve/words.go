package evolve

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// normalise makes text NFC and lower case, with "-", "_" and spaces alike.
func normalise(text string) string {
	isGap := func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(norm.NFC.String(text)), isGap), " ")
}

func isNotWord(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

func isCJK(r rune) bool {
	return r > unicode.MaxLatin1 && (r == 'ー' || unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// endsWord is also true of CJK, whose particles join a Latin word: "codex에서".
func endsWord(r rune) bool { return isNotWord(r) || isCJK(r) }

// mentions reports whether a normalised text holds a term as whole words. An
// end of the term in a CJK script needs no boundary.
func mentions(text, term string) bool {
	first, size := utf8.DecodeRuneInString(term)
	last, _ := utf8.DecodeLastRuneInString(term)
	if term == "" || isCJK(first) && size == len(term) {
		return false
	}
	for from := 0; ; from += size {
		index := strings.Index(text[from:], term)
		if index < 0 {
			return false
		}
		from += index
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		after, _ := utf8.DecodeRuneInString(text[from+len(term):])
		if (endsWord(before) || isCJK(first)) && (endsWord(after) || isCJK(last)) {
			return true
		}
	}
}

// indexKeys returns the words and CJK characters of text. A text that mentions
// a term has all of the term's.
func indexKeys(text string) []string {
	keys := strings.FieldsFunc(text, endsWord)
	for _, r := range text {
		if isCJK(r) {
			keys = append(keys, string(r))
		}
	}
	return keys
}

// firstSentence ends at a full stop outside code, and drops bold marks.
func firstSentence(text string) string {
	var sentence strings.Builder
	inCode := false
	for rest := text; rest != ""; {
		if !inCode && strings.HasPrefix(rest, "**") && !strings.HasPrefix(rest, "**/") {
			rest = rest[2:]
			continue
		}
		r, size := utf8.DecodeRuneInString(rest)
		sentence.WriteRune(r)
		rest, inCode = rest[size:], inCode != (r == '`')
		isStop := strings.ContainsRune(".!?", r) && (strings.HasPrefix(rest, " ") || strings.HasPrefix(rest, "** ")) && !endsInAbbreviation(sentence.String())
		if !inCode && (isStop || strings.ContainsRune("。！？", r)) {
			break
		}
	}
	return strings.TrimSpace(sentence.String())
}

func endsInAbbreviation(text string) bool {
	switch strings.ToLower(text[strings.LastIndexAny(text, " (")+1:]) {
	case "e.g.", "i.e.", "vs.", "cf.", "etc.", "approx.":
		return true
	}
	return false
}

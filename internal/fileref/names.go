package fileref

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// maxPathBytes is far above any path that people write.
const maxPathBytes = 400

// Names yields every word within a span that has the shape of a path or a file
// name, wherever it stands: in prose, in code or in a link. It needs no parse,
// and says nothing of whether the word means a file of the skill.
func Names(file *source.File, within source.Span) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		text := file.Text[:within.End]
		dot, slash := -1, -1
		for from := within.Start; ; {
			if dot < from {
				dot = indexFrom(text, from, '.')
			}
			if slash < from {
				slash = indexFrom(text, from, '/')
			}
			mark := min(dot, slash)
			if mark == len(text) {
				return
			}
			if mark == dot && (mark+1 == len(text) || !isPathByte(text[mark+1])) {
				from = mark + 1
				continue
			}
			word := wordAround(text, from, mark)
			from = max(word.End, mark+1)
			if span, ok := pathIn(text, within.Start, word); ok && !yield(newRef(text, span)) {
				return
			}
		}
	}
}

func indexFrom(text string, from int, b byte) int {
	if at := strings.IndexByte(text[from:], b); at >= 0 {
		return from + at
	}
	return len(text)
}

func isAlphanumeric(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' }

var pathBytes = textscan.WordBytesAnd(`/.-_\~%+`)

func isPathByte(b byte) bool { return pathBytes[b] }

// wordAround returns the run of path characters that holds mark. Chinese and
// Japanese put no space around a path, so after an extension or a finished
// ASCII name the first other letter ends it.
func wordAround(text string, floor, mark int) source.Span {
	start, end := mark, mark
	for start > floor {
		if b := text[start-1]; isPathByte(b) {
			start--
		} else if b < utf8.RuneSelf {
			break
		} else if r, size := utf8.DecodeLastRuneInString(text[floor:start]); isNameRune(r) {
			start -= size
		} else {
			break
		}
	}
	for inExtension := false; end < len(text); {
		if b := text[end]; isPathByte(b) {
			inExtension = b == '.' || inExtension && b != '/'
			end++
		} else if r, size := utf8.DecodeRuneInString(text[end:]); b >= utf8.RuneSelf && !inExtension && isNameRune(r) {
			end += size
		} else {
			break
		}
	}
	return source.Span{Start: start, End: end}
}

func isNameRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// pathIn narrows a word to the path in it, and widens that by its variable.
func pathIn(text string, floor int, word source.Span) (source.Span, bool) {
	written := text[word.Start:word.End]
	for last := len(written) - 1; last >= 0 && (written[last] == '.' || written[last] == '_' || written[last] == '\\'); last-- {
		written = written[:last]
	}
	if len(written) < 3 || len(written) > maxPathBytes || strings.HasPrefix(written, "//") {
		return word, false
	}
	if strings.IndexByte(written, '/') < 0 && !HasFileExtension(written) {
		return word, false
	}
	word.End = word.Start + len(written)
	if written[0] == '_' && word.End < len(text) && text[word.End] == '_' {
		word.Start += len(written) - len(strings.TrimLeft(written, "_")) // emphasis
	}
	if word.Start == floor || text[word.Start-1] != '`' {
		word.Start += unspacedProse(text[word.Start:word.End])
	}
	word.Start -= variableBefore(text[max(floor, word.Start-60):word.Start], text[word.Start])
	return word, true
}

// unspacedProse returns the length of the Chinese or Japanese words that run
// into the ASCII folder name at the start of a path.
func unspacedProse(written string) int {
	folder, _, found := strings.Cut(written, "/")
	if !found || textscan.IsASCII(folder) {
		return 0
	}
	last := strings.LastIndexFunc(folder, func(r rune) bool { return r >= 0x2E80 })
	if last < 0 {
		return 0
	}
	if _, size := utf8.DecodeRuneInString(folder[last:]); last+size < len(folder) {
		return last + size
	}
	return 0
}

// variableBefore returns the length of the "$", "${NAME}", "{name}", "<name>"
// or "C:" that before ends with, when a path starting with first continues it.
func variableBefore(before string, first byte) int {
	if before == "" {
		return 0
	}
	last := before[len(before)-1]
	if first != '/' && first != '\\' {
		if last == '$' {
			return 1
		}
		return 0
	}
	start := -1
	switch last {
	case '}':
		start = strings.LastIndexByte(before, '{')
	case '>':
		start = strings.LastIndexByte(before, '<')
	case ']':
		start = strings.LastIndexByte(before, '[')
	case ':':
		if n := len(before); n >= 2 && isAlphanumeric(before[n-2]) && (n == 2 || !isAlphanumeric(before[n-3])) {
			return 2
		}
	}
	if start < 0 || strings.ContainsAny(before[start:], "/\r\n`") {
		return 0
	}
	return len(before) - len(strings.TrimRight(before[:start], "${"))
}

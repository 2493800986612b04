package yamlx

import (
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// at returns the byte at offset. The end of the text reads as a line ending.
func (s *scanner) at(offset int) byte {
	if offset >= len(s.text) {
		return '\n'
	}
	return s.text[offset]
}

func (s *scanner) atEnd() bool { return s.pos >= len(s.text) }

func (s *scanner) column() int { return s.pos - s.lineStart }

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func isBreak(c byte) bool { return c == '\n' || c == '\r' }

func isSpace(c byte) bool { return isBlank(c) || isBreak(c) }

func isFlowMark(c byte) bool { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}' }

// after returns the first offset from offset on that holds no blank.
func (s *scanner) after(offset int) int {
	for isBlank(s.at(offset)) {
		offset++
	}
	return offset
}

// lineEnd returns where the line that holds offset ends.
func (s *scanner) lineEnd(offset int) int {
	for !isBreak(s.at(offset)) {
		offset++
	}
	return offset
}

// restOfLine spans the text from offset to its line's last visible character.
func (s *scanner) restOfLine(offset int) source.Span {
	return source.Span{Start: offset, End: offset + len(strings.TrimRight(s.text[offset:s.lineEnd(offset)], " \t"))}
}

// nextLine steps over the line ending at the cursor.
func (s *scanner) nextLine() {
	if strings.HasPrefix(s.text[s.pos:], "\r\n") {
		s.pos++
	}
	s.pos = min(s.pos+1, len(s.text))
	s.lineStart = s.pos
	s.line++
}

// indentation counts the spaces that open the current line.
func (s *scanner) indentation() int {
	end := s.lineStart
	for s.at(end) == ' ' {
		end++
	}
	return end - s.lineStart
}

// atDocumentMarker reports whether the current line opens with --- or ...
func (s *scanner) atDocumentMarker() bool {
	line := s.text[s.lineStart:]
	return (strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")) && isSpace(s.at(s.lineStart+3))
}

// skipSpace steps over blanks and line endings, and counts the line endings.
func (s *scanner) skipSpace() (breaks int) {
	for s.pos = s.after(s.pos); !s.atEnd() && isBreak(s.at(s.pos)); s.pos = s.after(s.pos) {
		s.nextLine()
		breaks++
	}
	return breaks
}

// skipToToken steps over white space and comments.
func (s *scanner) skipToToken() {
	for afterPlain := len(s.items) > 0 && s.items[len(s.items)-1].isPlain(); ; afterPlain = false {
		start := s.pos
		if s.skipSpace() > 0 {
			s.midLine = false
		}
		if s.dialect.version11 && len(s.flows) == 0 {
			s.refuseLeadingTabs(start, s.pos, afterPlain)
		}
		if s.at(s.pos) != '#' {
			return
		}
		if s.pos > s.lineStart && !isBlank(s.text[s.pos-1]) && !s.dialect.tightComments {
			s.failAfterValue()
			return
		}
		s.pos = s.lineEnd(s.pos)
	}
}

// refuseLeadingTabs checks the white space between two offsets. libyaml
// takes a tab there only while it looks for more of a plain scalar.
func (s *scanner) refuseLeadingTabs(start, end int, afterPlain bool) {
	column := -1
	if start == 0 || isBreak(s.text[start-1]) {
		column = 0
	}
	for offset := start; offset < end; offset++ {
		switch c := s.text[offset]; {
		case isBreak(c):
			column = 0
		case column < 0:
		case c == '\t' && (!afterPlain || column <= s.indent()):
			s.failTabAt(offset)
		default:
			column++
		}
	}
}

func one(offset int) source.Span { return source.Span{Start: offset, End: offset + 1} }

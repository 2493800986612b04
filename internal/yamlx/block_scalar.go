package yamlx

import (
	"strings"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// scanBlockScalar reads a | or > scalar, and stops at the start of the line
// after it.
func (s *scanner) scanBlockScalar() item {
	it := item{style: tree.Literal, span: source.Span{Start: s.pos}, line: s.line, column: s.column()}
	if s.text[s.pos] == '>' {
		it.style = tree.Folded
	}
	chomping, indent := s.scanBlockHeader()
	it.span.End = s.pos
	if s.problem != nil {
		return it
	}
	s.pos = s.lineEnd(s.pos)
	s.nextLine()
	lines, end := s.scanBlockLines(indent)
	it.span.End = max(it.span.End, end)
	it.text = joinBlockLines(lines, it.style, chomping)
	s.midLine = false
	s.checkScalar(it)
	return it
}

// scanBlockHeader returns the chomping indicator or 0, and the column of the
// text or -1.
func (s *scanner) scanBlockHeader() (chomping byte, indent int) {
	start := s.pos
	indent = -1
	for s.pos++; ; s.pos++ {
		switch c := s.at(s.pos); {
		case (c == '-' || c == '+') && chomping == 0:
			chomping = c
		case c >= '1' && c <= '9' && indent < 0:
			indent = max(s.indent(), 0) + int(c-'0')
		default:
			if next := s.after(s.pos); !isBreak(s.at(next)) && (s.at(next) != '#' || next == s.pos && !s.dialect.version11) {
				s.pos = start
				s.failReserved()
			}
			return chomping, indent
		}
	}
}

// scanBlockLines returns the lines without their indentation, and where the
// last one with text ends.
func (s *scanner) scanBlockLines(indent int) (lines []string, end int) {
	widestEmpty := 0
	for ; !s.atEnd() && !s.atDocumentMarker(); s.nextLine() {
		spaces, lineEnd := s.indentation(), s.lineEnd(s.pos)
		isEmpty := s.pos+spaces == lineEnd
		if indent < 0 && !isEmpty {
			indent = max(spaces, s.indent()+1)
			if s.dialect.version11 && s.at(s.pos+spaces) == '\t' {
				s.failTab()
			}
			if spaces == indent && widestEmpty > indent {
				s.fail(tree.Syntax, s.restOfLine(s.pos+spaces), "an empty line above is indented more than this first line of text%s", s.ofKey())
			}
		}
		switch {
		case isEmpty && (indent < 0 || spaces <= indent):
			widestEmpty = max(widestEmpty, spaces)
			lines = append(lines, "")
		case spaces < indent:
			if s.at(s.pos+spaces) == '\t' && !s.dialect.looseLines && !s.dialect.looseClosing {
				s.failTab()
			}
			return lines, end
		default:
			lines, end = append(lines, s.text[s.pos+indent:lineEnd]), lineEnd
		}
		s.pos = lineEnd
	}
	return lines, end
}

func joinBlockLines(lines []string, style tree.Style, chomping byte) string {
	var value strings.Builder
	previous, breaks := "", 0
	for _, line := range lines {
		if line != "" {
			if style == tree.Folded && previous != "" && !isBlank(previous[0]) && !isBlank(line[0]) {
				value.WriteString(fold(breaks))
			} else {
				value.WriteString(strings.Repeat("\n", breaks))
			}
			value.WriteString(line)
			previous, breaks = line, 0
		}
		breaks++
	}
	switch {
	case chomping == '+':
		value.WriteString(strings.Repeat("\n", breaks))
	case chomping == 0 && previous != "":
		value.WriteByte('\n')
	}
	return value.String()
}

package yamlx

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// scanScalar reads an alias, or a plain or quoted scalar.
func (s *scanner) scanScalar() item {
	it := item{span: source.Span{Start: s.pos}, line: s.line, column: s.column()}
	switch c := s.at(s.pos); {
	case c == '*':
		it.isAlias, it.text = true, s.scanWord()[1:]
		if s.pending != nil || !s.anchors[it.text] {
			s.pos = it.span.Start
			s.failReserved()
		}
	case c == '"':
		it.style, it.text = tree.DoubleQuoted, s.scanQuoted(c)
	case c == '\'':
		it.style, it.text = tree.SingleQuoted, s.scanQuoted(c)
	case c == ',' && s.dialect.commaStarts && len(s.flows) == 0:
		it.text = s.scanPlain()
	case strings.IndexByte(",[]{}#&!|>%@`", c) >= 0, (c == '-' || c == '?' || c == ':') && s.endsPlain(s.pos+1):
		s.failReserved()
	default:
		it.text = s.scanPlain()
	}
	it.span.End = s.pos
	s.checkScalar(it)
	return it
}

// endsPlain reports whether a colon before offset would end a plain scalar.
func (s *scanner) endsPlain(offset int) bool {
	return isSpace(s.at(offset)) || len(s.flows) > 0 && isFlowMark(s.at(offset))
}

func (s *scanner) scanPlain() string {
	first := s.scanPlainLine()
	var folded strings.Builder
	for {
		pos, line, lineStart := s.pos, s.line, s.lineStart
		breaks, more := s.skipSpace(), ""
		if breaks > 0 && s.continuesPlain() {
			more = s.scanPlainLine()
		}
		if more == "" {
			s.pos, s.line, s.lineStart = pos, line, lineStart
			break
		}
		if s.dialect.version11 {
			s.refuseLeadingTabs(pos, s.pos-len(more), true)
		}
		if folded.Len() == 0 {
			folded.WriteString(first)
		}
		folded.WriteString(fold(breaks))
		folded.WriteString(more)
	}
	if folded.Len() == 0 {
		return strings.Clone(first)
	}
	return folded.String()
}

func (s *scanner) continuesPlain() bool {
	if s.atDocumentMarker() || s.at(s.pos) == '#' {
		return false
	}
	return s.indentation() > s.indent() || s.dialect.version11 && len(s.flows) > 0 && s.column() == s.indentation()
}

// scanPlainLine reads what the current line holds of a plain scalar.
func (s *scanner) scanPlainLine() string {
	start, inFlow := s.pos, len(s.flows) > 0
	for i := start; i < len(s.text); i++ {
		c := s.text[i]
		if isBreak(c) || c == ':' && s.endsPlain(i+1) || c == '#' && i > s.pos || inFlow && isFlowMark(c) {
			break
		}
		if !isBlank(c) {
			s.pos = i + 1
		}
	}
	return s.text[start:s.pos]
}

// fold returns what a run of line endings inside a scalar stands for.
func fold(breaks int) string {
	if breaks == 1 {
		return " "
	}
	return strings.Repeat("\n", breaks-1)
}

func (s *scanner) scanQuoted(quote byte) string {
	open := s.pos
	var value strings.Builder
	for s.pos++; s.problem == nil; {
		switch c := s.at(s.pos); {
		case s.atEnd():
			s.failUnclosedQuote(open)
		case c == '\'' && quote == c && s.at(s.pos+1) == c:
			value.WriteByte(c)
			s.pos += 2
		case c == quote:
			s.pos++
			return value.String()
		case c == '\\' && quote == '"' && isBreak(s.at(s.pos+1)):
			s.pos++
			value.WriteString(strings.Repeat("\n", max(0, s.continueQuoted(open)-1)))
		case c == '\\' && quote == '"':
			s.scanEscape(&value)
		case isSpace(c):
			start := s.pos
			if breaks := s.continueQuoted(open); breaks > 0 {
				value.WriteString(fold(breaks))
			} else {
				value.WriteString(s.text[start:s.pos])
			}
		default:
			value.WriteByte(c)
			s.pos++
		}
	}
	return ""
}

// continueQuoted steps over white space in the string that opens at an offset.
func (s *scanner) continueQuoted(open int) (breaks int) {
	breaks = s.skipSpace()
	if breaks > 0 && (s.indentation() <= s.indent() && !s.dialect.looseLines || s.atDocumentMarker()) {
		s.failUnclosedQuote(open)
	}
	return breaks
}

func (s *scanner) scanEscape(value *strings.Builder) {
	const names, meanings = "0abt\tnvfre \"/\\N_LP", "\x00\a\b\t\t\n\v\f\r\x1b \"/\\\u0085\u00a0\u2028\u2029"
	if i := strings.IndexByte(names, s.at(s.pos+1)); i >= 0 {
		value.WriteRune([]rune(meanings)[i])
		s.pos += 2
		return
	}
	r, size := hexEscape(s.text[s.pos:])
	if size == 0 || s.dialect.version11 && utf16.IsSurrogate(r) {
		_, size = utf8.DecodeRuneInString(s.text[s.pos+1:])
		span := source.Span{Start: s.pos, End: s.pos + 1 + size}
		s.fail(tree.Syntax, span, "the backslash starts an unknown escape%s", s.ofKey())
		return
	}
	// JSON writes a character above U+FFFF as two escapes.
	if low, more := hexEscape(s.text[s.pos+size:]); utf16.IsSurrogate(r) && utf16.IsSurrogate(low) {
		r, size = utf16.DecodeRune(r, low), size+more
	}
	value.WriteRune(r)
	s.pos += size
}

// hexEscape decodes the \x, \u or \U escape that opens text, if one does.
func hexEscape(text string) (r rune, size int) {
	if len(text) < 2 || text[0] != '\\' {
		return 0, 0
	}
	kind := strings.IndexByte("xuU", text[1])
	if kind < 0 || len(text) < 2+2<<kind {
		return 0, 0
	}
	size = 2 + 2<<kind
	code, err := strconv.ParseUint(text[2:size], 16, 32)
	if err != nil || code > utf8.MaxRune {
		return 0, 0
	}
	return rune(code), size
}

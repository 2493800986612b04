package yamlx

import (
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// checkCharacters refuses control characters between two offsets.
func (s *scanner) checkCharacters(start, end int, isAllowed func(rune) bool) {
	for offset := start; offset < end; offset++ {
		if c := s.text[offset]; c >= ' ' && c < 0x7f || isSpace(c) {
			continue
		}
		r, size := utf8.DecodeRuneInString(s.text[offset:])
		if !isAllowed(r) {
			s.fail(tree.Syntax, source.Span{Start: offset, End: offset + size}, "the control character %U is not allowed in YAML", r)
			return
		}
		offset += size - 1
	}
}

// checkScalar is checkCharacters for the dialects that check only scalars.
func (s *scanner) checkScalar(it item) {
	switch {
	case s.dialect.controls != refusedInScalars:
	case it.style == tree.SingleQuoted || it.style == tree.DoubleQuoted:
		s.checkCharacters(it.span.Start, it.span.End, func(r rune) bool { return r >= ' ' })
	default:
		s.checkCharacters(it.span.Start, it.span.End, isPrintable)
	}
}

func isPrintable(r rune) bool {
	return r >= ' ' && r < 0x7f || r == 0x85 || r >= 0xa0 && r != 0xfffe && r != 0xffff
}

// scanDocumentMarker allows one "---" before the content and markers after it.
func (s *scanner) scanDocumentMarker() {
	marker := source.Span{Start: s.pos, End: s.pos + len("---")}
	opens := s.text[s.pos] == '-' && !s.started && len(s.items) == 0
	s.pos = marker.End
	if opens {
		s.started, s.midLine, s.inValue = true, true, true
		return
	}
	if s.skipToToken(); !s.atEnd() {
		s.fail(tree.Syntax, marker, "%q ends the YAML document, but more follows", s.text[marker.Start:marker.End])
	}
}

// directiveAhead reports whether the cursor is on a directive that "---" follows.
func (s *scanner) directiveAhead() bool {
	next := strings.TrimLeft(s.text[s.lineEnd(s.pos):], "\r\n")
	return !s.started && (strings.HasPrefix(next, "---") || strings.HasPrefix(next, "%TAG"))
}

// scanProperty reads an anchor or a tag, which the next value takes.
func (s *scanner) scanProperty() {
	start, column := s.pos, s.column()
	word := s.scanWord()
	if s.pending == nil {
		s.pending = &properties{span: source.Span{Start: start}, line: s.line, column: column}
	}
	s.pending.span.End = s.pos
	slot, allowed := &s.pending.tag, s.dialect.allowsTag(word)
	if word[0] == '&' {
		slot, word, allowed = &s.pending.anchor, word[1:], s.dialect.allowsAnchor(word[1:])
		if s.anchors == nil {
			s.anchors = map[string]bool{}
		}
		s.anchors[word] = true
	}
	if !allowed || *slot != "" || len(s.flows) == 0 && !isSpace(s.at(s.pos)) {
		s.pos = start
		s.failReserved()
	}
	*slot = word
	if len(s.flows) == 0 && !s.wantsValue() {
		// Only a key can follow, and it belongs to the same entry.
		s.pos = s.after(s.pos)
		s.emitBlockScalar(s.scanScalar())
	}
}

// scanWord reads an anchor, an alias or a tag with its first character.
func (s *scanner) scanWord() string {
	start := s.pos
	verbatim := strings.HasPrefix(s.text[start:], "!<")
	for !isSpace(s.at(s.pos)) && (verbatim || !isFlowMark(s.at(s.pos))) {
		s.pos++
	}
	return s.text[start:s.pos]
}

package yamlx

import (
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// scanner cuts a document into items. It follows indentation, which decides
// where a scalar ends, and spells out the values that YAML lets authors omit.
type scanner struct {
	text                 string
	pos, line, lineStart int
	limit                limits
	dialect              Dialect

	items   []item
	scratch *scratch
	nodes   int
	blocks  []block
	flows   []flow
	pending *properties
	// midLine is set once the current line has a token.
	midLine bool
	// inValue is set after a key on the current line: no block can open there.
	inValue bool
	// sharesLine is set when the next key follows a value on its line.
	sharesLine bool
	// started is set after "---".
	started bool
	// anchors holds the names defined so far.
	anchors map[string]bool
	problem *tree.Problem
	stop    Stop
}

// block is an open block map or list.
type block struct {
	column int
	isList bool
	key    string
	keys   int
}

func (s *scanner) scan() {
	if size := len(s.text) - s.pos; size > s.limit.bytes {
		s.fail(tree.OverLimit, source.Span{Start: s.pos, End: s.pos}, "the YAML has %d bytes; the limit is %d (%d KiB)", size, s.limit.bytes, s.limit.bytes>>10)
		return
	}
	switch s.dialect.controls {
	case refusedAnywhere:
		s.checkCharacters(s.pos, len(s.text), isPrintable)
	case refusedIfNUL:
		s.checkCharacters(s.pos, len(s.text), func(r rune) bool { return r != 0 })
	default:
	}
	for s.problem == nil {
		if s.skipToToken(); s.atEnd() || s.problem != nil {
			break
		}
		switch {
		case s.column() == 0 && s.atDocumentMarker():
			s.scanDocumentMarker()
		case s.column() == 0 && s.at(s.pos) == '%' && len(s.items) == 0 && s.directiveAhead():
			s.pos = s.lineEnd(s.pos)
		case len(s.flows) > 0:
			s.scanFlowToken()
		default:
			s.scanBlockToken()
		}
	}
	if len(s.flows) > 0 {
		s.failUnclosedFlow()
	}
	if s.problem == nil && len(s.items) > 0 && s.wantsValue() {
		s.emitEmpty()
	}
}

func (s *scanner) scanBlockToken() {
	if !s.midLine {
		s.startLine()
	} else if !s.wantsValue() {
		s.scanAfterValue()
		return
	}
	if s.problem != nil {
		return
	}
	s.midLine = true
	s.scanNode()
}

func (s *scanner) scanNode() {
	switch c := s.at(s.pos); {
	case c == '-' && isSpace(s.at(s.pos+1)):
		s.scanListMark()
	case c == '?' && isSpace(s.at(s.pos+1)) && !s.inValue:
		s.scanExplicitKey()
	case c == '?' && isSpace(s.at(s.pos+1)) && s.dialect.inlineKeys:
		s.scanInlineKey()
	case c == '&' || c == '!':
		s.scanProperty()
	case c == '[' || c == '{':
		s.openFlow()
	case c == '|' || c == '>':
		s.emitValue(s.scanBlockScalar())
	case c == ':' && isSpace(s.at(s.pos+1)) && !s.inValue && s.dialect.emptyKeys:
		s.emitBlockScalar(item{span: source.Span{Start: s.pos, End: s.pos}, line: s.line, column: s.column()})
	default:
		s.emitBlockScalar(s.scanScalar())
	}
}

// scanAfterValue handles text on the line of a complete value.
func (s *scanner) scanAfterValue() {
	shares := s.dialect.keysShareLine || s.dialect.keysShareLastLine && s.stop.Value < s.lineStart
	if shares && s.indentation() <= s.indent() && !s.blocks[len(s.blocks)-1].isList {
		s.inValue, s.sharesLine = false, true
		s.scanNode()
		return
	}
	s.failAfterValue()
}

// startLine closes the blocks that the first token of a line lies outside.
func (s *scanner) startLine() {
	s.inValue = false
	column := s.indentation()
	isItem := s.at(s.pos) == '-' && isSpace(s.at(s.pos+1))
	if column < s.column() && (isItem || column <= s.indent() || !s.wantsValue()) {
		s.failTab()
		return
	}
	// A list may sit at the column of the key that holds it.
	holdsList := isItem && column == s.indent() && !s.blocks[len(s.blocks)-1].isList
	if s.wantsValue() && column <= s.indent() && !holdsList {
		s.emitEmpty()
	}
	for column < s.indent() || column == s.indent() && !isItem && s.inIndentlessList() {
		s.blocks = s.blocks[:len(s.blocks)-1]
	}
	if !s.wantsValue() && column != s.indent() {
		s.failIndentation()
	}
}

func (s *scanner) inIndentlessList() bool {
	n := len(s.blocks)
	return n > 1 && s.blocks[n-1].isList && s.blocks[n-2].column == s.blocks[n-1].column
}

// indent returns the column of the innermost block, or -1.
func (s *scanner) indent() int {
	if len(s.blocks) == 0 {
		return -1
	}
	return s.blocks[len(s.blocks)-1].column
}

// wantsValue reports whether the last item has yet to get its value.
func (s *scanner) wantsValue() bool {
	if len(s.items) == 0 {
		return true
	}
	mark := s.items[len(s.items)-1].mark
	return mark == ':' || mark == '-'
}

// enterBlock opens a block for an entry at column, or continues the open one.
func (s *scanner) enterBlock(entry item, isList bool) *block {
	if s.wantsValue() {
		s.blocks = append(s.blocks, block{column: entry.column, isList: isList})
		s.checkDepth(entry.span)
	} else if s.blocks[len(s.blocks)-1].isList != isList {
		s.failMixedBlock(entry, isList)
	}
	return &s.blocks[len(s.blocks)-1]
}

func (s *scanner) scanListMark() {
	if s.inValue || s.pending != nil && s.pending.line == s.line {
		s.failReserved()
		return
	}
	if s.dialect.version11 && s.at(s.pos+1) == '\t' {
		s.failTab()
	}
	mark := s.punctuation()
	mark.own, s.pending = s.pending, nil
	s.enterBlock(mark, true)
	s.emit(mark)
	s.opened(mark, "")
}

// opened notes the entry that a later problem may lie in.
func (s *scanner) opened(mark item, key string) {
	if s.problem == nil {
		s.stop = Stop{Value: mark.span.End, Column: s.indent(), Key: key}
	}
}

// scanExplicitKey reads "? key" and the ": " on the line after it.
func (s *scanner) scanExplicitKey() {
	mark := s.punctuation()
	s.pos = s.after(s.pos)
	s.blocks = append(s.blocks, block{column: mark.column})
	key := s.scanScalar()
	s.blocks = s.blocks[:len(s.blocks)-1]
	key.column = mark.column
	s.skipToToken()
	colon := item{mark: ':', span: source.Span{Start: key.span.End, End: key.span.End}, line: key.line}
	if s.column() == mark.column && s.at(s.pos) == ':' && isSpace(s.at(s.pos+1)) {
		colon, s.midLine = s.punctuation(), true
		key.line = colon.line
	}
	s.emitKey(key, colon)
}

// scanInlineKey reads "? text" after a key as a map. Its content is of no use to
// a host, so it is left empty.
func (s *scanner) scanInlineKey() {
	rest := s.restOfLine(s.pos)
	s.emit(item{mark: '{', span: one(rest.Start), line: s.line, column: s.column()})
	s.pos = rest.End
	s.emit(item{mark: '}', span: source.Span{Start: rest.End, End: rest.End}, line: s.line, column: s.column()})
}

// emitBlockScalar emits a scalar just read as a key or as a value.
func (s *scanner) emitBlockScalar(scalar item) {
	colon := s.after(s.pos)
	switch {
	case s.problem != nil:
	case s.atEnd() || s.at(colon) != ':' || !isSpace(s.at(colon+1)):
		s.emitValue(scalar)
	case s.inValue || scalar.line != s.line:
		s.failColon(scalar, colon)
	case s.tabBefore(scalar):
		s.failTab()
	default:
		s.pos, s.inValue = colon, true
		s.emitKey(scalar, s.punctuation())
	}
}

func (s *scanner) tabBefore(key item) bool {
	for i := key.span.Start - 1; i >= s.lineStart && isBlank(s.text[i]); i-- {
		if s.text[i] == '\t' {
			return true
		}
	}
	return false
}

func (s *scanner) emitKey(key, colon item) {
	if s.pending != nil && s.pending.line == key.line {
		key.own, key.column = s.pending, s.pending.column
	} else {
		key.outer = s.pending
	}
	s.pending = nil
	if s.sharesLine {
		key.column, s.sharesLine = s.indent(), false
	}
	holder := s.enterBlock(key, false)
	holder.key = key.text
	if holder.keys++; holder.keys > maxKeys {
		s.fail(tree.OverLimit, key.span, "a map has more than %d keys, which is the limit", maxKeys)
	}
	s.emit(key)
	s.emit(colon)
	s.opened(colon, key.text)
}

func (s *scanner) emitValue(value item) {
	if !s.wantsValue() {
		s.failNoKey(value)
	}
	value.own, s.pending = s.pending, nil
	s.emit(value)
}

// emitEmpty spells out an omitted value; goccy misplaces some, and inserts the
// rest in quadratic time.
func (s *scanner) emitEmpty() {
	last := s.items[len(s.items)-1]
	s.emit(item{span: source.Span{Start: last.span.End, End: last.span.End}, line: last.line, column: s.indent() + 1, own: s.pending})
	s.pending = nil
}

func (s *scanner) emit(it item) {
	if s.scratch == nil {
		s.acquire()
	}
	s.items = append(s.items, it)
	if it.mark == 0 || it.mark == '[' || it.mark == '{' {
		if s.nodes++; s.nodes > s.limit.nodes {
			s.fail(tree.OverLimit, it.span, tooManyNodes, s.limit.nodes)
		}
	}
}

// punctuation consumes the byte at the cursor.
func (s *scanner) punctuation() item {
	it := item{mark: s.text[s.pos], span: one(s.pos), line: s.line, column: s.column()}
	s.pos++
	return it
}

package yamlx

import (
	"slices"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// flow is an open [...] or {...}.
type flow struct {
	// open is the index of its bracket, and entry that of its current entry.
	open, entry int
	// hasColon is set once the current entry has a key.
	hasColon bool
}

func (s *scanner) openFlow() {
	bracket := s.punctuation()
	bracket.own, s.pending = s.pending, nil
	s.flows = append(s.flows, flow{open: len(s.items), entry: len(s.items) + 1})
	s.checkDepth(bracket.span)
	s.emit(bracket)
}

func (s *scanner) scanFlowToken() {
	c, current := s.at(s.pos), &s.flows[len(s.flows)-1]
	if !s.midLine && !s.continuesFlow() {
		s.failUnclosedFlow()
		return
	}
	s.midLine = true
	hasValue := len(s.items) > current.entry && !s.wantsValue()
	switch {
	case c == ',' || c == ']' || c == '}':
		s.endFlowEntry(current)
	case c == ':' && (hasValue || isSpace(s.at(s.pos+1)) || isFlowMark(s.at(s.pos+1))):
		s.scanFlowColon(current)
	case hasValue:
		s.fail(tree.Syntax, s.restOfLine(s.pos), "a comma is missing before this item%s", s.ofKey())
	case c == '[' || c == '{':
		s.openFlow()
	case c == '&' || c == '!':
		s.scanProperty()
	case c == '?' && isSpace(s.at(s.pos+1)) && len(s.items) == current.entry:
		s.pos++
	default:
		scalar := s.scanScalar()
		scalar.own, s.pending = s.pending, nil
		s.emit(scalar)
	}
}

// continuesFlow reports whether the line's first token is indented enough.
func (s *scanner) continuesFlow() bool {
	closes := s.at(s.pos) == ']' || s.at(s.pos) == '}'
	return s.indentation() > s.indent() || s.dialect.looseLines ||
		closes && (s.dialect.looseClosing || len(s.flows) == 1 && s.indentation() == s.indent())
}

func (s *scanner) scanFlowColon(current *flow) {
	if s.dialect.version11 && isFlowMark(s.at(s.pos+1)) && s.items[len(s.items)-1].isPlain() {
		s.fail(tree.UnquotedColon, one(s.pos), "unquoted %q%s", ":", s.ofKey())
	}
	if len(s.items) == current.entry {
		s.emitEmpty()
	}
	if key := s.items[current.entry]; current.hasColon || s.items[current.open].mark == '[' && key.line != s.line {
		s.failFlowColon(current)
		return
	}
	s.endFlowKey(current, s.punctuation())
}

func (s *scanner) endFlowKey(current *flow, colon item) {
	s.emit(s.takeAsKey(current.entry))
	s.emit(colon)
	current.hasColon = true
}

// takeAsKey removes the value that starts at an index and returns it as one
// scalar. A list or a map, which goccy refuses as a key, becomes its own text.
func (s *scanner) takeAsKey(index int) item {
	key := s.items[index]
	if key.mark != 0 {
		key.span.End = s.items[len(s.items)-1].span.End
		key.mark, key.style, key.text = 0, tree.Flow, s.text[key.span.Start:key.span.End]
	}
	s.items = s.items[:index]
	return key
}

// endFlowEntry completes an entry at the comma or bracket under the cursor.
func (s *scanner) endFlowEntry(current *flow) {
	inMap := s.items[current.open].mark == '{'
	if s.pending != nil || s.wantsValue() {
		s.emitEmpty()
	}
	end := s.items[len(s.items)-1].span.End
	nothing := source.Span{Start: end, End: end}
	switch {
	case len(s.items) == current.entry:
		if s.at(s.pos) == ',' && s.dialect.emptyItems {
			s.pos++
			return
		} else if s.at(s.pos) == ',' {
			s.fail(tree.Syntax, one(s.pos), "there is no item before this comma%s", s.ofKey())
		}
	case inMap && !current.hasColon:
		s.endFlowKey(current, item{mark: ':', span: nothing})
		s.emitEmpty()
	case !inMap && current.hasColon:
		s.items = slices.Insert(s.items, current.entry, item{mark: '{', span: s.items[current.entry].span})
		s.emit(item{mark: '}', span: nothing})
	}
	mark := s.punctuation()
	s.emit(mark)
	current.entry, current.hasColon = len(s.items), false
	switch {
	case mark.mark == ',':
	case inMap != (mark.mark == '}'):
		s.failUnclosedFlow()
	default:
		s.closeFlow(current.open)
	}
}

func (s *scanner) closeFlow(open int) {
	if s.flows = s.flows[:len(s.flows)-1]; len(s.flows) > 0 {
		return
	}
	colon := s.after(s.pos)
	isKey := s.at(colon) == ':' && isSpace(s.at(colon+1))
	if isKey || open > 0 && s.items[open-1].mark != ':' && s.items[open-1].mark != '-' {
		key := s.takeAsKey(open)
		s.pending, key.own = key.own, nil
		s.emitBlockScalar(key)
	}
}

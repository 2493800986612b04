package yamlx

import (
	"slices"
	"sync"

	"github.com/goccy/go-yaml/token"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// item is a token, with what goccy's tokens cannot carry.
type item struct {
	// mark is the punctuation, one of "-:,[]{}", or 0 for a scalar or an alias.
	mark         byte
	style        tree.Style
	isAlias      bool
	span         source.Span
	line, column int
	// text is a scalar's value or an alias's name.
	text string
	// own belongs to the value that this item opens; outer, on the first key
	// of a block map, belongs to the map.
	own, outer *properties
}

func (it item) isPlain() bool { return it.mark == 0 && it.style == tree.Plain && !it.isAlias }

// properties are the anchor and the tag written before a value.
type properties struct {
	anchor, tag string
	span        source.Span
	line        int
	column      int
}

var markTypes = [...]token.Type{
	0:   token.DoubleQuoteType, // Any scalar: its type is resolved in kindOf.
	'-': token.SequenceEntryType,
	':': token.MappingValueType,
	',': token.CollectEntryType,
	'[': token.SequenceStartType,
	']': token.SequenceEndType,
	'{': token.MappingStartType,
	'}': token.MappingEndType,
}

// scratch is the memory for the tokens of one document, used again for the next.
type scratch struct {
	items []item
	slots []slot
}

type slot struct {
	token    token.Token
	position token.Position
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func (s *scanner) acquire() {
	s.scratch, _ = scratches.Get().(*scratch)
	s.items = s.scratch.items[:0]
}

func (s *scanner) release() {
	if s.scratch != nil {
		s.scratch.items = s.items
		scratches.Put(s.scratch)
		s.scratch, s.items = nil, nil
	}
}

// tokensOf converts items for goccy. A token's offset is the index of its item.
func (s *scratch) tokensOf(items []item) token.Tokens {
	s.slots = slices.Grow(s.slots[:0], len(items))[:len(items)]
	tokens := make(token.Tokens, len(items))
	for i, it := range items {
		slot := &s.slots[i]
		slot.position = token.Position{Line: it.line + 1, Column: it.column + 1, Offset: i}
		slot.token = token.Token{Type: markTypes[it.mark], Position: &slot.position}
		tokens[i] = &slot.token
	}
	return tokens
}

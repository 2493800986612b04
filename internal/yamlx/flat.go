package yamlx

import (
	"slices"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// maxFlatKeys keeps the search for a repeated key short.
const maxFlatKeys = 16

// isFlat reports whether every line is a new key and a scalar, as in most
// frontmatter. There is then nothing for goccy to nest.
func isFlat(items []item) bool {
	if len(items)%3 != 0 || len(items) > 3*maxFlatKeys {
		return false
	}
	isBare := func(it *item) bool { return it.mark == 0 && !it.isAlias && it.own == nil && it.outer == nil }
	for i := 0; i < len(items); i += 3 {
		key, colon, value := &items[i], &items[i+1], &items[i+2]
		if !isBare(key) || !key.isPlain() || key.column != 0 || key.text == "<<" || colon.mark != ':' || !isBare(value) || value.line != key.line {
			return false
		}
		for earlier := range slices.Chunk(items[:i], 3) {
			if earlier[0].text == key.text || earlier[0].line == key.line {
				return false
			}
		}
	}
	return true
}

func (b *builder) flatMapping() *tree.Node {
	node := &tree.Node{Kind: tree.Map, Style: tree.Block, Fields: make([]tree.Field, 0, len(b.items)/3)}
	for entry := range slices.Chunk(b.items, 3) {
		node.Fields = append(node.Fields, tree.Field{Key: entry[0].text, KeySpan: entry[0].span, Value: b.scalar(&entry[2], 1)})
	}
	node.Span = source.Span{Start: node.Fields[0].KeySpan.Start, End: node.Fields[len(node.Fields)-1].Span().End}
	return node
}

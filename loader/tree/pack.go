package tree

import (
	"strings"

	"github.com/skilllint/skilllint/internal/slab"
	"github.com/skilllint/skilllint/loader/source"
)

// Pack returns an equal tree that takes little memory: its parts lie together,
// and its strings are slices of text, which it was parsed from, where they can be.
func (n *Node) Pack(text string) *Node {
	// Only aliases make more nodes than bytes, and a copy would multiply them.
	if n == nil || n.roomLeft(len(text)) < 0 {
		return n
	}
	return n.pack(text)
}

// roomLeft subtracts the nodes of the tree from room, stopping below zero.
func (n *Node) roomLeft(room int) int {
	room--
	for i := 0; i < len(n.Items) && room >= 0; i++ {
		room = n.Items[i].roomLeft(room)
	}
	for i := 0; i < len(n.Fields) && room >= 0; i++ {
		room = n.Fields[i].Value.roomLeft(room)
	}
	return room
}

var (
	nodes  slab.Of[Node]
	items  slab.Of[*Node]
	fields slab.Of[Field]
)

func (n *Node) pack(text string) *Node {
	packed := nodes.One()
	*packed = *n
	packed.Text, packed.Items, packed.Fields = share(text, n.Text, n.Span), items.Take(len(n.Items)), fields.Take(len(n.Fields))
	for i, item := range n.Items {
		packed.Items[i] = item.pack(text)
	}
	for i, field := range n.Fields {
		packed.Fields[i] = Field{Key: share(text, field.Key, field.KeySpan), KeySpan: field.KeySpan, Value: field.Value.pack(text)}
	}
	return packed
}

func share(text, value string, span source.Span) string {
	if value == "" || span.End > len(text) {
		return value
	}
	if at := strings.Index(text[span.Start:span.End], value); at >= 0 {
		return text[span.Start+at:][:len(value)]
	}
	return slab.Clone(value)
}

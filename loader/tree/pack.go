package tree

import (
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// Pack returns an equal tree that takes little memory: its parts lie together,
// and its strings are slices of text, which it was parsed from, where they can be.
func (n *Node) Pack(text string) *Node {
	var size packSize
	// Only aliases make more nodes than bytes, and a copy would multiply them.
	if n == nil || !size.add(n, len(text)) {
		return n
	}
	p := packer{text: text, nodes: make([]Node, size.nodes), items: make([]*Node, size.items), fields: make([]Field, size.fields)}
	return p.pack(n)
}

type packSize struct{ nodes, items, fields int }

func (s *packSize) add(n *Node, limit int) bool {
	s.nodes, s.items, s.fields = s.nodes+1, s.items+len(n.Items), s.fields+len(n.Fields)
	for _, item := range n.Items {
		if !s.add(item, limit) {
			return false
		}
	}
	for _, field := range n.Fields {
		if !s.add(field.Value, limit) {
			return false
		}
	}
	return s.nodes <= limit
}

// packer holds the room that is not yet used.
type packer struct {
	text   string
	nodes  []Node
	items  []*Node
	fields []Field
}

func take[T any](room *[]T, count int) (taken []T) {
	if count > 0 {
		taken, *room = (*room)[:count:count], (*room)[count:]
	}
	return taken
}

func (p *packer) pack(n *Node) *Node {
	packed := &take(&p.nodes, 1)[0]
	*packed = *n
	packed.Text, packed.Items, packed.Fields = p.share(n.Text, n.Span), take(&p.items, len(n.Items)), take(&p.fields, len(n.Fields))
	for i, item := range n.Items {
		packed.Items[i] = p.pack(item)
	}
	for i, field := range n.Fields {
		field.Key, field.Value = p.share(field.Key, field.KeySpan), p.pack(field.Value)
		packed.Fields[i] = field
	}
	return packed
}

func (p *packer) share(value string, span source.Span) string {
	if value == "" || span.End > len(p.text) {
		return value
	}
	if at := strings.Index(p.text[span.Start:span.End], value); at >= 0 {
		return p.text[span.Start+at:][:len(value)]
	}
	return value
}

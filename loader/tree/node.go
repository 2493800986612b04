// Package tree is the positioned form of a YAML or JSON value.
//
// Every method of [Node] accepts a nil receiver, which stands for an absent
// value, so look-ups can be chained.
package tree

import "github.com/skilllint/skilllint/loader/source"

// Kind is the type of a value, by the YAML 1.2 core schema.
type Kind uint8

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Map
)

// String names the kind as a message would: "a list".
func (k Kind) String() string {
	return [...]string{"empty", "a boolean", "a number", "a string", "a list", "a map"}[k]
}

// Style is how a value was written.
type Style uint8

// The styles. Block and Flow are those of a list or a map.
const (
	Plain Style = iota
	SingleQuoted
	DoubleQuoted
	Literal
	Folded
	Block
	Flow
)

// Node is one value.
type Node struct {
	Kind  Kind
	Style Style
	// Span covers the value as written, with its quotes or block header and
	// without a trailing comment or line ending. For a missing value it is
	// empty, just after the colon.
	Span source.Span
	// Text is the value of a string, and any other scalar as written: "1.10".
	Text string
	// Items are the entries of a list.
	Items []*Node
	// Fields are the entries of a map in file order, repeated keys included.
	Fields []Field
}

// Field is one entry of a map. Its value is never nil.
type Field struct {
	Key     string
	KeySpan source.Span
	Value   *Node
}

// Span covers the key and its value.
func (f Field) Span() source.Span {
	return source.Span{Start: f.KeySpan.Start, End: max(f.KeySpan.End, f.Value.Span.End)}
}

// Is reports whether the value is present and of the given kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// Field returns the last entry of a map that has the given key.
func (n *Node) Field(key string) (Field, bool) {
	fields := n.Entries()
	for i := len(fields) - 1; i >= 0; i-- {
		if fields[i].Key == key {
			return fields[i], true
		}
	}
	return Field{}, false
}

// Get follows keys through nested maps; it returns nil where one is absent.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		field, _ := n.Field(key)
		n = field.Value
	}
	return n
}

// Entries returns the fields of a map, and nil for any other value.
func (n *Node) Entries() []Field {
	if n == nil {
		return nil
	}
	return n.Fields
}

// Elements returns the items of a list, and nil for any other value.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Scalar returns the text of a string, number or boolean, and "" otherwise.
func (n *Node) Scalar() string {
	if n == nil || n.Kind == Null {
		return ""
	}
	return n.Text
}

// IsTrue reports whether the value is the boolean true.
func (n *Node) IsTrue() bool { return n.Is(Bool) && (n.Text[0] == 't' || n.Text[0] == 'T') }

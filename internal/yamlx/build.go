package yamlx

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// builder turns goccy's tree into ours.
type builder struct {
	items   []item
	limit   limits
	dialect Dialect
	anchors map[string]anchored
	// nodes and deepest count with aliases expanded.
	nodes, deepest int
	repeats        []tree.Problem
	problem        *tree.Problem
}

// anchored is a value that aliases can repeat.
type anchored struct {
	node         *tree.Node
	nodes, depth int
}

// keyIdentity is equal for the keys that count as repeated.
type keyIdentity struct {
	text     string
	isString bool
}

// build nests the items. start is where an empty document lies.
func (s *scanner) build(start int) (*tree.Node, []tree.Problem) {
	defer s.release()
	items := s.items
	if len(items) == 0 {
		return &tree.Node{Kind: tree.Map, Style: tree.Block, Span: source.Span{Start: start, End: start}}, nil
	}
	b := builder{items: items, limit: s.limit, dialect: s.dialect}
	var root *tree.Node
	if isFlat(items) {
		root = b.flatMapping()
	} else if file, err := parser.Parse(s.scratch.tokensOf(items), 0, parser.AllowDuplicateMapKey()); err == nil {
		root = b.node(file.Docs[0].Body, 0)
	} else {
		span := items[0].span
		if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
			span = b.item(syntax.GetToken()).span
		}
		return nil, []tree.Problem{{Span: span, Message: "this does not fit the keys and list items around it"}}
	}
	if b.problem != nil {
		return nil, []tree.Problem{*b.problem}
	}
	return root, b.repeats
}

func (b *builder) item(tk *token.Token) *item { return &b.items[tk.Position.Offset] }

func (b *builder) fail(cause tree.Cause, span source.Span, format string, args ...any) {
	if b.problem == nil {
		b.problem = &tree.Problem{Cause: cause, Span: span, Message: fmt.Sprintf(format, args...)}
	}
}

func (b *builder) node(from ast.Node, depth int) *tree.Node {
	nodesBefore, deepestBefore := b.nodes, b.deepest
	b.nodes++
	b.deepest = depth
	var node *tree.Node
	var props *properties
	switch from := from.(type) {
	case *ast.MappingNode:
		node, props = b.mapping(from, depth+1)
	case *ast.SequenceNode:
		node, props = b.list(from, depth+1)
	default:
		it := b.item(from.GetToken())
		node, props = b.scalar(it, depth), it.own
	}
	if props != nil && props.anchor != "" {
		if b.anchors == nil {
			b.anchors = map[string]anchored{}
		}
		b.anchors[props.anchor] = anchored{node: node, nodes: b.nodes - nodesBefore, depth: b.deepest - depth}
	}
	b.deepest = max(b.deepest, deepestBefore)
	if b.nodes > b.limit.nodes {
		b.fail(tree.OverLimit, node.Span, tooManyNodes, b.limit.nodes)
	}
	return node
}

func (b *builder) scalar(it *item, depth int) *tree.Node {
	if !it.isAlias {
		if b.dialect.checksTypes && !fitsTag(it) {
			b.fail(tree.Syntax, it.span, "the value does not fit its tag %s", it.own.tag)
		}
		return &tree.Node{Kind: kindOf(it), Style: it.style, Span: it.span, Text: it.text}
	}
	// The scanner has met the anchor, so an unknown one is still being built.
	target, ok := b.anchors[it.text]
	if !ok && b.dialect.cycles {
		return &tree.Node{Span: it.span}
	}
	if !ok || b.problem != nil {
		b.fail(tree.Syntax, it.span, "the alias %.40q stands inside the value that it names", it.text)
		return &tree.Node{Span: it.span}
	}
	b.nodes += target.nodes - 1
	if b.deepest = depth + target.depth; b.deepest > MaxDepth {
		b.fail(tree.OverLimit, it.span, tooDeep, MaxDepth)
	}
	alias := *target.node
	alias.Span = it.span
	return &alias
}

func (b *builder) list(from *ast.SequenceNode, depth int) (*tree.Node, *properties) {
	first := b.item(from.Start)
	node := &tree.Node{Kind: tree.List, Style: tree.Block, Span: first.span, Items: make([]*tree.Node, len(from.Values))}
	for i, value := range from.Values {
		node.Items[i] = b.node(value, depth)
		node.Span.End = node.Items[i].Span.End
	}
	if from.IsFlowStyle {
		node.Style, node.Span.End = tree.Flow, b.item(from.End).span.End
	}
	return node, first.own
}

func (b *builder) mapping(from *ast.MappingNode, depth int) (*tree.Node, *properties) {
	node := &tree.Node{Kind: tree.Map, Style: tree.Block, Fields: make([]tree.Field, len(from.Values))}
	seen := map[keyIdentity]bool{}
	for i, entry := range from.Values {
		key := b.node(entry.Key, depth)
		if key.Style == tree.Flow {
			key.Text = strings.Clone(key.Text)
		}
		identity := keyIdentity{text: key.Text, isString: key.Kind == tree.String || !b.dialect.typedKeys}
		if seen[identity] {
			message := fmt.Sprintf("the key %.40q is repeated", key.Text)
			b.repeats = append(b.repeats, tree.Problem{Cause: tree.RepeatedKey, Span: key.Span, Key: key.Text, Message: message})
		}
		seen[identity] = true
		node.Fields[i] = tree.Field{Key: key.Text, KeySpan: key.Span, Value: b.node(entry.Value, depth)}
	}
	if len(node.Fields) > 0 {
		node.Span = source.Span{Start: node.Fields[0].KeySpan.Start, End: node.Fields[len(node.Fields)-1].Span().End}
	}
	if b.dialect.merges && seen[keyIdentity{text: "<<", isString: true}] {
		if base := node.Get("<<"); b.dialect.checksTypes && base.Kind < tree.List {
			b.fail(tree.Syntax, base.Span, `"<<" holds %s, not a map to merge`, base.Kind)
		}
		node.Fields = merged(node)
	}
	if from.IsFlowStyle {
		open := b.item(from.Start)
		node.Style, node.Span = tree.Flow, source.Span{Start: open.span.Start, End: b.item(from.End).span.End}
		return node, open.own
	}
	return node, b.item(from.Values[0].Key.GetToken()).outer
}

// merged returns the fields of a map after those that its "<<" key brings in,
// which its own override.
func merged(node *tree.Node) []tree.Field {
	from := node.Get("<<")
	var fields []tree.Field
	for _, other := range slices.Backward(from.Elements()) {
		fields = append(fields, other.Fields...)
	}
	return append(append(fields, from.Entries()...), node.Fields...)
}

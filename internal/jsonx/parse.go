// Package jsonx reads JSON as people save it, and words its faults for them.
package jsonx

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// maxDepth limits how deeply lists and maps nest.
const maxDepth = 64

// Parse returns the positioned value of text. Invalid text gives a nil node
// and one problem. Repeated keys give a node and a [tree.RepeatedKey] problem
// each, since JSON readers take the last value in silence.
func Parse(text string) (*tree.Node, []tree.Problem) {
	if problem, found := syntaxProblem(text); found {
		return nil, []tree.Problem{problem}
	}
	p := parser{text: text, decoder: json.NewDecoder(strings.NewReader(text))}
	p.decoder.UseNumber()
	root := p.value(1)
	if root == nil {
		return nil, p.problems[len(p.problems)-1:]
	}
	return root, p.problems
}

// parser builds the tree of a text that is known to be valid.
type parser struct {
	text     string
	decoder  *json.Decoder
	problems []tree.Problem
}

// next returns a scalar, or a bracket as an empty list or map.
func (p *parser) next() *tree.Node {
	from := int(p.decoder.InputOffset())
	token, _ := p.decoder.Token() // valid text has no bad token
	end := int(p.decoder.InputOffset())
	written := strings.TrimLeft(p.text[from:end], whitespace+",:")
	node := &tree.Node{Span: source.Span{Start: end - len(written), End: end}, Text: written}
	switch token := token.(type) {
	case string:
		node.Kind, node.Style, node.Text = tree.String, tree.DoubleQuoted, token
	case json.Number:
		node.Kind = tree.Number
	case bool:
		node.Kind = tree.Bool
	case json.Delim:
		node.Kind, node.Style, node.Text = tree.List, tree.Flow, ""
		if token == '{' {
			node.Kind = tree.Map
		}
	}
	return node
}

// value returns nil once the nesting is too deep.
func (p *parser) value(depth int) *tree.Node {
	node := p.next()
	if node.Style != tree.Flow {
		return node
	}
	if depth > maxDepth {
		p.problems = append(p.problems, tooDeep(node.Span))
		return nil
	}
	seen := map[string]bool{}
	for p.decoder.More() {
		var key *tree.Node
		if node.Kind == tree.Map {
			key = p.key(seen)
		}
		switch value := p.value(depth + 1); {
		case value == nil:
			return nil
		case key == nil:
			node.Items = append(node.Items, value)
		default:
			node.Fields = append(node.Fields, tree.Field{Key: key.Text, KeySpan: key.Span, Value: value})
		}
	}
	node.Span.End = p.next().Span.End
	return node
}

func (p *parser) key(seen map[string]bool) *tree.Node {
	key := p.next()
	if seen[key.Text] {
		p.problems = append(p.problems, tree.Problem{
			Cause: tree.RepeatedKey, Span: key.Span, Key: key.Text,
			Message: fmt.Sprintf("the key %.60q is repeated; only its last value counts", key.Text),
		})
	}
	seen[key.Text] = true
	return key
}

func tooDeep(span source.Span) tree.Problem {
	return tree.Problem{Cause: tree.OverLimit, Span: span, Message: fmt.Sprintf("values are nested past the limit of %d levels", maxDepth)}
}

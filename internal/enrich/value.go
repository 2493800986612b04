package enrich

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/tree"
)

func parseJSON(raw json.RawMessage) *tree.Node {
	node, _ := jsonx.Parse(string(raw))
	return node
}

// canonical writes a value as JSON with sorted keys, so that equal values have
// equal text, whether they came from YAML or JSON.
func canonical(node *tree.Node) string {
	var parts []string
	switch {
	case node == nil || node.Kind == tree.Null:
		return "null"
	case node.Kind == tree.List:
		for _, item := range node.Items {
			parts = append(parts, canonical(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case node.Kind == tree.Map:
		for _, field := range node.Fields {
			parts = append(parts, string(jsonx.Encode(field.Key))+": "+canonical(field.Value))
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ", ") + "}"
	case node.Kind != tree.String && json.Valid([]byte(node.Text)):
		return node.Text
	}
	return string(jsonx.Encode(node.Text))
}

// isEmpty is true for a value that holds no text at any depth.
func isEmpty(node *tree.Node) bool {
	return strings.TrimSpace(node.Scalar()) == "" &&
		!slices.ContainsFunc(node.Elements(), func(item *tree.Node) bool { return !isEmpty(item) }) &&
		!slices.ContainsFunc(node.Entries(), func(field tree.Field) bool { return !isEmpty(field.Value) })
}

// countValues counts the scalars in a value, and an empty one as one.
func countValues(node *tree.Node) int {
	count := 0
	for _, item := range node.Elements() {
		count += countValues(item)
	}
	for _, field := range node.Entries() {
		count += countValues(field.Value)
	}
	return max(count, 1)
}

// oneOrMany returns the items of a list, or else the value alone.
func oneOrMany(node *tree.Node) []*tree.Node {
	if node.Is(tree.List) {
		return node.Items
	}
	return []*tree.Node{node}
}

// texts reads a string or a list of strings.
func texts(node *tree.Node) ([]string, error) {
	var all []string
	for _, item := range oneOrMany(node) {
		if !item.Is(tree.String) || isEmpty(item) {
			return nil, errors.New("the value must be text, and not blank")
		}
		all = append(all, item.Text)
	}
	if all == nil {
		return nil, errors.New("the value is an empty list")
	}
	return all, nil
}

func textNode(text string) *tree.Node { return &tree.Node{Kind: tree.String, Text: text} }

func listNode(items []*tree.Node) *tree.Node { return &tree.Node{Kind: tree.List, Items: items} }

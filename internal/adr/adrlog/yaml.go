package adrlog

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/tree"
)

// blockYAML writes a list or a map that is not empty as indented lines.
func blockYAML(node *tree.Node, indent string) string {
	var out strings.Builder
	for _, item := range node.Items {
		if isBlock(item) {
			out.WriteString(indent + "- " + strings.TrimLeft(blockYAML(item, indent+"  "), " "))
		} else {
			out.WriteString(indent + "- " + inlineYAML(item, yamlx.Quote) + "\n")
		}
	}
	for _, field := range node.Fields {
		if out.WriteString(indent + yamlx.Quote(field.Key) + ":"); isBlock(field.Value) {
			out.WriteString("\n" + blockYAML(field.Value, indent+"  "))
		} else {
			out.WriteString(" " + inlineYAML(field.Value, yamlx.Quote) + "\n")
		}
	}
	return out.String()
}

func isBlock(node *tree.Node) bool { return len(node.Items)+len(node.Fields) > 0 }

// flowQuote is [yamlx.Quote] for text between brackets or braces.
func flowQuote(text string) string {
	if strings.ContainsAny(text, ",[]{}:?#") {
		return yamlx.AlwaysQuote(text)
	}
	return yamlx.Quote(text)
}

// inlineYAML writes any value on one line.
func inlineYAML(node *tree.Node, quote func(string) string) string {
	var parts []string
	switch node.Kind {
	case tree.List:
		for _, item := range node.Items {
			parts = append(parts, inlineYAML(item, flowQuote))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case tree.Map:
		for _, field := range node.Fields {
			parts = append(parts, flowQuote(field.Key)+": "+inlineYAML(field.Value, flowQuote))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case tree.String:
		return quote(node.Text)
	case tree.Null:
		return "null"
	default:
		return node.Text
	}
}

// sameValue compares what two nodes mean, however they were written.
func sameValue(a, b *tree.Node) bool {
	return a != nil && b != nil && a.Kind == b.Kind && a.Scalar() == b.Scalar() && slices.EqualFunc(a.Items, b.Items, sameValue) &&
		slices.EqualFunc(a.Fields, b.Fields, func(x, y tree.Field) bool { return x.Key == y.Key && sameValue(x.Value, y.Value) })
}

package rulefile

import (
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// parseHeader reads a header as "key: value" lines. It is not read as YAML, in
// which the usual "globs: **/*.ts" is an error.
//
// A value is empty, a string or a list, and its style says how it was written.
// The text of a string has no outer quotes and keeps any comment; a list has
// the text between its brackets, or its entries joined by commas.
func parseHeader(file *source.File) frontmatter.Block {
	block := frontmatter.Split(file)
	if block.State != frontmatter.Present {
		return block
	}
	root := &tree.Node{Kind: tree.Map, Style: tree.Block, Span: block.Content}
	indent := -1
	for span, line := range file.Lines(block.Content) {
		text := strings.TrimLeft(line, " \t")
		depth := len(line) - len(text)
		span.Start += depth
		if text = strings.TrimRight(text, " \t"); text == "" || text[0] == '#' {
			continue
		}
		span.End = span.Start + len(text)
		key, rest, found := strings.Cut(text, ":")
		if key = strings.TrimRight(key, " \t"); found && isKey(key) && (indent < 0 || depth <= indent) {
			indent = depth
			value := &tree.Node{Span: source.Span{Start: span.End - len(strings.TrimLeft(rest, " \t")), End: span.End}}
			root.Fields = append(root.Fields, tree.Field{Key: key, KeySpan: source.Span{Start: span.Start, End: span.Start + len(key)}, Value: value})
		} else if len(root.Fields) > 0 {
			extend(root.Fields[len(root.Fields)-1].Value, span)
		}
	}
	for _, field := range root.Fields {
		interpret(file, field.Value)
	}
	block.Root = root
	return block
}

func isKey(text string) bool {
	return text != "" && text[0] != '-' && !strings.ContainsFunc(text, func(r rune) bool {
		return r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// extend takes a further line into a value.
func extend(value *tree.Node, line source.Span) {
	if value.Span.Len() == 0 {
		value.Span.Start, value.Style = line.Start, tree.Block
	}
	value.Span.End = line.End
}

func interpret(file *source.File, value *tree.Node) {
	written := file.Slice(value.Span)
	onOwnLines := value.Style == tree.Block
	value.Kind, value.Style, value.Text = tree.String, tree.Plain, written
	if written == "" {
		value.Kind = tree.Null
		return
	}
	first, last := written[0], written[len(written)-1]
	switch {
	case onOwnLines && strings.HasPrefix(written, "- "):
		var entries []string
		for _, line := range file.Lines(value.Span) {
			if entry, ok := strings.CutPrefix(strings.TrimSpace(line), "- "); ok {
				entries = append(entries, entry)
			}
		}
		value.Kind, value.Style, value.Text = tree.List, tree.Block, strings.Join(entries, ",")
	case first == '[' && last == ']':
		value.Kind, value.Style, value.Text = tree.List, tree.Flow, strings.TrimSpace(written[1:len(written)-1])
	case len(written) > 1 && first == last && (first == '"' || first == '\''):
		value.Style, value.Text = tree.DoubleQuoted, written[1:len(written)-1]
		if first == '\'' {
			value.Style = tree.SingleQuoted
		}
	case first == '|' || first == '>':
		value.Style, value.Text = tree.Folded, strings.TrimSpace(strings.TrimLeft(written, "|>+-"))
	}
}

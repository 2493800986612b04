package adrlog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules/diag"
)

// editor collects edits of a log's text, and makes each in its tree as well.
// The text is kept only if it parses back to that tree.
type editor struct {
	*Log
	edits []diag.Edit
	// expected replaces nodes of the tree, by the place where each stands.
	expected map[*tree.Node]*tree.Node
}

func (e *editor) insert(at int, text string) {
	e.edits = append(e.edits, diag.Edit{Span: source.Span{Start: at, End: at}, Text: text})
}

func (e *editor) expect(old, changed *tree.Node) {
	if e.expected == nil {
		e.expected = map[*tree.Node]*tree.Node{}
	}
	e.expected[old] = changed
}

// indentAt returns blanks as wide as what precedes offset on its line.
func (e *editor) indentAt(offset int) string {
	return strings.Repeat(" ", offset-e.File.LineAt(offset).Start)
}

// lineAfter returns the start of the first line that holds nothing of a value.
func (e *editor) lineAfter(value *tree.Node) int { return e.File.NextLine(value.Span.End) }

// setFields gives keys of a map new text values.
func (e *editor) setFields(node *tree.Node, fields []tree.Field) {
	changed, added := &tree.Node{Kind: tree.Map, Fields: slices.Clone(node.Fields)}, &tree.Node{Kind: tree.Map}
	quote := yamlx.Quote
	if node.Style == tree.Flow {
		quote = flowQuote
	}
	for _, field := range fields {
		at := slices.IndexFunc(node.Fields, func(f tree.Field) bool { return f.Key == field.Key })
		if at < 0 {
			added.Fields = append(added.Fields, field)
			continue
		}
		old, text := node.Fields[at].Value.Span, quote(field.Value.Text)
		if old.Len() == 0 {
			text = " " + text
		}
		e.edits, changed.Fields[at] = append(e.edits, diag.Edit{Span: old, Text: text}), field
	}
	changed.Fields = append(changed.Fields, added.Fields...)
	e.expect(node, changed)
	if len(added.Fields) == 0 || len(node.Fields) == 0 {
		return
	}
	if last := node.Fields[len(node.Fields)-1]; node.Style == tree.Flow {
		inner := inlineYAML(added, quote)
		e.insert(last.Value.Span.End, ", "+inner[1:len(inner)-1])
	} else {
		e.insert(e.lineAfter(last.Value), blockYAML(added, e.indentAt(last.KeySpan.Start)))
	}
}

func (e *editor) setOutcome(issue *Issue, outcome, addressedIn string) {
	issue.Outcome = outcome
	e.setFields(issue.node, textFields("outcome", outcome, "addressed_in", addressedIn))
}

// appendRound follows the style of the list that is there.
func (e *editor) appendRound(entry Entry) {
	field, _ := e.Header.Root.Field("reviews")
	list, round := field.Value, entry.yaml()
	e.expect(list, &tree.Node{Kind: tree.List, Items: append(slices.Clone(list.Items), round)})
	alone := &tree.Node{Kind: tree.List, Items: []*tree.Node{round}}
	switch {
	case list.Style != tree.Flow:
		e.insert(e.lineAfter(list), blockYAML(alone, e.indentAt(list.Span.Start)))
	case len(list.Items) > 0:
		e.insert(list.Items[len(list.Items)-1].Span.End, ", "+inlineYAML(round, flowQuote))
	case e.Header.Root.Style == tree.Flow || strings.Contains(e.File.Slice(list.Span), "#"):
		e.insert(list.Span.Start+len("["), inlineYAML(round, flowQuote))
	default:
		e.edits = append(e.edits, diag.Edit{Span: source.Span{Start: len(strings.TrimRight(e.File.Text[:list.Span.Start], " ")), End: list.Span.End}})
		e.insert(e.lineAfter(list), blockYAML(alone, e.indentAt(field.KeySpan.Start)+"  "))
	}
	gap := "\n"
	if text := e.File.Text; !strings.HasSuffix(text, "\n") && !strings.HasSuffix(text, "\r") {
		gap = "\n\n"
	} else if strings.HasSuffix(text, e.File.Newline()+e.File.Newline()) {
		gap = ""
	}
	e.insert(len(e.File.Text), gap+entry.prose())
}

// expectedTree returns node as the edits should leave it.
func (e *editor) expectedTree(node *tree.Node) *tree.Node {
	if changed := e.expected[node]; changed != nil {
		// An alias shares its node, but only one of the two places may change.
		delete(e.expected, node)
		node = changed
	}
	want := &tree.Node{Kind: node.Kind, Text: node.Text}
	for _, item := range node.Items {
		want.Items = append(want.Items, e.expectedTree(item))
	}
	for _, field := range node.Fields {
		want.Fields = append(want.Fields, tree.Field{Key: field.Key, Value: e.expectedTree(field.Value)})
	}
	return want
}

var errUneditable = errors.New("the edit would change other parts of the log, as happens with YAML aliases or broken UTF-16; nothing was written")

// bytes returns the edited file, in its own encoding and line endings.
func (e *editor) bytes() ([]byte, error) {
	text, apart := e.text()
	raw := e.File.Encoding.Encode(text)
	after := Parse(source.New(e.File.Path, raw))
	if problems := after.Header.Problems; len(problems) > 0 && problems[0].Cause == tree.OverLimit {
		return nil, fmt.Errorf("the log would be too large: %s", problems[0].Message)
	}
	if len(raw) > MaxBytes {
		return nil, fmt.Errorf("the log would be too large: the limit is %d MiB", MaxBytes>>20)
	}
	if !apart || e.File.Encoding.IsUTF16() && e.File.InvalidAt >= 0 || len(after.Header.Problems) > 0 || !sameValue(e.expectedTree(e.Header.Root), after.Header.Root) {
		return nil, errUneditable
	}
	return raw, nil
}

// text makes the edits; those at one place stay in the order in which they were
// made. It reports whether none overlaps another.
func (e *editor) text() (string, bool) {
	slices.SortStableFunc(e.edits, func(a, b diag.Edit) int { return a.Span.Start - b.Span.Start })
	var out strings.Builder
	copied, newline := 0, e.File.Newline()
	for _, edit := range e.edits {
		if edit.Span.Start < copied {
			return "", false
		}
		out.WriteString(e.File.Text[copied:edit.Span.Start] + strings.ReplaceAll(edit.Text, "\n", newline))
		copied = edit.Span.End
	}
	return out.String() + e.File.Text[copied:], true
}

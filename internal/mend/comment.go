package mend

import (
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Cut is text that YAML takes for a comment though it reads as part of a value.
type Cut struct {
	// Lost runs from the "#" to the end of its line.
	Lost source.Span
	// Meant is the value with that text.
	Meant string
	// Guessed is set when it might be a comment after all.
	Guessed bool
}

// CutOf reports whether " #" cuts the unquoted value of a field short. A remark
// that is set off as a comment, as in "value  # why", does not count.
func CutOf(text string, field tree.Field) (cut Cut, found bool) {
	value := field.Value
	if value.Style != tree.Plain {
		return Cut{}, false
	}
	rest := text[value.Span.End:]
	gap := rest[:len(rest)-len(strings.TrimLeft(rest, " \t\r\n"))]
	if !strings.HasPrefix(rest[len(gap):], "#") || text[value.Span.Start] == '*' {
		return Cut{}, false
	}
	start := value.Span.End + len(gap)
	lost := strings.TrimRight(text[start:lineEnd(text, start)], " \t")
	cut = Cut{Lost: source.Span{Start: start, End: start + len(lost)}, Meant: strings.TrimLeft(value.Text+" "+lost, " ")}
	// "#12" and "#general" are words; "# " may open a remark.
	isWord := len(lost) > 1 && !strings.ContainsAny(lost[1:2], " \t#")
	isText := isProse(field.Key) || value.Kind == tree.String && strings.Contains(value.Text, " ")
	switch {
	case strings.Contains(lost, "skilllint"):
		return Cut{}, false
	case strings.ContainsAny(gap, "\r\n"):
		// A wrapped line that starts with "#" is a comment too.
		cut.Guessed = true
		wraps := strings.Count(gap, "\n") == 1 && start-lineStart(text, start) > field.KeySpan.Start-lineStart(text, field.KeySpan.Start)
		return cut, wraps && isWord && isProse(field.Key) && value.Text != ""
	case isWord:
		cut.Guessed = len(gap) > 1 || !isProse(field.Key)
		return cut, isText || value.Span.Len() == 0
	}
	cut.Guessed = true
	endsSentence := strings.TrimRight(value.Text, ".!?。") != value.Text
	return cut, isProse(field.Key) && len(gap) == 1 && !endsSentence
}

// TagOf returns the first word of an unquoted value if YAML takes it for a tag
// of the author's own, as in "!important", and otherwise an empty span.
func TagOf(text string, field tree.Field) source.Span {
	if field.Value.Style != tree.Plain || field.Value.Span.Start <= field.KeySpan.End {
		return source.Span{}
	}
	between := text[field.KeySpan.End:field.Value.Span.Start]
	tag := strings.Trim(between, ": \t\r\n")
	if !strings.HasPrefix(tag, "!") || tag == "!!str" {
		return source.Span{}
	}
	start := field.KeySpan.End + strings.Index(between, tag)
	return source.Span{Start: start, End: start + len(tag)}
}

// keepCuts returns the edits that keep " #" in the prose of a valid draft. Hosts
// that repair a broken header keep that text, so mending must not lose it.
func keepCuts(header string, root *tree.Node) []yamlx.Edit {
	var edits []yamlx.Edit
	for _, field := range root.Entries() {
		if cut, found := CutOf(header, field); found && isProse(field.Key) {
			span, text := cut.Requote(field)
			edits = append(edits, yamlx.Edit{Start: span.Start, End: span.End, Text: text})
		}
	}
	return edits
}

// Requote returns the edit that makes the lost text part of the field's value.
func (c Cut) Requote(field tree.Field) (span source.Span, text string) {
	span = source.Span{Start: field.Value.Span.Start, End: c.Lost.End}
	if field.Value.Span.Len() == 0 {
		span.Start = c.Lost.Start
	}
	return span, yamlx.AlwaysQuote(c.Meant)
}

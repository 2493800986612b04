package frontmatter

import (
	"errors"
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Edit replaces one span of a file's text.
type Edit struct {
	Span source.Span
	Text string
}

// Apply returns text with the edit made.
func (e Edit) Apply(text string) string { return text[:e.Span.Start] + e.Text + text[e.Span.End:] }

// Set returns the edit that gives the key at the end of keys a string value,
// quoted so that every host reads it back. The key, the maps above it and the
// header itself are added where they are missing. No other byte changes.
func Set(file *source.File, block Block, value string, keys ...string) (Edit, error) {
	return checkedSet(file, block, keys, func(wantsQuotes bool) string {
		if wantsQuotes {
			return yamlx.AlwaysQuote(value)
		}
		return yamlx.Quote(value)
	})
}

// SetRaw is [Set] for a value that is already one line of YAML, such as true.
func SetRaw(file *source.File, block Block, yaml string, keys ...string) (Edit, error) {
	return checkedSet(file, block, keys, func(bool) string { return yaml })
}

// speller writes the new value.
type speller func(wantsQuotes bool) string

// checkedSet refuses an edit that does not read back, as beside "? key".
func checkedSet(file *source.File, block Block, keys []string, spell speller) (Edit, error) {
	edit, err := set(file, block, keys, spell)
	if err != nil {
		return Edit{}, err
	}
	edited := &source.File{Text: edit.Apply(file.Text[:block.BodyStart])}
	value := Parse(edited).Root.Get(keys...)
	if value == nil || edited.Slice(value.Span) != spell(false) && edited.Slice(value.Span) != spell(true) {
		return Edit{}, fmt.Errorf("cannot set %q in this frontmatter without breaking it", strings.Join(keys, "."))
	}
	return edit, nil
}

func set(file *source.File, block Block, keys []string, spell speller) (Edit, error) {
	switch {
	case len(keys) == 0:
		return Edit{}, errors.New("no key to set")
	case block.State == Missing:
		fence := "---" + file.Newline()
		return Edit{Text: fence + blockEntry(file, keys, 0, spell) + file.Newline() + fence}, nil
	case !block.Valid():
		return Edit{}, errors.New("the frontmatter is not valid")
	case block.Root.Style == tree.Block && len(block.Root.Fields) == 0:
		return insert(block.Content.End, blockEntry(file, keys, 0, spell)+file.Newline()), nil
	}
	return setIn(file, block.Root, keys, spell)
}

func setIn(file *source.File, holder *tree.Node, keys []string, spell speller) (Edit, error) {
	field, found := holder.Field(keys[0])
	if !found {
		return add(file, holder, keys, spell), nil
	}
	value, inFlow := field.Value, holder.Style == tree.Flow
	switch {
	case len(keys) == 1 && value.Style != tree.Block:
		quoted := value.Style == tree.SingleQuoted || value.Style == tree.DoubleQuoted
		comment := headerComment(file, value)
		return replace(file, field, spell(inFlow || quoted || comment != "")+comment), nil
	case len(keys) == 1:
		return Edit{}, fmt.Errorf("%q holds %s", field.Key, value.Kind)
	case strings.HasPrefix(file.Slice(value.Span), "*"):
		return Edit{}, fmt.Errorf("%q is an alias of another value", field.Key)
	case value.Kind == tree.Map:
		return setIn(file, value, keys[1:], spell)
	case value.Kind != tree.Null:
		return Edit{}, fmt.Errorf("%q holds %s, not a map", field.Key, value.Kind)
	case inFlow || value.Span.Len() > 0:
		return replace(file, field, "{"+flowEntry(keys[1:], spell)+"}"), nil
	}
	entry := blockEntry(file, keys[1:], columnOf(file, field)+2, spell)
	return insert(file.LineAt(value.Span.End).End, file.Newline()+entry), nil
}

// headerComment returns the comment after a block scalar's "|" or ">", with the
// blanks before it. It lies within the value's span, but is no part of the value.
func headerComment(file *source.File, value *tree.Node) string {
	if value.Style != tree.Literal && value.Style != tree.Folded {
		return ""
	}
	header := file.Text[value.Span.Start:min(value.Span.End, file.LineAt(value.Span.Start).End)]
	if comment := strings.TrimLeft(header, "|>+-0123456789"); strings.HasPrefix(strings.TrimLeft(comment, " \t"), "#") {
		return comment
	}
	return ""
}

func replace(file *source.File, field tree.Field, text string) Edit {
	span := field.Value.Span
	switch {
	case span.Len() > 0:
	case span.Start == field.KeySpan.End:
		text = ": " + text // A key alone, as in {key}.
	default:
		// An anchor or a tag may follow the colon; the value comes after it.
		rest := file.Text[span.Start:file.LineAt(span.Start).End]
		if word := strings.TrimLeft(rest, " \t"); strings.HasPrefix(word, "&") || strings.HasPrefix(word, "!") {
			span.Start += len(rest) - len(word) + strings.IndexAny(word+" ", " \t,}")
			span.End = span.Start
		}
		text = " " + text
	}
	return Edit{Span: span, Text: text}
}

func add(file *source.File, holder *tree.Node, keys []string, spell speller) Edit {
	if len(holder.Fields) == 0 {
		return insert(holder.Span.Start+len("{"), flowEntry(keys, spell))
	}
	last := holder.Fields[len(holder.Fields)-1]
	if holder.Style == tree.Flow {
		return insert(last.Span().End, ", "+flowEntry(keys, spell))
	}
	entry := blockEntry(file, keys, columnOf(file, last), spell)
	return insert(file.LineAt(last.Span().End).End, file.Newline()+entry)
}

func insert(offset int, text string) Edit {
	return Edit{Span: source.Span{Start: offset, End: offset}, Text: text}
}

// columnOf returns the indentation of a field of a block map.
func columnOf(file *source.File, field tree.Field) int {
	line := file.Slice(file.LineAt(field.KeySpan.Start))
	return len(line) - len(strings.TrimLeft(line, " "))
}

func blockEntry(file *source.File, keys []string, indent int, spell speller) string {
	entry := strings.Repeat(" ", indent) + yamlx.Quote(keys[0]) + ":"
	if len(keys) == 1 {
		return entry + " " + spell(false)
	}
	return entry + file.Newline() + blockEntry(file, keys[1:], indent+2, spell)
}

// flowEntry quotes its keys, since OpenClaw reads a one-line map as JSON.
func flowEntry(keys []string, spell speller) string {
	entry := yamlx.AlwaysQuote(keys[0]) + ": "
	if len(keys) == 1 {
		return entry + spell(true)
	}
	return entry + "{" + flowEntry(keys[1:], spell) + "}"
}

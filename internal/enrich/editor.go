package enrich

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/engine/fix"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules/diag"
)

// draft is a SKILL.md with some edits made. A copy is a snapshot.
type draft struct {
	*skill.Skill
	raw []byte
}

func newDraft(path string, raw []byte) draft {
	return draft{skill.Parse(source.New(path, raw), skill.Place{}), raw}
}

// slot is the place of a value: keys into the trigger block or the frontmatter.
type slot struct {
	inBlock bool
	keys    []string
}

func inBlock(keys ...string) slot  { return slot{true, keys} }
func inHeader(keys ...string) slot { return slot{false, keys} }

// setter is frontmatter.Set or SetRaw.
type setter func(file *source.File, block frontmatter.Block, value string, keys ...string) (frontmatter.Edit, error)

// editFor presents the trigger block as a header, so that one editor serves both.
func (d *draft) editFor(set setter, at slot, value string) (frontmatter.Edit, error) {
	if !at.inBlock {
		return set(d.File, d.Frontmatter, value, at.keys...)
	}
	const fence = "---\n"
	content := strings.TrimSuffix(d.File.Slice(d.Trigger.Content), "\n")
	header := source.New(d.File.Path, []byte(fence+content+"\n"+fence))
	edit, err := set(header, frontmatter.Parse(header), value, at.keys...)
	if err != nil {
		return edit, fmt.Errorf("%s cannot be set in the trigger block as that is written; edit it yourself", strings.Join(at.keys, "."))
	}
	shift := d.Trigger.Content.Start - len(fence)
	edit.Span = source.Span{Start: edit.Span.Start + shift, End: edit.Span.End + shift}
	return edit, nil
}

func (d *draft) root(at slot) *tree.Node {
	if at.inBlock {
		return blockRoot(d.Skill)
	}
	return d.Frontmatter.Root
}

func (d *draft) value(at slot) *tree.Node { return d.root(at).Get(at.keys...) }

// others writes down every top-level value but the one that holds at.
func (d *draft) others(at slot) string {
	var text strings.Builder
	for i, root := range []*tree.Node{d.Frontmatter.Root, blockRoot(d.Skill)} {
		for _, field := range root.Entries() {
			if field.Key != at.keys[0] || at.inBlock != (i == 1) {
				text.WriteString(field.Key + ":" + canonical(field.Value) + "\n")
			}
		}
	}
	return text.String()
}

func (d *draft) splice(edit frontmatter.Edit) error {
	raw, used := fix.Apply(d.File, []*diag.Fix{diag.Replace("", edit.Span, edit.Text)})
	if len(used) == 0 {
		return errors.New("the file holds bytes that cannot be decoded, and an edit would lose them")
	}
	*d = newDraft(d.File.Path, raw)
	return nil
}

// commit makes an edit, and reads the file again to confirm that it put want
// at the slot and changed no other value.
func (d *draft) commit(edit frontmatter.Edit, at slot, want *tree.Node) error {
	before := d.others(at)
	if err := d.splice(edit); err != nil {
		return err
	}
	if canonical(d.value(at)) != canonical(want) || d.others(at) != before {
		return fmt.Errorf("%s is written in a way that cannot be edited safely, as with a YAML alias; edit it yourself", at.keys[0])
	}
	return nil
}

func (d *draft) setText(at slot, text string) error {
	edit, err := d.editFor(frontmatter.Set, at, text)
	if err != nil {
		return err
	}
	return d.commit(edit, at, textNode(text))
}

func (d *draft) setList(at slot, items []*tree.Node) error {
	edit, err := d.editFor(frontmatter.SetRaw, at, spell(listNode(items)))
	if err != nil {
		return err
	}
	return d.commit(edit, at, listNode(items))
}

// spell writes a value as one line of YAML.
func spell(node *tree.Node) string {
	switch node.Kind {
	case tree.String:
		return yamlx.AlwaysQuote(node.Text)
	case tree.List:
		return "[" + joinSpelt(node.Items, ", ") + "]"
	}
	return canonical(node)
}

func joinSpelt(items []*tree.Node, separator string) string {
	spelt := make([]string, len(items))
	for i, item := range items {
		spelt[i] = spell(item)
	}
	return strings.Join(spelt, separator)
}

// appendItem adds to a list in the list's own style, or starts one.
func (d *draft) appendItem(at slot, item *tree.Node) error {
	list := d.value(at)
	switch {
	case list != nil && !list.Is(tree.List) && !list.Is(tree.Null):
		return fmt.Errorf("%s is %s, not a list", strings.Join(at.keys, "."), list.Kind)
	case len(list.Elements()) == 0:
		return d.setList(at, []*tree.Node{item})
	}
	last := list.Items[len(list.Items)-1]
	end := last.Span.End
	if list.Style == tree.Block {
		end = d.File.LineAt(end).End
	}
	edit := frontmatter.Edit{Span: source.Span{Start: end, End: end}, Text: d.separator(list) + spell(item)}
	return d.commit(edit, at, listNode(append(slices.Clone(list.Items), item)))
}

// separator is what stands between two items of a list that has some.
func (d *draft) separator(list *tree.Node) string {
	if list.Style != tree.Block {
		return ", "
	}
	line := d.File.Slice(d.File.LineAt(list.Span.Start))
	return "\n" + line[:len(line)-len(strings.TrimLeft(line, " "))] + "- "
}

// replaceItem puts any number of items, also none, in the place of one.
func (d *draft) replaceItem(at slot, index int, with []*tree.Node) error {
	list := d.value(at)
	want := listNode(slices.Concat(list.Items[:index], with, list.Items[index+1:]))
	edit := frontmatter.Edit{Span: list.Items[index].Span}
	switch {
	case len(with) > 0:
		edit.Text = joinSpelt(with, d.separator(list))
	case len(list.Items) == 1:
		field, _ := d.root(at).Field(at.keys[0])
		edit = frontmatter.Edit{Span: source.Span{Start: field.KeySpan.End, End: list.Span.End}, Text: ": []"}
	case list.Style == tree.Block:
		edit.Span = d.wholeLines(edit.Span)
	case index > 0:
		edit.Span.Start = list.Items[index-1].Span.End
	default:
		edit.Span.End = list.Items[1].Span.Start
	}
	return d.commit(edit, at, want)
}

func (d *draft) removeKey(key string) error {
	field, _ := d.Field(key)
	return d.commit(frontmatter.Edit{Span: d.wholeLines(field.Span())}, inHeader(key), nil)
}

func (d *draft) wholeLines(span source.Span) source.Span {
	return source.Span{Start: d.File.LineAt(span.Start).Start, End: d.File.NextLine(span.End)}
}

// startBlock adds a trigger block with no conditions after the frontmatter.
func (d *draft) startBlock() error {
	if d.Frontmatter.State != frontmatter.Present {
		return errors.New("the file has no frontmatter for a trigger block to follow")
	}
	end := d.Frontmatter.Close.End
	return d.splice(frontmatter.Edit{Span: source.Span{Start: end, End: end}, Text: "\n<!--trigger_conditions\nschema_version: \"0.1\"\n-->"})
}

package lsp

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/ruledoc"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// hover explains the key and the findings at a position; it is nil elsewhere.
func (b *buffer) hover(at position) *hover {
	offset := b.offset(at)
	var parts []string
	var span source.Span
	if line, key, _, ok := b.headerLine(offset); ok && key != "" && offset <= line.Start+len(key) {
		parts, span = append(parts, describeKey(key)), source.Span{Start: line.Start, End: line.Start + len(key)}
	}
	for _, finding := range b.findings {
		if offset < finding.Span.Start || offset > finding.Span.End {
			continue
		}
		for _, rule := range b.rules {
			if text := "**" + rule.ID + "**: " + ruledoc.Help(rule); rule.ID == finding.Rule && !slices.Contains(parts, text) {
				parts, span = append(parts, text), finding.Span
			}
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return &hover{Contents: markup{Kind: "markdown", Value: strings.Join(parts, "\n\n---\n\n")}, Range: rangeOf(b.file, span)}
}

// complete offers the keys that the document's targets know, or a key's values.
func (b *buffer) complete(at position) []completionItem {
	offset, items := b.offset(at), []completionItem{}
	line, typed, hasColon, ok := b.headerLine(offset)
	if !ok {
		return items
	}
	if colon := line.Start + len(typed); hasColon && offset > colon {
		for _, value := range b.choicesFor(typed) {
			edit := textEdit{Range: rangeOf(b.file, source.Span{Start: colon + 1, End: line.End}), NewText: " " + value}
			items = append(items, completionItem{Label: value, FilterText: " " + value, Kind: completionValue, TextEdit: edit})
		}
		return items
	}
	for _, name := range b.unusedKeys(line) {
		edit := textEdit{Range: rangeOf(b.file, source.Span{Start: line.Start, End: line.Start + len(typed)}), NewText: name}
		if !hasColon {
			edit.NewText += ": "
		}
		items = append(items, completionItem{
			Label: name, Kind: completionProperty, Detail: host.Titles(host.Knowing(name)), TextEdit: edit,
			Documentation: &markup{Kind: "markdown", Value: describeKey(name)},
		})
	}
	return items
}

// headerLine reads the line at offset when it is a top-level line of a skill's
// frontmatter. It does not parse: a header that is being typed is rarely valid.
func (b *buffer) headerLine(offset int) (line source.Span, key string, hasColon, ok bool) {
	line = b.file.LineAt(offset)
	key, _, hasColon = strings.Cut(b.file.Slice(line), ":")
	return line, key, hasColon, b.header().Contains(line.Start) && !strings.ContainsAny(key, " \t#")
}

func (b *buffer) header() source.Span {
	if !strings.EqualFold(path.Base(b.file.Path), skill.FileName) {
		return source.Span{}
	}
	header := frontmatter.Split(b.file)
	if header.State == frontmatter.Unclosed {
		return source.Span{Start: b.file.NextLine(0), End: len(b.file.Text) + 1}
	}
	return header.Content
}

func (b *buffer) models() []*host.Model {
	return append([]*host.Model{host.Get(host.Spec)}, b.targets.Models()...)
}

func (b *buffer) unusedKeys(current source.Span) []string {
	taken, header := map[string]bool{}, b.header()
	for line, text := range b.file.Lines(source.Span{Start: header.Start, End: min(header.End, len(b.file.Text))}) {
		if key, _, _ := strings.Cut(text, ":"); line != current {
			taken[key] = true
		}
	}
	var names []string
	for _, model := range b.models() {
		for _, name := range model.Keys.Known.Names() {
			if !taken[name] {
				taken[name], names = true, append(names, name)
			}
		}
	}
	return names
}

func (b *buffer) choicesFor(name string) []string {
	for _, model := range b.models() {
		if key := model.Keys.Known.Find(name); key != nil && len(key.Choices()) > 0 {
			return key.Choices()
		}
	}
	return nil
}

func describeKey(name string) string {
	knowing := host.Knowing(name)
	if len(knowing) == 0 {
		return "**" + term.Markdown(name) + "**: no host documents this key."
	}
	key := host.Get(knowing[0]).Keys.Known.Find(name)
	text := "**" + name + "** (" + key.Type.String() + "): " + key.Doc
	if len(key.Values) > 0 {
		text += "\n\nValues: " + words.Or(key.Values) + "."
	}
	return text + "\n\nKnown to " + host.Titles(knowing) + "."
}

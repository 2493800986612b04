package directive

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

func findInMarkdown(file *source.File) []Directive {
	header := frontmatter.Parse(file)
	body := markdown.Parse(file, source.Span{Start: header.BodyStart, End: len(file.Text)})
	var found []Directive
	if header.State == frontmatter.Late {
		above := source.Span{End: header.Open.Start}
		found = refuse(hashComments(file, above), htmlComments(file, above, body), `it stands above the opening "---", so hosts see no frontmatter`)
	}
	if header.BodyStart > 0 {
		found = append(found, findInHeader(file, header)...)
	}
	return append(found, aim(file, htmlComments(file, body.Span, body), func(line source.Span) source.Span {
		if fence, ok := body.FenceAt(line.End - 1); ok {
			line.End = fence.Span.End
		}
		return line
	})...)
}

func findInHeader(file *source.File, header frontmatter.Block) []Directive {
	found := hashComments(file, header.Content)
	for i := range found {
		if holdsInScalar(header.Root, found[i].Span.Start) {
			found[i].Fault = "it stands inside a value, so hosts read it as text"
		} else if !standsAlone(file, found[i].Span) {
			found[i].Fault = `it follows a value, where hosts disagree on whether " #" starts a comment`
		}
	}
	found = aim(file, found, func(line source.Span) source.Span {
		line.End = max(line.End, endOfEntryOn(header.Root, line))
		return line
	})
	return sorted(append(found, refuse(nil, htmlComments(file, header.Content, &markdown.Doc{}), `in frontmatter it must be a "#" comment`)...))
}

func refuse(some, more []Directive, fault string) []Directive {
	all := sorted(append(some, more...))
	for i := range all {
		all[i].Fault = fault
	}
	return all
}

func sorted(directives []Directive) []Directive {
	slices.SortFunc(directives, func(a, b Directive) int { return a.Span.Start - b.Span.Start })
	return directives
}

func htmlComments(file *source.File, within source.Span, doc *markdown.Doc) []Directive {
	const opening, closing = "<!--", "-->"
	var found []Directive
	for from := within.Start; ; {
		index := strings.Index(file.Text[from:within.End], opening)
		if index < 0 {
			return found
		}
		start := from + index
		from = start + len(opening)
		if !strings.HasPrefix(strings.TrimLeft(file.Text[from:within.End], " \t\r\n"), marker) || doc.InCode(start) {
			continue
		}
		text, _, closed := strings.Cut(file.Text[from:within.End], closing)
		if !closed {
			return append(found, Directive{Span: source.Span{Start: start, End: from}, Fault: `it is not closed by "-->"`})
		}
		from += len(text) + len(closing)
		found = append(found, parse(source.Span{Start: start, End: from}, text))
	}
}

func holdsInScalar(node *tree.Node, offset int) bool {
	if node == nil || !node.Span.Contains(offset) {
		return false
	}
	return node.Is(tree.String) ||
		slices.ContainsFunc(node.Items, func(item *tree.Node) bool { return holdsInScalar(item, offset) }) ||
		slices.ContainsFunc(node.Fields, func(field tree.Field) bool { return holdsInScalar(field.Value, offset) })
}

// endOfEntryOn returns where the entry whose key is on line ends, or 0.
func endOfEntryOn(node *tree.Node, line source.Span) int {
	for _, field := range node.Entries() {
		if line.Contains(field.KeySpan.Start) {
			return field.Span().End
		}
		if field.Span().Contains(line.Start) {
			return endOfEntryOn(field.Value, line)
		}
	}
	return 0
}

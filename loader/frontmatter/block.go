// Package frontmatter finds, parses and edits the YAML header of a Markdown
// file. It reads the header as the standards do; what each host makes of it is
// the business of the host models.
package frontmatter

import (
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// State says whether a file has a header.
type State uint8

// The states.
const (
	// Present means that the first line opens a header and a later one closes it.
	Present State = iota
	// Missing means that the file has no header.
	Missing
	// Late means that a header is there, but not from the first byte on.
	Late
	// Unclosed means that the first line opens a header and none closes it.
	Unclosed
)

// Block is the header of a file.
type Block struct {
	State State
	// Open and Close cover the fences, without line endings, and Content the
	// lines between them. A late header has all three. An unclosed one has
	// Open, and Close if some line is nearly a fence.
	Open, Close, Content source.Span
	// Root is nil unless the header is present and a YAML map. A repeated key
	// is the one problem that leaves it set.
	Root     *tree.Node
	Problems []tree.Problem
	// BodyStart is where the Markdown starts: after the closing fence of a
	// present or late header, and otherwise at 0.
	BodyStart int
}

// Valid reports whether the header's keys can be read from Root.
func (b Block) Valid() bool { return b.Root != nil }

// Parse finds the header of file and parses it.
func Parse(file *source.File) Block {
	block := Split(file)
	if block.State != Present {
		return block
	}
	block.Root, block.Problems = yamlx.Parse(file.Text, block.Content)
	if block.Root != nil && block.Root.Kind != tree.Map {
		message := "the frontmatter is " + block.Root.Kind.String() + `, not "key: value" lines`
		block.Root, block.Problems = nil, []tree.Problem{{Span: block.Root.Span, Message: message}}
	}
	return block
}

// Split finds the header of file without parsing it.
func Split(file *source.File) Block {
	open, found := findOpening(file)
	if !found {
		return Block{State: Missing}
	}
	block := Block{Open: open}
	start := file.NextLine(open.End)
	for span, line := range file.Lines(source.Span{Start: start, End: len(file.Text)}) {
		if isFence(line) {
			block.Close, block.Content = span, source.Span{Start: start, End: span.Start}
			block.BodyStart = file.NextLine(span.End)
			if open.Start > 0 {
				block.State = Late
			}
			return block
		}
		if block.Close.Len() == 0 && isNearFence(line) {
			block.Close = span
		}
	}
	if open.Start > 0 {
		return Block{State: Missing}
	}
	block.State = Unclosed
	return block
}

// lateLines is how far down a late header is looked for.
const lateLines = 40

func findOpening(file *source.File) (open source.Span, found bool) {
	number := 0
	for span, line := range file.Lines(file.All()) {
		if number++; number > lateLines || strings.HasPrefix(line, "```") {
			break
		}
		indent := len(line) - len(strings.TrimLeft(line, " \t\ufeff"))
		if isFence(line[indent:]) {
			span.Start += indent
			// Further down, "---" is as likely to be a rule in the Markdown.
			return span, span.Start == 0 || opensWithKey(file, span, strings.TrimSpace(file.Text[:span.Start]) == "")
		}
	}
	return source.Span{}, false
}

// opensWithKey reports whether the line after a fence holds a key: any key when
// only blanks precede the fence, else one that headers start with.
func opensWithKey(file *source.File, fence source.Span, anyKey bool) bool {
	start := file.NextLine(fence.End)
	key, _, found := strings.Cut(strings.TrimSpace(file.Text[start:file.NextLine(start)]), ":")
	return found && (anyKey || key == "name" || key == "description")
}

func isFence(line string) bool { return strings.TrimRight(line, " \t") == "---" }

func isNearFence(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "---") || line == "--" || line == "..." || line == "—"
}

// Below returns the text after a file's header, or all of it without a sound one.
func Below(file *source.File) source.Span {
	body := file.All()
	if header := Split(file); header.State == Present {
		body.Start = header.BodyStart
	}
	return body
}

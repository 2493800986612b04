// Package markdown finds the links, code and headings of CommonMark text, each
// with its byte range. Tables are not recognised; their rows are paragraphs.
package markdown

import (
	"sort"

	"github.com/skilllint/skilllint/loader/source"
)

// Doc is parsed Markdown. Every list is in file order.
type Doc struct {
	File *source.File
	// Span is the part of the file that was parsed.
	Span source.Span
	// Links holds inline links, images and link definitions. A reference link
	// appears once, as its definition.
	Links     []Link
	CodeSpans []CodeSpan
	Fences    []Fence
	// IndentedCode holds code blocks that have no fence.
	IndentedCode []source.Span
	Headings     []Heading
	// Paragraphs holds prose, also inside lists and quotes.
	Paragraphs []source.Span
	// HTML holds HTML blocks, and tags and comments within prose.
	HTML []source.Span
	// Skipped is set, and the lists are empty, when the text was built so that
	// parsing it would take more than linear time.
	Skipped *Overload
}

// Overload says why a text was not parsed.
type Overload struct {
	Span source.Span
	// Reason completes "the text has ...".
	Reason string
}

// Link is a link, an image or a link definition.
type Link struct {
	Span source.Span
	// Destination has backslash escapes and entities decoded, but not "%20".
	Destination     string
	DestinationSpan source.Span
	Image           bool
	Definition      bool
}

// CodeSpan is inline code.
type CodeSpan struct {
	// Span includes the backticks.
	Span source.Span
	// Text is the code as written, without blanks at its ends.
	Text     string
	TextSpan source.Span
}

// Fence is a fenced code block.
type Fence struct {
	// Span runs from the opening marks to the closing ones.
	Span source.Span
	// Open is the opening line, from its marks on.
	Open source.Span
	// Info is the text after the opening marks: "bash".
	Info string
	// Content is the lines between the marks.
	Content source.Span
	// Closed is false when the file, list item or quote ended first.
	Closed bool
	// Nested reports that the fence is inside a list item or a quote.
	Nested bool
}

// Heading is an ATX or setext heading.
type Heading struct {
	Span  source.Span
	Level int
	// Text is the title as written, with any inline markup.
	Text     string
	TextSpan source.Span
}

// InCode reports whether offset lies in a code block or a code span.
func (d *Doc) InCode(offset int) bool {
	_, inSpan := d.CodeSpanAt(offset)
	return inSpan || d.InCodeBlock(offset)
}

// InCodeBlock reports whether offset lies in a fenced or indented code block.
func (d *Doc) InCodeBlock(offset int) bool {
	_, fenced := d.FenceAt(offset)
	_, indented := find(d.IndentedCode, offset, itself)
	return fenced || indented
}

// InHTML reports whether offset lies in an HTML block, tag or comment.
func (d *Doc) InHTML(offset int) bool {
	_, found := find(d.HTML, offset, itself)
	return found
}

// FenceAt returns the fenced block that holds offset.
func (d *Doc) FenceAt(offset int) (Fence, bool) {
	return find(d.Fences, offset, func(f Fence) source.Span { return f.Span })
}

// CodeSpanAt returns the code span that holds offset.
func (d *Doc) CodeSpanAt(offset int) (CodeSpan, bool) {
	return find(d.CodeSpans, offset, func(c CodeSpan) source.Span { return c.Span })
}

// ParagraphAt returns the paragraph that holds offset.
func (d *Doc) ParagraphAt(offset int) (source.Span, bool) { return find(d.Paragraphs, offset, itself) }

// HeadingAbove returns the last heading that starts at or before offset.
func (d *Doc) HeadingAbove(offset int) (Heading, bool) {
	after := sort.Search(len(d.Headings), func(i int) bool { return d.Headings[i].Span.Start > offset })
	if after == 0 {
		return Heading{}, false
	}
	return d.Headings[after-1], true
}

// Section returns the text under Headings[index], with its subsections.
func (d *Doc) Section(index int) source.Span {
	heading := d.Headings[index]
	section := source.Span{Start: min(d.File.NextLine(heading.Span.End), d.Span.End), End: d.Span.End}
	for _, next := range d.Headings[index+1:] {
		if next.Level <= heading.Level {
			section.End = max(section.Start, d.File.LineAt(next.Span.Start).Start)
			break
		}
	}
	return section
}

func itself(span source.Span) source.Span { return span }

func find[T any](items []T, offset int, spanOf func(T) source.Span) (item T, found bool) {
	at := sort.Search(len(items), func(i int) bool { return spanOf(items[i]).End > offset })
	if at < len(items) && spanOf(items[at]).Contains(offset) {
		return items[at], true
	}
	return item, false
}

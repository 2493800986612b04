package markdown

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"github.com/skilllint/skilllint/loader/source"
)

// Parse parses the part of file within a span.
func Parse(file *source.File, within source.Span) *Doc { return parse(file, within, false) }

func parse(file *source.File, within source.Span, thorough bool) *Doc {
	r := &recorder{doc: &Doc{File: file, Span: within}, source: loneCRToLF(file.Slice(within)), thorough: thorough}
	r.doc.CodeSpans = make([]CodeSpan, 0, min(bytes.Count(r.source, []byte{'`'})/2, 1024))
	context := parser.NewContext()
	context.Set(recorderKey, r)
	root := goldmark().Parse(r.source, parser.WithContext(context))
	if r.doc.Skipped != nil {
		return &Doc{File: file, Span: within, Skipped: r.doc.Skipped}
	}
	r.recordBlocks(root)
	slices.SortFunc(r.doc.Links, func(a, b Link) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	slices.SortFunc(r.doc.CodeSpans, func(a, b CodeSpan) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	slices.SortFunc(r.doc.Paragraphs, byStart)
	slices.SortFunc(r.doc.HTML, byStart)
	return r.doc
}

func byStart(a, b source.Span) int { return cmp.Compare(a.Start, b.Start) }

// goldmark leaves out emphasis, which no rule reads, and tables, which can
// exhaust memory.
var goldmark = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			util.Prioritized[parser.BlockParser](underlineRecorder{parser.NewSetextHeadingParser()}, 1),
			util.Prioritized(parser.NewThematicBreakParser(), 2),
			util.Prioritized[parser.BlockParser](depthGuard{parser.NewListParser()}, 3),
			util.Prioritized(parser.NewListItemParser(), 4),
			util.Prioritized(parser.NewCodeBlockParser(), 5),
			util.Prioritized(parser.NewATXHeadingParser(), 6),
			util.Prioritized[parser.BlockParser](fenceRecorder{parser.NewFencedCodeBlockParser()}, 7),
			util.Prioritized[parser.BlockParser](depthGuard{parser.NewBlockquoteParser()}, 8),
			util.Prioritized(parser.NewHTMLBlockParser(), 9),
			util.Prioritized(parser.NewParagraphParser(), 10),
		),
		parser.WithInlineParsers(
			util.Prioritized[parser.InlineParser](inlineRecorder{parser.NewCodeSpanParser()}, 1),
			util.Prioritized[parser.InlineParser](inlineRecorder{parser.NewLinkParser()}, 2),
			util.Prioritized(parser.NewAutoLinkParser(), 3),
			util.Prioritized[parser.InlineParser](inlineRecorder{parser.NewRawHTMLParser()}, 4),
		),
		parser.WithParagraphTransformers(
			util.Prioritized[parser.ParagraphTransformer](definitionGuard{}, 1),
			util.Prioritized[parser.ParagraphTransformer](plainProse{}, 2),
		),
	)
})

func hasLoneCR(text string) bool {
	return strings.IndexByte(text, '\r') >= 0 && strings.Count(text, "\r") != strings.Count(text, "\r\n")
}

// loneCRToLF keeps every offset; goldmark knows only LF and CRLF.
func loneCRToLF(body string) []byte {
	if !hasLoneCR(body) {
		return util.StringToReadOnlyBytes(body)
	}
	converted := []byte(body)
	for i, b := range converted {
		if b == '\r' && !strings.HasPrefix(body[i:], "\r\n") {
			converted[i] = '\n'
		}
	}
	return converted
}

// recorder copies what goldmark finds into a Doc. goldmark's nodes have no
// end, so inline nodes and fences are recorded as they are parsed.
type recorder struct {
	doc    *Doc
	source []byte
	work   inlineWork
	// thorough leaves every paragraph to goldmark, for tests to compare with.
	thorough   bool
	underlined ast.Node
}

var recorderKey = parser.NewContextKey()

func recorderOf(context parser.Context) *recorder {
	r, _ := context.Get(recorderKey).(*recorder)
	return r
}

// span turns goldmark's offsets into the file's, without trailing blanks.
func (r *recorder) span(start, stop int) source.Span {
	for stop > start && util.IsSpace(r.source[stop-1]) {
		stop--
	}
	return source.Span{Start: r.doc.Span.Start + start, End: r.doc.Span.Start + max(start, stop)}
}

func (r *recorder) linesSpan(lines []text.Segment) source.Span {
	return r.span(lines[0].Start, lines[len(lines)-1].Stop)
}

func (r *recorder) recordBlocks(parent ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		switch node := child.(type) {
		case *ast.Paragraph:
			if lines := node.Source(); len(lines) > 0 {
				r.doc.Paragraphs = append(r.doc.Paragraphs, r.linesSpan(lines))
			}
		case *ast.Heading:
			r.recordHeading(node)
		case *ast.CodeBlock:
			if lines := node.Value.Segments(); node.CodeBlockKind == ast.CodeBlockKindIndented && len(lines) > 0 {
				r.doc.IndentedCode = append(r.doc.IndentedCode, r.linesSpan(lines))
			}
		case *ast.HTMLBlock:
			if lines := node.Value.Segments(); len(lines) > 0 {
				r.doc.HTML = append(r.doc.HTML, r.linesSpan(lines))
			}
		case *ast.LinkReferenceDefinition:
			r.recordLink(Link{Definition: true}, node.Pos(), node.Destination.Index().Stop, node.Destination)
		default:
			r.recordBlocks(child)
		}
	}
}

func (r *recorder) recordHeading(node *ast.Heading) {
	file := r.doc.File
	start := r.doc.Span.Start + node.Pos()
	title := source.Span{Start: start, End: start}
	if lines := node.Source(); len(lines) > 0 {
		title = r.linesSpan(lines)
	}
	end := max(start, title.End)
	if node.HeadingKind == ast.HeadingKindSetext {
		start, end = title.Start, file.NextLine(title.End)
	}
	whole := r.span(start-r.doc.Span.Start, min(file.NextLine(end), r.doc.Span.End)-r.doc.Span.Start)
	r.doc.Headings = append(r.doc.Headings, Heading{Span: whole, Level: node.Level, Text: file.Slice(title), TextSpan: title})
}

func (r *recorder) recordLink(link Link, start, stop int, destination text.SingleLineValue) {
	link.Span = r.span(start, max(start, stop))
	link.DestinationSpan = source.Span{Start: link.Span.End, End: link.Span.End}
	if !destination.IsEmpty() {
		index := destination.Index()
		link.Destination, link.DestinationSpan = destination.Value(r.source), r.span(index.Start, index.Stop)
	}
	r.doc.Links = append(r.doc.Links, link)
}

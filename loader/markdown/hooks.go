package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"github.com/skilllint/skilllint/loader/source"
)

// fenceRecorder notes where each fence opens and whether it closes.
type fenceRecorder struct{ parser.BlockParser }

func (f fenceRecorder) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	_, line := reader.PeekLine()
	node, state := f.BlockParser.Open(parent, reader, context)
	if node == nil {
		return nil, state
	}
	r := recorderOf(context)
	open := r.span(line.Start+max(0, context.BlockOffset()-line.Padding), line.Stop)
	marked := r.doc.File.Slice(open)
	contentStart := r.doc.Span.Start + line.Stop
	r.doc.Fences = append(r.doc.Fences, Fence{
		Span:    open,
		Open:    open,
		Info:    strings.TrimSpace(strings.TrimLeft(marked, marked[:1])),
		Content: source.Span{Start: contentStart, End: contentStart},
		Nested:  parent.Parent() != nil,
	})
	return node, state
}

func (f fenceRecorder) Continue(node ast.Node, reader text.Reader, context parser.Context) parser.State {
	_, line := reader.PeekLine()
	state := f.BlockParser.Continue(node, reader, context)
	r := recorderOf(context)
	fence := &r.doc.Fences[len(r.doc.Fences)-1]
	if state&parser.Continue == 0 {
		fence.Closed, fence.Span.End = true, r.span(line.Start, line.Stop).End
	} else {
		fence.Content.End = r.doc.Span.Start + line.Stop
		fence.Span.End = fence.Content.End
	}
	return state
}

// inlineRecorder notes the range of each node that an inline parser makes.
type inlineRecorder struct{ parser.InlineParser }

func (i inlineRecorder) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	r := recorderOf(context)
	_, before := reader.Position()
	if !r.affordInline(parent, before.Start) {
		return nil
	}
	parsed := i.InlineParser.Parse(parent, reader, context)
	stop := lastRead(reader, parent)
	switch node := parsed.(type) {
	case *ast.CodeSpan:
		r.recordCodeSpan(before.Start, stop)
	case *ast.RawHTML:
		r.doc.HTML = append(r.doc.HTML, r.span(before.Start, stop))
	case *ast.Link:
		if node.Reference == nil {
			r.recordLink(Link{}, node.Pos(), stop, node.Destination)
		}
	case *ast.Image:
		if node.Reference == nil {
			r.recordLink(Link{Image: true}, node.Pos(), stop, node.Destination)
		}
	}
	r.work.count(r.source[before.Start], parsed)
	return parsed
}

func (i inlineRecorder) CloseBlock(parent ast.Node, reader text.Reader, context parser.Context) {
	if closer, ok := i.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, reader, context)
	}
}

// lastRead returns the end of what reader has consumed. After the last byte of
// a line the reader already stands on the next, past any quote marks.
func lastRead(reader text.Reader, parent ast.Node) int {
	line, position := reader.Position()
	lines := linesOf(parent)
	if line > 0 && len(lines) > 0 && (line >= len(lines) || position.Start == lines[line].Start) {
		return lines[min(line, len(lines))-1].Stop
	}
	return position.Start
}

func (r *recorder) recordCodeSpan(start, stop int) {
	whole := r.span(start, stop)
	written := r.doc.File.Slice(whole)
	ticks := len(written) - len(strings.TrimLeft(written, "`"))
	inner := written[ticks:max(ticks, len(written)-ticks)]
	code := strings.TrimLeft(inner, " \t\r\n")
	from := whole.Start + ticks + len(inner) - len(code)
	code = strings.TrimRight(code, " \t\r\n")
	r.doc.CodeSpans = append(r.doc.CodeSpans, CodeSpan{Span: whole, Text: code, TextSpan: source.Span{Start: from, End: from + len(code)}})
}

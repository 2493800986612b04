package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// plainProse keeps from goldmark's inline parser, which is half the cost of
// parsing, the paragraphs that can hold no link and no HTML. All that is left
// to find in those is code spans.
type plainProse struct{}

func (plainProse) Transform(node *ast.Paragraph, _ text.Reader, context parser.Context) {
	r, lines := recorderOf(context), node.Source()
	// An underlined paragraph is about to hand its lines to a heading.
	if r.thorough || node == r.underlined || len(lines) == 0 {
		return
	}
	start := lines[0].Start
	if written := r.source[start:lines[len(lines)-1].Stop]; isPlain(written) {
		r.doc.Paragraphs = append(r.doc.Paragraphs, r.linesSpan(lines))
		r.recordSingleTicks(start, written)
		node.SetSource(nil)
	}
}

// isPlain reports whether backticks are the only marks, and pair up in order.
func isPlain(written []byte) bool {
	if bytes.IndexByte(written, '<') >= 0 || bytes.Contains(written, []byte("](")) || bytes.Contains(written, []byte("][")) {
		return false
	}
	for from := 0; ; {
		at := bytes.IndexByte(written[from:], '`')
		if at < 0 {
			return true
		}
		if at += from; at > 0 && (written[at-1] == '`' || written[at-1] == '\\') {
			return false
		}
		from = at + 1
	}
}

func (r *recorder) recordSingleTicks(start int, written []byte) {
	for from, open := 0, -1; ; {
		at := bytes.IndexByte(written[from:], '`')
		if at < 0 {
			return
		}
		if from += at + 1; open < 0 {
			open = from - 1
		} else {
			r.recordCodeSpan(start+open, start+from)
			open = -1
		}
	}
}

// underlineRecorder notes the paragraph that turns out to be a setext heading.
type underlineRecorder struct{ parser.BlockParser }

func (u underlineRecorder) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	node, state := u.BlockParser.Open(parent, reader, context)
	if node != nil {
		recorderOf(context).underlined = context.LastOpenedBlock().Node
	}
	return node, state
}

package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// goldmark takes quadratic time on a few shapes. These bounds, far above what
// people write, keep it linear.
const (
	maxOpenBlocks       = 128
	maxDefinitionsInRow = 2000
	maxOpenBrackets     = 500
	maxLinesWithLinks   = 10_000
	maxLoneBackticks    = 250
)

// MayOverload is false when parsing text would surely not set [Doc.Skipped].
// It is far cheaper than parsing.
func MayOverload(text string) bool {
	return hasCrowdedParagraph(text) || hasDeepLine(text)
}

func hasCrowdedParagraph(text string) bool {
	// A run of backticks is lone only if no later one has its length, or it
	// follows an escaped backtick.
	isCrowded := func(part string) bool {
		return strings.Count(part, "[") > maxOpenBrackets || strings.Count(part, "`") > 2*maxLoneBackticks
	}
	return isCrowded(text) && slices.ContainsFunc(strings.Split(text, "\n\n"), isCrowded)
}

// hasDeepLine looks for a long run of the marks that open blocks. Each open
// block takes a column, and a tab makes four.
func hasDeepLine(text string) bool {
	const half = (maxOpenBlocks/4 - 1) / 2
	for at := 0; at+half <= len(text); at += half {
		end := at
		for end < at+half && blockMarks[text[end]] {
			end++
		}
		if end < at+half {
			continue
		}
		start := at
		for start > 0 && blockMarks[text[start-1]] {
			start--
		}
		for end < len(text) && blockMarks[text[end]] {
			end++
		}
		if end-start > 2*half && (start == 0 || text[start-1] == '\n' || text[start-1] == '\r') {
			return true
		}
		at = end - half
	}
	return false
}

var blockMarks = [256]bool{' ': true, '\t': true, '>': true, '*': true, '+': true, '-': true, '.': true, ')': true,
	'0': true, '1': true, '2': true, '3': true, '4': true, '5': true, '6': true, '7': true, '8': true, '9': true}

func (r *recorder) overload(offset int, reason string) {
	if r.doc.Skipped == nil {
		r.doc.Skipped = &Overload{Span: r.span(offset, min(offset+1, len(r.source))), Reason: reason}
	}
}

// depthGuard stops lists and quotes from nesting without end.
type depthGuard struct{ parser.BlockParser }

func (d depthGuard) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	if len(context.OpenedBlocks()) < maxOpenBlocks {
		return d.BlockParser.Open(parent, reader, context)
	}
	_, position := reader.Position()
	recorderOf(context).overload(position.Start, "lists or quotes nested over 64 deep")
	return nil, parser.NoChildren
}

// definitionGuard reads link definitions unless too many stand together.
type definitionGuard struct{}

func (definitionGuard) Transform(node *ast.Paragraph, reader text.Reader, context parser.Context) {
	lines := node.Source()
	if len(lines) == 0 || reader.Source()[lines[0].Start] != '[' {
		return
	}
	written := reader.Source()[lines[0].Start:lines[len(lines)-1].Stop]
	switch definitions := bytes.Count(written, []byte("]:")); {
	case definitions == 0:
	case definitions > maxDefinitionsInRow:
		recorderOf(context).overload(lines[0].Start, "over 2,000 link definitions with no blank line between them")
	default:
		parser.LinkReferenceParagraphTransformer.Transform(node, reader, context)
	}
}

// inlineWork counts, for one paragraph, the marks that make goldmark look
// again at text it has passed.
type inlineWork struct {
	block                                 ast.Node
	brackets, openBrackets, loneBackticks int
}

func (w *inlineWork) count(mark byte, parsed ast.Node) {
	if mark == '[' {
		w.brackets++
	}
	switch parsed.(type) {
	case *ast.Link, *ast.Image, *ast.CodeSpan, *ast.RawHTML, nil:
		if mark == ']' {
			w.openBrackets = max(0, w.openBrackets-1)
		}
	default:
		if mark == '`' {
			w.loneBackticks++
		} else {
			w.openBrackets++
		}
	}
}

func linesOf(node ast.Node) []text.Segment {
	if block, ok := node.(ast.BlockNode); ok {
		return block.Source()
	}
	return nil
}

func (r *recorder) affordInline(block ast.Node, offset int) bool {
	if r.work.block != block {
		r.work = inlineWork{block: block}
	}
	switch {
	case r.work.openBrackets > maxOpenBrackets:
		r.overload(offset, "over 500 unclosed brackets in one paragraph")
	case r.work.brackets > maxOpenBrackets && len(linesOf(block)) > maxLinesWithLinks:
		r.overload(offset, "over 10,000 lines and 500 brackets in one paragraph")
	case r.work.loneBackticks > maxLoneBackticks:
		r.overload(offset, "over 250 unmatched runs of backticks in one paragraph")
	}
	return r.doc.Skipped == nil
}

// Package fences pairs code fences as their author sees them, for whom marks with a
// language always open a block. A parser sees it otherwise when fences nest.
package fences

import (
	"cmp"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// Line is a line of fence marks.
type Line struct {
	Offset int
	// Inner is the offset of the first fence that opens inside this one, or 0.
	Inner int

	indent, length int
	mark           byte
	info           string
}

// Pairing is how the fences of a text pair up.
type Pairing struct {
	// Open is the outermost fence that stays open, and Nested the first that holds
	// another of its own length.
	Open, Nested *Line
	// Samples are the closed Markdown blocks that hold such a fence, or follow one
	// that does, in order. A parser falls out of step there, and takes them for the page's own text.
	Samples []source.Span
}

// Pair pairs the fences from an offset on.
func Pair(file *source.File, from int) Pairing {
	var pairing Pairing
	var stack []Line
	for line := range lines(file, from) {
		if len(stack) == 0 {
			stack = append(stack, line)
			continue
		}
		top := &stack[len(stack)-1]
		switch {
		case line.mark != top.mark || line.length < top.length || line.indent > top.indent+3:
		case line.info != "" && top.isDiff() && line.indent > top.indent:
		case textscan.HasAnyPrefix(line.info, `"`, "'"): // The marks end a string of the code.
		case line.info != "":
			top.Inner = cmp.Or(top.Inner, line.Offset)
			if pairing.Nested == nil {
				outer := *top
				pairing.Nested = &outer
			}
			stack = append(stack, line)
		default:
			if len(stack) == 1 && (top.Inner > 0 || len(pairing.Samples) > 0) && HoldsMarkdown(top.info) {
				pairing.Samples = append(pairing.Samples, source.Span{Start: top.Offset, End: line.Offset})
			}
			stack = stack[:len(stack)-1]
		}
	}
	if len(stack) > 0 {
		pairing.Open = &stack[0]
	}
	return pairing
}

// isDiff reports whether the block's lines start with a column for "+", "-" or a space.
func (l Line) isDiff() bool { return textscan.InList(" diff patch ", l.info) }

// InSample reports whether offset lies in one of the Samples.
func (p Pairing) InSample(offset int) bool {
	at := sort.Search(len(p.Samples), func(i int) bool { return p.Samples[i].End > offset })
	return at < len(p.Samples) && p.Samples[at].Contains(offset)
}

// HoldsMarkdown reports whether a block in that language may hold fences of its own.
func HoldsMarkdown(info string) bool {
	return info == "" || textscan.InList(" markdown md mdx text txt plaintext ", strings.ToLower(info))
}

func lines(file *source.File, from int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		text := file.Text[from:]
		marks := slices.AppendSeq(slices.Collect(textscan.Each(text, "```")), textscan.Each(text, "~~~"))
		slices.Sort(marks)
		for _, at := range marks {
			start := at
			for start > 0 && isContainerMark(text[start-1]) {
				start--
			}
			if start > 0 && text[start-1] != '\n' && text[start-1] != '\r' {
				continue
			}
			if fence, found := readLine(strings.TrimRight(file.Text[from+start:file.NextLine(from+at)], "\r\n")); found {
				if fence.Offset += from + start; !yield(fence) {
					return
				}
			}
		}
	}
}

func readLine(line string) (Line, bool) {
	indent := 0
	for indent < len(line) && isContainerMark(line[indent]) {
		indent++
	}
	rest := line[indent:]
	if !strings.HasPrefix(rest, "```") && !strings.HasPrefix(rest, "~~~") {
		return Line{}, false
	}
	info := strings.TrimLeft(rest, rest[:1])
	fence := Line{Offset: indent, indent: indent, length: len(rest) - len(info), mark: rest[0], info: strings.TrimSpace(info)}
	return fence, !strings.Contains(info, rest[:1]) && (indent == 0 || strings.IndexByte(" \t>", line[indent-1]) >= 0)
}

// isContainerMark accepts what may stand before a fence in a list or a quote.
func isContainerMark(b byte) bool {
	return b == ' ' || b == '\t' || b == '>' || b == '-' || b == '*' || b == '.' || '0' <= b && b <= '9'
}

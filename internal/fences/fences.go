package content

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// fenceLine is a line of fence marks.
type fenceLine struct {
	offset, indent, length int
	mark                   byte
	hasInfo                bool
	// inner is the offset of the first fence that opens inside this one, or 0.
	inner int
}

// pairFences pairs fences as their author sees them, for whom marks with a
// language always open a block. It returns the outermost fence that stays open,
// and the first that holds another of its own length.
func pairFences(file *source.File, from int) (open, nested *fenceLine) {
	var stack []fenceLine
	for line := range fenceLines(file, from) {
		if len(stack) == 0 {
			stack = append(stack, line)
			continue
		}
		top := &stack[len(stack)-1]
		switch {
		case line.mark != top.mark || line.length < top.length || line.indent > top.indent+3:
		case line.hasInfo:
			top.inner = cmp.Or(top.inner, line.offset)
			if nested == nil {
				outer := *top
				nested = &outer
			}
			stack = append(stack, line)
		default:
			stack = stack[:len(stack)-1]
		}
	}
	if len(stack) > 0 {
		open = &stack[0]
	}
	return open, nested
}

func fenceLines(file *source.File, from int) iter.Seq[fenceLine] {
	return func(yield func(fenceLine) bool) {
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
			if fence, found := readFenceLine(strings.TrimRight(file.Text[from+start:file.NextLine(from+at)], "\r\n")); found {
				if fence.offset += from + start; !yield(fence) {
					return
				}
			}
		}
	}
}

func readFenceLine(line string) (fenceLine, bool) {
	indent := 0
	for indent < len(line) && isContainerMark(line[indent]) {
		indent++
	}
	rest := line[indent:]
	if !strings.HasPrefix(rest, "```") && !strings.HasPrefix(rest, "~~~") {
		return fenceLine{}, false
	}
	info := strings.TrimLeft(rest, rest[:1])
	fence := fenceLine{offset: indent, indent: indent, length: len(rest) - len(info), mark: rest[0], hasInfo: strings.TrimSpace(info) != ""}
	return fence, !strings.Contains(info, rest[:1]) && (indent == 0 || strings.IndexByte(" \t>", line[indent-1]) >= 0)
}

// isContainerMark accepts what may stand before a fence in a list or a quote.
func isContainerMark(b byte) bool {
	return b == ' ' || b == '\t' || b == '>' || b == '-' || b == '*' || b == '.' || '0' <= b && b <= '9'
}

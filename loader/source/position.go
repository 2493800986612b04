package source

import (
	"iter"
	"sort"
	"strings"
	"unicode/utf8"
)

// Position is a place in a file as people count it: from 1.
type Position struct {
	Line int
	// Column counts code points.
	Column int
	// UTF16Column counts UTF-16 units, as editors do.
	UTF16Column int
}

// Position returns the line and column of offset. LF, CRLF and CR end lines.
func (f *File) Position(offset int) Position {
	offset = max(0, min(offset, len(f.Text)))
	line, start := f.lineAndStart(offset)
	var counted mark
	if offset-start <= markInterval {
		counted = mark{offset: start}.advance(f.Text, offset)
	} else {
		from, to := f.markAt(start), f.markAt(offset)
		counted = mark{runes: to.runes - from.runes, units: to.units - from.units}
	}
	return Position{Line: line, Column: counted.runes + 1, UTF16Column: counted.units + 1}
}

// lineAndStart counts for the few findings of most files, which is cheaper than
// indexing every line.
func (f *File) lineAndStart(offset int) (line, start int) {
	const mostCounted = 12
	if before := f.Text[:offset]; f.counted.Add(1) <= mostCounted && strings.IndexByte(before, '\r') < 0 {
		return strings.Count(before, "\n") + 1, strings.LastIndexByte(before, '\n') + 1
	}
	line = f.LineOf(offset)
	return line, f.lineStarts()[line-1]
}

// LineOf returns the number of the line that holds offset.
func (f *File) LineOf(offset int) int { return max(1, sort.SearchInts(f.lineStarts(), offset+1)) }

// LineCount returns the number of lines; a final line ending opens none.
func (f *File) LineCount() int {
	if f.Text == "" {
		return 0
	}
	return f.LineOf(len(f.Text) - 1)
}

// LineSpan returns the given line without its ending. A line that the file
// does not have is empty, at the nearer end.
func (f *File) LineSpan(line int) Span {
	starts := f.lineStarts()
	switch {
	case line < 1:
		return Span{}
	case line > len(starts):
		return Span{len(f.Text), len(f.Text)}
	case line == len(starts):
		return Span{starts[line-1], len(f.Text)}
	}
	start := starts[line-1]
	return Span{start, start + len(strings.TrimRight(f.Text[start:starts[line]], "\r\n"))}
}

// LineAt returns the line that holds offset, without its ending.
func (f *File) LineAt(offset int) Span { return f.LineSpan(f.LineOf(offset)) }

// Lines yields the span and text of each line within a span, without endings.
func (f *File) Lines(within Span) iter.Seq2[Span, string] {
	return func(yield func(Span, string) bool) {
		for start := within.Start; start < within.End; {
			line, ending := cutLine(f.Text[start:within.End])
			if !yield(Span{start, start + len(line)}, line) {
				return
			}
			start += len(line) + len(ending)
		}
	}
}

// NextLine returns where the line after the one that holds offset starts, or
// the end of the text.
func (f *File) NextLine(offset int) int {
	line, ending := cutLine(f.Text[offset:])
	return offset + len(line) + len(ending)
}

func cutLine(text string) (line, ending string) {
	// Searching in windows keeps a file with only one kind of ending linear.
	const window = 256
	for start := 0; start < len(text); start += window {
		chunk := text[start:min(start+window, len(text))]
		end := strings.IndexByte(chunk, '\n')
		if end >= 0 {
			chunk = chunk[:end]
		}
		if cr := strings.IndexByte(chunk, '\r'); cr >= 0 {
			end = cr
		}
		if end < 0 {
			continue
		}
		end += start
		if strings.HasPrefix(text[end:], "\r\n") {
			return text[:end], "\r\n"
		}
		return text[:end], text[end : end+1]
	}
	return text, ""
}

func cutAtLF(text string) (line, ending string) {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return text[:end], "\n"
	}
	return text, ""
}

func (f *File) lineStarts() []int {
	f.linesOnce.Do(func() {
		f.lines = make([]int, 1, strings.Count(f.Text, "\n")+1)
		cut := cutLine
		if strings.IndexByte(f.Text, '\r') < 0 {
			cut = cutAtLF
		}
		for start := 0; ; {
			line, ending := cut(f.Text[start:])
			if ending == "" {
				return
			}
			start += len(line) + len(ending)
			f.lines = append(f.lines, start)
		}
	})
	return f.lines
}

// mark is a running count at an offset. Marks keep many positions on one very
// long line from costing quadratic time.
type mark struct {
	offset, runes, units int
}

const markInterval = 1024

func (m mark) advance(text string, to int) mark {
	for m.offset < to {
		r, size := utf8.DecodeRuneInString(text[m.offset:])
		m.offset += size
		m.runes++
		m.units++
		if r > 0xFFFF {
			m.units++
		}
	}
	return m
}

func (f *File) markAt(offset int) mark {
	f.marksOnce.Do(func() {
		for m := (mark{}); ; m = m.advance(f.Text, min(m.offset+markInterval, len(f.Text))) {
			f.marks = append(f.marks, m)
			if m.offset == len(f.Text) {
				return
			}
		}
	})
	after := sort.Search(len(f.marks), func(i int) bool { return f.marks[i].offset > offset })
	return f.marks[after-1].advance(f.Text, offset)
}

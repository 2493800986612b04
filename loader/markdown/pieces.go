package markdown

import (
	"sort"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// Pieces parses Markdown a few blocks at a time, for a reader that needs only
// some places. A piece reads as it does in the whole, except that it does not
// see the link definitions of others. It is not safe for concurrent use.
type Pieces struct {
	file *source.File
	// rest is the text that has not been cut yet.
	rest   source.Span
	pieces []piece
}

type piece struct {
	span source.Span
	doc  *Doc
}

// InPieces returns the part of file within a span, with nothing parsed yet.
func InPieces(file *source.File, within source.Span) *Pieces {
	if hasLoneCR(file.Slice(within)) {
		return &Pieces{file: file, pieces: []piece{{span: within}}}
	}
	return &Pieces{file: file, rest: within}
}

// At returns the parsed piece that holds offset, or the nearest one.
func (p *Pieces) At(offset int) *Doc {
	for len(p.pieces) == 0 || p.rest.Len() > 0 && p.rest.Start <= offset {
		end := p.nextCut()
		p.pieces = append(p.pieces, piece{span: source.Span{Start: p.rest.Start, End: end}})
		p.rest.Start = end
	}
	found := &p.pieces[sort.Search(len(p.pieces)-1, func(i int) bool { return p.pieces[i].span.End > offset })]
	if found.doc == nil {
		found.doc = Parse(p.file, found.span)
	}
	return found.doc
}

// nextCut finds the next line that follows an empty one and is not indented.
// That ends every block but a fence and some HTML.
func (p *Pieces) nextCut() int {
	var fence string
	afterEmpty, doubtful, start := false, false, p.rest.Start
	for line := range strings.Lines(p.file.Slice(p.rest)) {
		text := line
		for indent := 0; indent < 3 && text != "" && text[0] == ' '; indent++ {
			text = text[1:]
		}
		switch {
		case fence != "":
			if strings.HasPrefix(text, fence) && strings.Trim(strings.TrimLeft(text, fence[:1]), " \t\r\n") == "" {
				fence = ""
			}
		case afterEmpty && line[0] > ' ':
			if doubtful && p.runsInto(start) {
				return p.rest.End
			}
			return start
		case !doubtful && text != "" && (text[0] == '<' || text[0] == '`' || text[0] == '~'):
			// Only the parser can tell whether an indented fence is in a list.
			marks := openingMarks(text)
			if doubtful = text[0] == '<' || marks != "" && text != line; !doubtful {
				fence = marks
			}
		}
		afterEmpty, start = line == "\n" || line == "\r\n", start+len(line)
	}
	return p.rest.End
}

// openingMarks returns the marks with which line opens a fence, or "".
func openingMarks(line string) string {
	info := strings.TrimLeft(line, line[:1])
	if len(line)-len(info) < 3 || line[0] == '`' && strings.Contains(info, "`") {
		return ""
	}
	return line[:len(line)-len(info)]
}

// runsInto reports whether a fence or an HTML block takes the line at offset.
func (p *Pieces) runsInto(offset int) bool {
	doc := Parse(p.file, source.Span{Start: p.rest.Start, End: min(p.file.NextLine(offset), p.rest.End)})
	fence, fenced := doc.FenceAt(offset)
	html, inHTML := find(doc.HTML, offset, itself)
	return doc.Skipped != nil || fenced && fence.Span.Start < offset || inHTML && html.Start < offset
}

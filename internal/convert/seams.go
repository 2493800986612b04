package convert

import (
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// rank says how good a place is to cut at; lower is better.
type rank uint8

const (
	atSection rank = iota
	atSubsection
	atParagraph
	atLine
	inBlock
	// awkward cuts strand a heading, a fence's mark or a table's header.
	awkward
	inLine
)

// maxWordBytes is the longest piece of a line that is never cut.
const maxWordBytes = 64

// seam is a place where a text can be cut.
type seam struct {
	offset int
	rank   rank
	// passed is the size of the text before it.
	passed size
	// close ends the part before a cut here, and reopen starts the one after.
	close, reopen         string
	closeSize, reopenSize size
	// heading is the title that starts here, if any.
	heading string
}

// block is the fence or table that a line lies in.
type block struct{ close, reopen string }

// seamFinder walks the lines of a text.
type seamFinder struct {
	doc  *markdown.Doc
	room size
	// headings are by the offset of their first line.
	headings map[int]markdown.Heading
	seams    []seam
	passed   size

	// open is the block that the last line left open, and tableHead the number
	// of lines that a table's header and first row still have to come.
	open      block
	inTable   bool
	tableHead int
	// afterHeading holds until the first text below a heading.
	afterBlank, afterHeading bool
	headingEnd               int
}

func findSeams(text string, room size) []seam {
	// source.New would take a leading mark for the file's encoding.
	file := &source.File{Text: text, InvalidAt: -1}
	f := seamFinder{doc: markdown.Parse(file, file.All()), room: room, headings: map[int]markdown.Heading{}}
	for _, heading := range f.doc.Headings {
		f.headings[strings.LastIndexByte(text[:heading.Span.Start], '\n')+1] = heading
	}
	offset := 0
	for line := range strings.Lines(text) {
		f.line(offset, line)
		offset += len(line)
	}
	f.add(seam{offset: len(text)}, block{close: f.open.close}, "")
	return f.seams
}

func (f *seamFinder) add(at seam, inside block, text string) {
	at.close, at.reopen = at.close+inside.close, inside.reopen
	at.passed, at.closeSize, at.reopenSize = f.passed, sizeOf(at.close), sizeOf(at.reopen)
	f.seams, f.passed = append(f.seams, at), f.passed.plus(sizeOf(text))
}

func (f *seamFinder) line(offset int, line string) {
	at := seam{offset: offset}
	var inside block
	if fence, found := f.doc.FenceAt(offset + max(0, len(strings.TrimRight(line, " \t\n"))-1)); found {
		at.rank, inside = f.fenceLine(offset, line, fence)
	} else {
		at.rank, inside = f.proseLine(offset, line)
		at.heading = f.headings[offset].Text
	}
	// A line that is sure to fit in a part needs no seams of its own.
	for long := len(line) > f.room.chars/2; line != ""; {
		piece := line
		if long {
			piece = firstWords(line)
		}
		f.add(at, inside, piece)
		line, at = line[len(piece):], seam{offset: at.offset + len(piece), rank: inLine, close: "\n"}
	}
}

// firstWords returns up to maxWordBytes of line, ending after a space if it can.
func firstWords(line string) string {
	if len(line) <= maxWordBytes+len("\n") {
		return line
	}
	if space := strings.LastIndexByte(line[:maxWordBytes], ' '); space >= 0 {
		return line[:space+1]
	}
	end := maxWordBytes
	for end > maxWordBytes-utf8.UTFMax && !utf8.RuneStart(line[end]) {
		end--
	}
	return line[:end]
}

func (f *seamFinder) fenceLine(offset int, line string, fence markdown.Fence) (rank, block) {
	if fence.Open.Start >= offset {
		f.inTable = false
		opening := f.proseRank(line)
		f.open = f.fenceBlock(line[:fence.Open.Start-offset], line[fence.Open.Start-offset:])
		return opening, block{}
	}
	inside, closes := f.open, fence.Closed && fence.Span.End <= offset+len(line)
	if closes {
		f.open = block{}
	}
	if closes || offset <= fence.Content.Start {
		return awkward, inside
	}
	return inBlock, inside
}

// fenceBlock repeats an opening line, without the bullet of a list item.
func (f *seamFinder) fenceBlock(prefix, opening string) block {
	prefix = strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, prefix)
	marks := prefix + opening[:len(opening)-len(strings.TrimLeft(opening, opening[:1]))] + "\n"
	return f.affordable(block{close: marks, reopen: prefix + opening}, block{close: marks, reopen: marks})
}

// affordable returns the first block whose mending leaves room for text.
func (f *seamFinder) affordable(choices ...block) block {
	for _, choice := range choices {
		if max(sizeOf(choice.close).chars, sizeOf(choice.reopen).chars) <= f.room.chars/5 {
			return choice
		}
	}
	return block{}
}

func (f *seamFinder) proseLine(offset int, line string) (rank, block) {
	heading, isHeading := f.headings[offset]
	if f.inTable && !isHeading && strings.Contains(line, "|") {
		if f.tableHead--; f.tableHead > 0 {
			return awkward, block{}
		} else if f.tableHead == 0 {
			return awkward, f.open
		}
		return inBlock, f.open
	}
	f.inTable, f.open = false, block{}
	if offset < f.headingEnd {
		return awkward, block{}
	}
	stranding, place := f.afterHeading, f.proseRank(line)
	rest := f.doc.File.Text[offset+len(line):]
	next := rest[:strings.IndexByte(rest, '\n')+1]
	switch {
	case isHeading:
		f.afterHeading, f.headingEnd = true, heading.Span.End
		if !stranding {
			place = min(rank(max(heading.Level-2, 0)), atSubsection)
		}
	case strings.Contains(line, "|") && isTableRule(next):
		f.inTable, f.tableHead, f.open = true, 2, f.affordable(block{reopen: line + next})
	}
	return place, block{}
}

// proseRank ranks the seam before a line that lies in no block.
func (f *seamFinder) proseRank(line string) rank {
	afterBlank, afterHeading := f.afterBlank, f.afterHeading
	f.afterBlank = strings.TrimSpace(line) == ""
	f.afterHeading = afterHeading && f.afterBlank
	switch {
	case afterHeading, f.afterBlank:
		return awkward
	case line[0] == ' ' || line[0] == '\t':
		// It belongs to the list item above.
		return inBlock
	case afterBlank:
		return atParagraph
	}
	return atLine
}

func isTableRule(line string) bool {
	return strings.Contains(line, "|") && strings.Contains(line, "-") && strings.Trim(line, "|-:> \t\n") == ""
}

package convert

import (
	"slices"
	"strings"
	"unicode/utf16"
)

// size is an amount of text. Characters are UTF-16 units, of which a text never
// has fewer than code points, so a limit holds however a host counts.
type size struct{ lines, chars int }

func sizeOf(text string) size {
	measured := size{lines: strings.Count(text, "\n")}
	for _, r := range text {
		measured.chars += utf16.RuneLen(r)
	}
	return measured
}

func (s size) plus(other size) size  { return size{s.lines + other.lines, s.chars + other.chars} }
func (s size) minus(other size) size { return size{s.lines - other.lines, s.chars - other.chars} }
func (s size) within(room size) bool { return s.lines <= room.lines && s.chars <= room.chars }

// leastRoom always holds one more piece of a line, in a reopened fence or table.
var leastRoom = size{lines: 12, chars: 8 * maxWordBytes}

// part is one of the consecutive pieces of a text.
type part struct {
	// text is a slice of the original. before and after mend a fence, a table
	// or a line that was cut.
	before, text, after string
	// heading is the first one in the part, or else the last one before it.
	heading string
}

func (p part) String() string { return p.before + p.text + p.after }

// splitter cuts a text at its seams.
type splitter struct {
	// seams end with one at the end of the text.
	seams []seam
	room  size
}

// split cuts text, which ends in "\n", into parts that each fit room, which is
// at least leastRoom. A unit that fits in one part is never cut.
func split(text string, room size) []part {
	s := splitter{seams: findSeams(text, room), room: room}
	var parts []part
	heading := ""
	for from := 0; from < len(s.seams)-1; {
		to := s.end(from)
		start, end := s.seams[from], s.seams[to]
		next := part{before: start.reopen, text: text[start.offset:end.offset], after: end.close, heading: heading}
		titled := slices.DeleteFunc(slices.Clone(s.seams[from:to]), func(at seam) bool { return at.heading == "" })
		if len(titled) > 0 {
			next.heading, heading = titled[0].heading, titled[len(titled)-1].heading
		}
		parts, from = append(parts, next), to
	}
	return parts
}

func (s splitter) fits(from, to int) bool {
	start, end := &s.seams[from], &s.seams[to]
	return end.passed.minus(start.passed).plus(start.reopenSize).plus(end.closeSize).within(s.room)
}

// reach returns the last seam up to which a part that starts at from fits.
func (s splitter) reach(from int) int {
	last := from + 1
	for to := last; to < len(s.seams) && s.seams[to].passed.minus(s.seams[from].passed).within(s.room); to++ {
		if s.fits(from, to) {
			last = to
		}
	}
	return last
}

// end picks the seam at which the part that starts at from ends: the last of
// the best rank, unless what follows it must be cut anyway.
func (s splitter) end(from int) int {
	reach, chosen := s.reach(from), from
	for rank := atSection; rank <= inLine; rank++ {
		for to := reach; to > chosen; to-- {
			if s.seams[to].rank <= rank && s.fits(from, to) {
				chosen = to
			}
		}
		// Only a line that no part can hold is cut inside.
		if chosen > from && s.unitFits(chosen, rank) {
			break
		}
	}
	return max(chosen, from+1)
}

// unitFits reports whether one part holds all from a seam to the next of its rank.
func (s splitter) unitFits(from int, unit rank) bool {
	reach := s.reach(from)
	for to := from + 1; to <= reach && to < len(s.seams); to++ {
		if s.seams[to].rank <= unit && s.fits(from, to) {
			return true
		}
	}
	return from == len(s.seams)-1
}

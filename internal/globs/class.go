package globs

import (
	"cmp"
	"slices"
	"unicode"
)

type runeRange struct{ lo, hi rune }

// class is a set of characters: sorted ranges that do not touch.
type class []runeRange

var (
	anyChar  = class{{1, unicode.MaxRune}}
	nameChar = class{{1, '/' - 1}, {'/' + 1, unicode.MaxRune}}
	slash    = class{{'/', '/'}}
)

func newClass(ranges []runeRange) class {
	slices.SortFunc(ranges, func(a, b runeRange) int { return cmp.Compare(a.lo, b.lo) })
	var c class
	for _, r := range ranges {
		if last := len(c) - 1; last >= 0 && r.lo <= c[last].hi+1 {
			c[last].hi = max(c[last].hi, r.hi)
		} else {
			c = append(c, r)
		}
	}
	return c
}

func (c class) has(char rune) bool {
	return slices.ContainsFunc(c, func(r runeRange) bool { return r.lo <= char && char <= r.hi })
}

func (c class) negate() class {
	var out class
	next := rune(0)
	for _, r := range c {
		if next < r.lo {
			out = append(out, runeRange{next, r.lo - 1})
		}
		next = r.hi + 1
	}
	if next <= unicode.MaxRune {
		out = append(out, runeRange{next, unicode.MaxRune})
	}
	return out
}

// intersect appends to into, so that a search can reuse one buffer.
func (c class) intersect(other, into class) class {
	for len(c) > 0 && len(other) > 0 {
		if lo, hi := max(c[0].lo, other[0].lo), min(c[0].hi, other[0].hi); lo <= hi {
			into = append(into, runeRange{lo, hi})
		}
		if c[0].hi < other[0].hi {
			c = c[1:]
		} else {
			other = other[1:]
		}
	}
	return into
}

// samples appends one character of each kind that a path tells apart: a
// readable ordinary one, "." and "/".
func (c class) samples(into []rune) []rune {
	if char, ok := c.ordinary(); ok {
		into = append(into, char)
	}
	for _, char := range [...]rune{'.', '/'} {
		if c.has(char) {
			into = append(into, char)
		}
	}
	return into
}

func (c class) ordinary() (rune, bool) {
	preferred := [...]runeRange{{'a', 'z'}, {'0', '9'}, {'A', 'Z'}, {'0', 0xD7FF}, {0xE000, unicode.MaxRune}, {' ', '-'}, {1, ' '}}
	for _, want := range preferred {
		for _, r := range c {
			if lo := max(r.lo, want.lo); lo <= min(r.hi, want.hi) {
				return lo, true
			}
		}
	}
	return 0, false
}

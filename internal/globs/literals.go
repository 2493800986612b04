package globs

import (
	"slices"
	"strings"
)

// maxAffixes bounds how many beginnings or endings braces are followed into.
const maxAffixes = 32

// affixes returns strings, one of which begins every match of the terms; or,
// backwards and spelt backwards, one of which ends it. whole is whether the
// terms have nothing more to them.
func affixes(terms []term, backwards bool) (found []string, whole bool) {
	found = []string{""}
	for n := range terms {
		i := n
		if backwards {
			i = len(terms) - 1 - n
		}
		pieces, whole := affixPieces(terms, i, backwards)
		if len(found)*len(pieces) > maxAffixes {
			return found, false
		}
		longer := make([]string, 0, len(found)*len(pieces))
		for _, have := range found {
			for _, piece := range pieces {
				longer = append(longer, have+piece)
			}
		}
		if found = longer; !whole {
			return found, false
		}
	}
	return found, true
}

func affixPieces(terms []term, i int, backwards bool) (pieces []string, whole bool) {
	if isCertain(terms, i) {
		return []string{string(terms[i].char)}, true
	}
	if terms[i].kind != choice {
		return []string{""}, false
	}
	whole = true
	for _, option := range terms[i].options {
		found, optionWhole := affixes(option, backwards)
		pieces, whole = append(pieces, found...), whole && optionWhole
	}
	return pieces, whole
}

// isCertain reports whether a term is a character that every match has. The
// "/" after "**" is not: "**/a" matches "a".
func isCertain(terms []term, i int) bool {
	return terms[i].kind == literal && (!terms[i].isSlash() || i == 0 || !mayEndInDoubleStar(terms[i-1]))
}

func mayEndInDoubleStar(t term) bool {
	return t.kind == doubleStar || slices.ContainsFunc(t.options, func(option []term) bool {
		return len(option) > 0 && mayEndInDoubleStar(option[len(option)-1])
	})
}

// clueBytes is the length of the pieces of literal text that are indexed.
const clueBytes = 8

// clues returns sets of short strings. Every match of the terms holds at least
// one string of each set.
func clues(terms []term) [][]string {
	var sets [][]string
	var run strings.Builder
	endRun := func() {
		text := run.String()
		for i := 0; text != "" && i <= max(0, len(text)-clueBytes); i++ {
			sets = append(sets, []string{text[i:min(i+clueBytes, len(text))]})
		}
		run.Reset()
	}
	for i, t := range terms {
		if isCertain(terms, i) {
			run.WriteRune(t.char)
			continue
		}
		endRun()
		if set := optionClues(t.options); set != nil {
			sets = append(sets, set)
		}
	}
	endRun()
	return sets
}

// optionClues is nil unless every option has a clue.
func optionClues(options [][]term) []string {
	var set []string
	for _, option := range options {
		sets := clues(option)
		if len(sets) == 0 {
			return nil
		}
		set = append(set, sets[len(sets)-1]...)
	}
	return set
}

// leadingNames returns the folder names that every match starts with, as far
// as their depth is certain. One with a wildcard is "".
func leadingNames(terms []term) []string {
	var names []string
	var name []rune
	wild := false
	for _, t := range terms {
		switch {
		case t.kind == doubleStar || t.kind == choice:
			return names
		case t.isSlash() && wild:
			names, name, wild = append(names, ""), name[:0], false
		case t.isSlash():
			names, name = append(names, string(name)), name[:0]
		default:
			name, wild = append(name, t.char), wild || t.kind != literal
		}
	}
	return names
}

// differ reports whether two results of leadingNames rule out a common path.
func differ(a, b []string) bool {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] && a[i] != "" && b[i] != "" {
			return true
		}
	}
	return false
}

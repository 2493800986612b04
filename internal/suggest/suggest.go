// Package suggest finds the word that was probably meant.
package suggest

import (
	"slices"
	"unicode"
)

// Nearest returns the candidate that word is most likely a slip for, if any is
// close enough. A difference only of case, "_", "-" or spaces is nearest of
// all. Of equally near candidates the first wins.
func Nearest(word string, candidates []string) (string, bool) {
	if slices.Contains(candidates, word) {
		return word, true
	}
	letters := fold(word)
	best, bestDistance := -1, 0
	for i, candidate := range candidates {
		other := fold(candidate)
		limit := allowance(max(len(letters), len(other)))
		if d := distance(letters, other, limit); d <= limit && (best < 0 || d < bestDistance) {
			best, bestDistance = i, d
		}
	}
	if best < 0 || len(letters) == 0 {
		return "", false
	}
	return candidates[best], true
}

// allowance is the number of edits that still leave a word recognisable.
func allowance(length int) int {
	switch {
	case length < 3:
		return 0
	case length < 8:
		return 1
	case length < 16:
		return 2
	default:
		return 3
	}
}

func fold(word string) []rune {
	letters := make([]rune, 0, len(word))
	for _, r := range word {
		if r != '_' && r != '-' && r != ' ' {
			letters = append(letters, unicode.ToLower(r))
		}
	}
	return letters
}

// distance counts the insertions, deletions, substitutions and swaps that turn
// a into b. It gives up past limit, which keeps it linear in the length.
func distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a) + len(b)
	}
	if limit == 0 || max(len(a)-len(b), len(b)-len(a)) > limit {
		return limit + 1
	}
	rest := min(distance(a[1:], b[1:], limit-1), distance(a[1:], b, limit-1), distance(a, b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, distance(a[2:], b[2:], limit-1))
	}
	return 1 + rest
}

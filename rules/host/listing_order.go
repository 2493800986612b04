package host

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// sortCollated orders values by rank, then as JavaScript's localeCompare
// orders their names in English.
func sortCollated[T any](values []T, key func(*T) (rank int, name string)) {
	type keyed struct {
		rank, index int
		name        string
	}
	keys := make([]keyed, len(values))
	for i := range values {
		rank, name := key(&values[i])
		keys[i] = keyed{rank, i, name}
	}
	var collator *collate.Collator
	slices.SortFunc(keys, func(a, b keyed) int {
		if a.rank != b.rank {
			return a.rank - b.rank
		}
		order, decided := comparePlain(a.name, b.name)
		if !decided {
			if collator == nil {
				collator = collate.New(language.English)
			}
			order = collator.CompareString(a.name, b.name)
		}
		return cmp.Or(order, a.index-b.index)
	})
	// Follow each cycle of the permutation, since a copy of values can be large.
	for start := range keys {
		at := start
		for keys[at].index != start {
			next := keys[at].index
			values[at], values[next] = values[next], values[at]
			keys[at].index, at = at, next
		}
		keys[at].index = at
	}
}

// plainOrder is the characters of nearly every name, in the order of collation.
const plainOrder = " _-:./0123456789abcdefghijklmnopqrstuvwxyz"

// plainWeights holds each byte's place in plainOrder, from 1, in either case.
var plainWeights = func() (weights [256]int8) {
	for i, c := range []byte(plainOrder) {
		weights[c], weights[strings.ToUpper(plainOrder)[i]] = int8(i+1), int8(i+1) //nolint:gosec // plainOrder is short.
	}
	return weights
}()

// comparePlain collates without a collator, which is far slower, unless it
// meets another character. Case only breaks a tie, and lower case comes first.
func comparePlain(a, b string) (order int, decided bool) {
	for i := range max(len(a), len(b)) {
		var x, y int8
		if i < len(a) {
			if x = plainWeights[a[i]]; x == 0 {
				return 0, false
			}
		}
		if i < len(b) {
			if y = plainWeights[b[i]]; y == 0 {
				return 0, false
			}
		}
		if x != y {
			return cmp.Compare(x, y), true
		}
	}
	return strings.Compare(b, a), true
}

package content

import (
	"math"
	"slices"
	"unicode"
)

// twin is a text that repeats an earlier one.
type twin struct {
	earlier, later int
	// same is set when the words and their order are the same.
	same bool
}

// Texts are compared only when the smallest hashes of their words agree in one
// of several bands (MinHash), and then with a few others at most. At the least
// likeness that counts, a pair is missed about once in 1,300 times.
const (
	minLikeness   = 0.8
	bands         = 10
	hashesInBand  = 3
	maxCandidates = 4
	// minWords keeps short texts, where one word is the whole point, from being alike.
	minWords = 6
)

// findTwins returns at most one twin for each text, in near-linear time.
func findTwins(texts []string) []twin {
	var twins []twin
	sets := make([][]uint32, len(texts))
	firstOf := make(map[uint64]int, len(texts))
	for i, text := range texts {
		set, whole := hashWords(text)
		if first, seen := firstOf[whole]; seen && len(set) > 0 {
			twins = append(twins, twin{earlier: first, later: i, same: true})
		} else if firstOf[whole] = i; len(set) >= minWords {
			sets[i] = set
		}
	}
	paired := make([]bool, len(texts))
	keyed := make([]uint64, 0, len(texts))
	for band := range bands {
		keyed = keyed[:0]
		for i, set := range sets {
			if set != nil {
				keyed = append(keyed, uint64(bandKey(set, band))<<32|uint64(i))
			}
		}
		slices.Sort(keyed)
		twins = append(twins, pairNeighbours(keyed, sets, paired)...)
	}
	return twins
}

// pairNeighbours compares each text with those just before it that share its key.
// An entry of keyed has the key in its high half and the text's index in the low.
func pairNeighbours(keyed []uint64, sets [][]uint32, paired []bool) []twin {
	var twins []twin
	for at, entry := range keyed {
		later := int(uint32(entry))
		for _, other := range keyed[max(0, at-maxCandidates):at] {
			if earlier := int(uint32(other)); !paired[later] && other>>32 == entry>>32 && likeness(sets[earlier], sets[later]) >= minLikeness {
				twins, paired[later] = append(twins, twin{earlier: earlier, later: later}), true
			}
		}
	}
	return twins
}

// hashWords returns the sorted hashes of a text's distinct words, and one hash of
// them all in order. Chinese and Japanese count each character as a word.
func hashWords(text string) (set []uint32, whole uint64) {
	const basis, prime = 14695981039346656037, 1099511628211 // FNV-1a
	set = make([]uint32, 0, len(text)/5)
	word := uint64(basis)
	for _, r := range text + " " {
		if 'a' <= r && r <= 'z' {
			word = (word ^ uint64(r)) * prime
			continue
		}
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' || r == '#' || r > unicode.MaxLatin1 && unicode.IsMark(r)
		if inWord {
			word = (word ^ uint64(unicode.ToLower(r))) * prime
		}
		if word != basis && (!inWord || 0x3040 <= r && r <= 0x9FFF) {
			set, whole, word = append(set, uint32(mix(word))), mix(whole^word), basis
		}
	}
	slices.Sort(set)
	return slices.Compact(set), whole
}

func bandKey(set []uint32, band int) uint32 {
	key := uint64(0)
	for row := range hashesInBand {
		multiplier, least := mix(uint64(band*hashesInBand+row+1))|1, uint64(math.MaxUint64)
		for _, word := range set {
			least = min(least, uint64(word)*multiplier)
		}
		key = mix(key ^ least)
	}
	return uint32(key)
}

// mix is the finaliser of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// likeness is the share of all their words that two sorted sets have in common.
func likeness(a, b []uint32) float64 {
	shared, total := 0, len(a)+len(b)
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			shared, a, b = shared+1, a[1:], b[1:]
		}
	}
	return float64(shared) / float64(total-shared)
}

package evolve

import (
	"cmp"
	"slices"
	"strings"
)

func byConfidence(a, b *Note) int {
	first, _ := a.confidence()
	second, _ := b.confidence()
	return cmp.Compare(second, first)
}

// findRepeats points each note at the most confident record of its incident:
// one with the same content, or of the same day with 80% of its words shared.
func findRepeats(notes []*Note) {
	wordsOf, frequency := map[*Note][]string{}, map[string]int{}
	for _, note := range notes {
		wordsOf[note] = slices.Compact(slices.Sorted(strings.FieldsFuncSeq(note.content(), isNotWord)))
		for _, word := range wordsOf[note] {
			frequency[word]++
		}
	}
	byContent, byRareWord := map[string]*Note{}, map[[2]string][]*Note{}
	for _, note := range slices.SortedStableFunc(slices.Values(notes), byConfidence) {
		content, keys := note.content(), rareKeys(note.value("date"), wordsOf[note], frequency)
		note.original = byContent[content]
		for _, key := range keys {
			similar := func(other *Note) bool { return areSimilar(wordsOf[note], wordsOf[other]) }
			if at := slices.IndexFunc(byRareWord[key], similar); note.original == nil && at >= 0 {
				note.original = byRareWord[key][at]
			}
		}
		if note.original == nil {
			note.original = note
			for _, key := range keys {
				byRareWord[key] = append(byRareWord[key], note)
			}
		}
		if content != "" {
			byContent[content] = note.original
		}
	}
}

// rareKeys pairs the date with the rarest fifth of the words. Two similar notes
// must share one of these, which spares comparing every pair.
func rareKeys(date string, words []string, frequency map[string]int) [][2]string {
	if date == "" || len(words) == 0 {
		return nil
	}
	rarest := slices.SortedStableFunc(slices.Values(words), func(a, b string) int { return frequency[a] - frequency[b] })
	var keys [][2]string
	for _, word := range rarest[:len(rarest)/5+1] {
		keys = append(keys, [2]string{date, word})
	}
	return keys
}

// areSimilar reports a Jaccard similarity of 0.8 or more between sorted sets.
func areSimilar(a, b []string) bool {
	shared := 0
	for _, word := range a {
		if _, found := slices.BinarySearch(b, word); found {
			shared++
		}
	}
	return 5*shared >= 4*(len(a)+len(b)-shared)
}

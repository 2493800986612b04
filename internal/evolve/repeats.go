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

// maxRivals keeps the work linear when a day's notes all share their rarest
// words, as only generated ones do.
const maxRivals = 100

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
		for i := 0; i < len(keys) && note.original == nil; i++ {
			rivals := byRareWord[keys[i]]
			rivals = rivals[max(0, len(rivals)-maxRivals):]
			own := wordsOf[note]
			if at := slices.IndexFunc(rivals, func(other *Note) bool { return areSimilar(own, wordsOf[other]) }); at >= 0 {
				note.original = rivals[at]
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
	// With s shared words and d others, 5s >= 4(s+d) and 2s+d = |a|+|b| give this bound on d.
	spare := (len(a) + len(b)) / 9
	for len(a) > 0 && len(b) > 0 && spare >= 0 {
		switch order := strings.Compare(a[0], b[0]); {
		case order == 0:
			a, b = a[1:], b[1:]
		case order < 0:
			a, spare = a[1:], spare-1
		default:
			b, spare = b[1:], spare-1
		}
	}
	return len(a)+len(b) <= spare
}

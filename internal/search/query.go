package search

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A feature is something that is counted in each skill because a query asks
// for it: a stem, the start of a word, or two stems in a row.
type feature int32

const noFeature feature = -1

// clue is one feature of a query, with its share of the score.
type clue struct {
	feature feature
	weight  float64
	// label is what a hit shows when the clue matches.
	label string
	// isPhrase clues add to the score of words that already explain the hit.
	isPhrase bool
}

type query struct {
	// all holds every word, and words those that the tiers look at.
	all, words []string
	// starts has the feature for the start of each of words.
	starts []feature
	clues  []clue
}

// isRequest tells a sentence from a few keywords. In a sentence no word is
// half typed, and a long body may hold every word by chance.
func (q *query) isRequest() bool {
	const mostKeywords = 3
	halves := 0
	for _, word := range q.words {
		if halves++; !isUnspaced(word) {
			halves++
		}
	}
	return halves > 2*mostKeywords
}

func (q *query) add(t clue) {
	for i, have := range q.clues {
		if have.feature == t.feature {
			q.clues[i].weight = max(have.weight, t.weight)
			return
		}
	}
	q.clues = append(q.clues, t)
}

// HasWords reports whether there is anything in text to search for.
func HasWords(text string) bool { return len(words(text)) > 0 }

// Matcher searches for queries that are all known beforehand, so that only
// their words need be counted and no skill's text need be kept.
type Matcher struct {
	queries       []*query
	stems, starts map[string]feature
	pairs         map[[2]feature]feature
	features      feature
	// openings has a bit for the first two bytes of each word that may match.
	openings [256][4]uint64
	// keepsStopWords is set when some query has nothing else.
	keepsStopWords bool
	// singles is set when some query has a CJK character on its own.
	singles bool
}

// newMatcher prepares the queries. Of a very long one, the start is used.
func newMatcher(queries []string, synonyms Synonyms) *Matcher {
	const maxQueryBytes = 8 << 10
	m := &Matcher{stems: map[string]feature{}, starts: map[string]feature{}, pairs: map[[2]feature]feature{}}
	groups := synonyms.byFirstStem()
	for _, text := range queries {
		m.queries = append(m.queries, m.parse(clip(text, maxQueryBytes), groups))
	}
	return m
}

func (m *Matcher) parse(text string, groups map[string][]synonym) *query {
	q := &query{all: words(withoutCode(text))}
	q.words = contentWords(q.all)
	stems, isRequest := stemsOf(q.words), q.isRequest()
	for i, word := range q.words {
		weight := emphasis(i, len(q.words))
		m.singles = m.singles || isUnspaced(word) && utf8.RuneCountInString(word) == 1
		m.keepsStopWords = m.keepsStopWords || stopWords()[word]
		q.starts = append(q.starts, m.wordFeature(m.starts, word))
		q.add(clue{feature: m.wordFeature(m.stems, stems[i]), weight: weight, label: word})
		if !isRequest {
			q.add(clue{feature: q.starts[i], weight: tuning.start, label: word})
		}
		if i > 0 && !isUnspaced(word) {
			q.add(clue{feature: m.pairFeature(stems[i-1], stems[i]), weight: weight * tuning.phrase, isPhrase: true})
		}
		for _, s := range groups[stems[i]] {
			if slices.Equal(s.stems, stems[i:min(i+len(s.stems), len(stems))]) {
				m.addSynonyms(q, s.group, weight*tuning.synonym)
			}
		}
	}
	return q
}

// withoutCode drops fenced code, which is the material of a request and not
// its intent, unless there is nothing else.
func withoutCode(text string) string {
	var prose []string
	for i, part := range strings.Split(text, "```") {
		if i%2 == 0 {
			prose = append(prose, part)
		}
	}
	if joined := strings.Join(prose, " "); HasWords(joined) {
		return joined
	}
	return text
}

// emphasis lowers the middle of a long request: people say what they want
// first or last, and paste the details in between.
func emphasis(position, length int) float64 {
	const edge, detail = 12, 0.3
	if position < edge || position >= length-edge {
		return 1
	}
	return detail
}

func (m *Matcher) addSynonyms(q *query, group []string, weight float64) {
	for _, phrase := range group {
		all := contentWords(words(phrase))
		stems, label := stemsOf(all), strings.ToLower(phrase)
		for i := range stems {
			switch {
			case len(stems) == 1 || isUnspaced(stems[i]):
				q.add(clue{feature: m.wordFeature(m.stems, stems[i]), weight: weight, label: label})
			case i > 0:
				q.add(clue{feature: m.pairFeature(stems[i-1], stems[i]), weight: weight, label: label})
			}
		}
	}
}

func stemsOf(all []string) []string {
	stems := make([]string, len(all))
	for i, word := range all {
		stems[i] = stem(word)
	}
	return stems
}

func (m *Matcher) wordFeature(table map[string]feature, word string) feature {
	if len(word) == 1 {
		m.openings[word[0]] = [4]uint64{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}
	} else {
		m.openings[word[0]][word[1]/64] |= 1 << (word[1] % 64)
	}
	return intern(m, table, word)
}

func (m *Matcher) pairFeature(first, second string) feature {
	return intern(m, m.pairs, [2]feature{m.wordFeature(m.stems, first), m.wordFeature(m.stems, second)})
}

func intern[K comparable](m *Matcher, table map[K]feature, key K) feature {
	f, ok := table[key]
	if !ok {
		f = m.features
		table[key] = f
		m.features++
	}
	return f
}

func (m *Matcher) mayMatch(word []byte) bool {
	second := byte(0)
	if len(word) > 1 {
		second = word[1]
	}
	return m.openings[word[0]][second/64]&(1<<(second%64)) != 0
}

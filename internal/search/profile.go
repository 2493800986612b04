package search

import (
	"path"
	"strings"
	"unicode"
)

// counts holds a number for each field.
type counts [fieldCount]uint16

func (c *counts) add(f field) { c[f] = min(c[f], 1<<15) + 1 }

// Profile is how often a skill uses the words of a [Matcher]'s queries.
type Profile struct {
	name, path string
	nameWords  []string
	lengths    counts
	found      []occurrence
	referrals  []referral
}

type occurrence struct {
	feature feature
	counts  counts
}

// referral is a clause such as "not for X; use `other`". It describes the
// other skill, often in the words of somebody who has the problem.
type referral struct {
	names    []string
	length   uint16
	features []feature
}

// Profiler reads skills for a [Matcher]. Each goroutine needs its own.
type Profiler struct {
	matcher  *Matcher
	splitter splitter
	meanings map[string]meaning
	// slots has, for each feature, its index in the profile's found plus one.
	slots   []int
	passage []feature
}

// meaning is what one word counts as.
type meaning struct {
	stem   feature
	starts []feature
	isStop bool
}

// profiler returns a new Profiler.
func (m *Matcher) profiler() *Profiler {
	return &Profiler{matcher: m, splitter: splitter{singles: m.singles}, meanings: map[string]meaning{}, slots: make([]int, m.features)}
}

// profile reads one skill. The result keeps none of the text alive.
func (p *Profiler) profile(text Text) *Profile {
	profile := &Profile{name: strings.Clone(text.Name), path: text.Path, nameWords: words(text.Name)}
	text.passages(func(f field, passage string) {
		before := profile.lengths[f]
		p.read(passage, func() { profile.lengths.add(f) })
		for _, found := range p.passage {
			if p.slots[found] == 0 {
				profile.found = append(profile.found, occurrence{feature: found})
				p.slots[found] = len(profile.found)
			}
			profile.found[p.slots[found]-1].counts.add(f)
		}
		if f != exclusionField {
			return
		}
		if names := namesIn(passage); len(names) > 0 {
			profile.referrals = append(profile.referrals, referral{names, profile.lengths[f] - before, append([]feature(nil), p.passage...)})
		}
	})
	for _, found := range profile.found {
		p.slots[found.feature] = 0
	}
	return profile
}

// read leaves the features of a passage in p.passage.
func (p *Profiler) read(passage string, countWord func()) {
	p.passage = p.passage[:0]
	previous := noFeature
	p.splitter.each(passage, func(word []byte) {
		countWord()
		// The word after a match is looked up too: a stop word keeps a phrase whole.
		if previous == noFeature && !p.matcher.mayMatch(word) {
			return
		}
		meant := p.meaning(word)
		if meant.isStop && !p.matcher.keepsStopWords {
			return
		}
		p.passage = append(p.passage, meant.starts...)
		if meant.stem != noFeature {
			p.passage = append(p.passage, meant.stem)
			if pair, ok := p.matcher.pairs[[2]feature{previous, meant.stem}]; ok {
				p.passage = append(p.passage, pair)
			}
		}
		if !meant.isStop {
			previous = meant.stem
		}
	})
}

func (p *Profiler) meaning(raw []byte) meaning {
	const maxRemembered, longestStart = 200_000, 64
	if meant, ok := p.meanings[string(raw)]; ok {
		return meant
	}
	word := string(raw)
	meant := meaning{stem: noFeature, isStop: stopWords()[word]}
	if p.matcher.mayMatch(raw) {
		if f, ok := p.matcher.stems[stem(word)]; ok {
			meant.stem = f
			meant.starts = p.matcher.respelt(word, f)
		}
		for end := 1; end <= len(word); end++ {
			if end > longestStart {
				end = len(word)
			}
			if f, ok := p.matcher.starts[word[:end]]; ok {
				meant.starts = append(meant.starts, f)
			}
		}
	}
	if len(p.meanings) < maxRemembered {
		p.meanings[word] = meant
	}
	return meant
}

// respelt returns the start of a query word whose last letter the inflection
// changed: "merge" is taken to begin "merging", and "query" "queries".
func (m *Matcher) respelt(word string, of feature) []feature {
	for _, ending := range [...][2]string{{"ing", "e"}, {"ies", "y"}, {"ied", "y"}} {
		root, inflected := strings.CutSuffix(word, ending[0])
		if start, ok := m.starts[root+ending[1]]; inflected && ok && m.stems[stem(root+ending[1])] == of {
			return []feature{start}
		}
	}
	return nil
}

// namesIn returns what could be skill names: words in backticks or with hyphens.
func namesIn(passage string) []string {
	const mostNames = 8
	var names []string
	for word := range strings.FieldsFuncSeq(passage, func(r rune) bool {
		return r != '-' && r != '`' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}) {
		if name := strings.Trim(word, "`-_"); name != "" && strings.ContainsAny(word, "`-") && len(names) < mostNames {
			names = append(names, strings.Clone(name))
		}
	}
	return names
}

// neighbour identifies a skill among those in the same folder of skills.
type neighbour struct{ folder, name string }

func (p *Profile) neighbour(name string) neighbour {
	return neighbour{path.Dir(path.Dir(p.path)), name}
}

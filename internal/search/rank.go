// Package search ranks skills for a query or a whole request, by the words
// that they share: BM25 over weighted fields, under tiers for exact matches.
package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// tuning holds the ranking's constants; docs/search.md says how they were set.
var tuning = struct {
	fields                 [fieldCount]float64
	k1, b                  float64
	start, phrase, synonym float64
	views                  [3]view
}{
	fields: [fieldCount]float64{
		nameField: 5, tagsField: 3, descriptionField: 4, usageField: 2, introField: 1.5, headingField: 1,
		bodyField: 0.5, metadataField: 0.5, referralField: 2, exclusionField: 0.01,
	},
	views: [...]view{{nameField, 0.3}, {introField, 0.5}, {exclusionField, 1}},
	k1:    5, b: 0.75, start: 0.5, phrase: 0.5, synonym: 0.5,
}

// view scores the fields up to last as if they were the whole skill. A word
// that many bodies mention still tells much when only one name has it.
type view struct {
	last   field
	weight float64
}

// Tier says how closely a skill matches; lower is closer.
type Tier int

// The tiers. Up to InText, each holds for every word of the query.
const (
	IsName Tier = iota
	InName
	StartsName
	InTags
	InText
	// Partial is a match of some word, perhaps by its stem or a synonym.
	Partial
	// ByMeaning is a match by embeddings alone.
	ByMeaning
)

// Hit is one skill that matches.
type Hit struct {
	// Skill is the index among the profiles that were ranked.
	Skill int
	Tier  Tier
	Score float64
	// near is set when the skill is near the query in meaning.
	near bool
}

// Index ranks a fixed set of skills for the queries of a [Matcher]. It is safe
// for concurrent use.
type Index struct {
	matcher  *Matcher
	profiles []*Profile
	// postings lists, for each feature, the skills that have it, in order.
	postings [][]posting
	// scales has each field's weight, corrected for its length, by skill.
	scales [][fieldCount]float64
}

type posting struct {
	skill  int
	counts counts
}

// Index gathers the profiles that the matcher's profilers made.
func (m *Matcher) Index(profiles []*Profile) *Index {
	x := &Index{matcher: m, profiles: profiles, postings: make([][]posting, m.features)}
	referred := referralsTo(profiles)
	lengths := make([]counts, len(profiles))
	for i, profile := range profiles {
		lengths[i] = profile.lengths
		for _, found := range profile.found {
			*x.last(found.feature, i) = found.counts
		}
		for _, r := range referred[i] {
			lengths[i][referralField] = min(lengths[i][referralField], 1<<14) + r.length
			for _, f := range r.features {
				x.last(f, i).add(referralField)
			}
		}
	}
	x.scales = scalesOf(lengths)
	return x
}

func (x *Index) last(f feature, skill int) *counts {
	if n := len(x.postings[f]); n == 0 || x.postings[f][n-1].skill != skill {
		x.postings[f] = append(x.postings[f], posting{skill: skill})
	}
	return &x.postings[f][len(x.postings[f])-1].counts
}

func referralsTo(profiles []*Profile) map[int][]referral {
	byName := make(map[neighbour]int, len(profiles))
	for i, profile := range profiles {
		byName[profile.neighbour(profile.name)] = i
	}
	referred := map[int][]referral{}
	for from, profile := range profiles {
		for _, r := range profile.referrals {
			for _, name := range r.names {
				if to, ok := byName[profile.neighbour(name)]; ok && to != from {
					referred[to] = append(referred[to], r)
				}
			}
		}
	}
	return referred
}

// scalesOf compares a field's length with its mean among skills that have it.
func scalesOf(lengths []counts) [][fieldCount]float64 {
	var total, users [fieldCount]float64
	for _, length := range lengths {
		for f, n := range length {
			total[f] += float64(n)
			users[f] += float64(min(n, 1))
		}
	}
	scales := make([][fieldCount]float64, len(lengths))
	for i, length := range lengths {
		for f, n := range length {
			if n > 0 {
				scales[i][f] = tuning.fields[f] / (1 - tuning.b + tuning.b*float64(n)*users[f]/total[f])
			}
		}
	}
	return scales
}

// rank returns every hit for the matcher's query of that number, best first.
func (x *Index) rank(number int) []Hit {
	q := x.matcher.queries[number]
	var hits []Hit
	for skill, score := range x.scores(number) {
		if tier := x.tier(q, skill); score > 0 || tier < Partial {
			hits = append(hits, Hit{Skill: skill, Tier: tier, Score: score})
		}
	}
	lastTier := x.lastTier(number)
	slices.SortFunc(hits, func(a, b Hit) int {
		if order := cmp.Or(cmp.Compare(min(a.Tier, lastTier), min(b.Tier, lastTier)), cmp.Compare(b.Score, a.Score)); order != 0 {
			return order
		}
		first, second := x.profiles[a.Skill], x.profiles[b.Skill]
		return cmp.Or(strings.Compare(first.name, second.name), strings.Compare(first.path, second.path))
	})
	return hits
}

// lastTier is the tier from which on only the score orders hits.
func (x *Index) lastTier(number int) Tier {
	if x.matcher.queries[number].isRequest() {
		return InText
	}
	return Partial
}

func (x *Index) scores(number int) []float64 {
	scores := make([]float64, len(x.profiles))
	for _, t := range x.matcher.queries[number].clues {
		x.score(t, scores)
	}
	return scores
}

func (x *Index) score(t clue, scores []float64) {
	postings := x.postings[t.feature]
	for _, view := range tuning.views {
		having := 0.0
		for _, p := range postings {
			if slices.Max(p.counts[:view.last+1]) > 0 {
				having++
			}
		}
		rarity := math.Log(1 + (float64(len(x.profiles))-having+0.5)/(having+0.5))
		for _, p := range postings {
			frequency := 0.0
			for f, n := range p.counts[:view.last+1] {
				frequency += float64(n) * x.scales[p.skill][f]
			}
			scores[p.skill] += view.weight * t.weight * rarity * frequency * (tuning.k1 + 1) / (frequency + tuning.k1)
		}
	}
}

func (x *Index) countsOf(f feature, skill int) counts {
	at, found := slices.BinarySearchFunc(x.postings[f], skill, func(p posting, skill int) int { return p.skill - skill })
	if !found {
		return counts{}
	}
	return x.postings[f][at].counts
}

// tier is that of the word which matches least closely.
func (x *Index) tier(q *query, skill int) Tier {
	name := x.profiles[skill].nameWords
	if len(q.words) == 0 {
		return Partial
	}
	if slices.Equal(name, q.all) || slices.Equal(name, q.words) {
		return IsName
	}
	tier := InName
	for i := 0; i < len(q.words) && tier < Partial; i++ {
		tier = max(tier, wordTier(q.words[i], name, x.countsOf(q.starts[i], skill)))
	}
	return tier
}

func wordTier(word string, name []string, starts counts) Tier {
	const shortestInText = 3
	starts[referralField], starts[metadataField] = 0, 0
	switch {
	case slices.Contains(name, word):
		return InName
	case starts[nameField] > 0:
		return StartsName
	case starts[tagsField] > 0:
		return InTags
	case starts != counts{} && (utf8.RuneCountInString(word) >= shortestInText || isUnspaced(word)):
		return InText
	}
	return Partial
}

// explain says why a skill matches: each word as "field:word", under the most
// telling field that has it, with the most telling fields first.
func (x *Index) explain(number, skill int) []string {
	best := map[string]field{}
	var labels []string
	for _, t := range x.matcher.queries[number].clues {
		found := x.countsOf(t.feature, skill)
		for f := range fieldCount {
			if t.isPhrase || found[f] == 0 {
				continue
			}
			if have, seen := best[t.label]; !seen {
				best[t.label], labels = f, append(labels, t.label)
			} else {
				best[t.label] = min(have, f)
			}
		}
	}
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(best[a], best[b]) })
	reasons := make([]string, len(labels))
	for i, label := range labels {
		reasons[i] = best[label].String() + ":" + label
	}
	return reasons
}

package search

import (
	"cmp"
	"slices"
	"strings"
)

// maxGistBytes fits the 512 tokens that small embedding models take.
const maxGistBytes = 1500

// gist returns the part of a skill that is embedded: what it says it is for.
func (t Text) gist() string {
	var gist strings.Builder
	t.passages(func(f field, passage string) {
		if passage = strings.TrimSpace(passage); f <= bodyField && passage != "" && gist.Len() < maxGistBytes {
			gist.WriteString(passage + "\n")
		}
	})
	return clip(cmp.Or(gist.String(), "-"), maxGistBytes) // the API refuses an empty text
}

// fuse merges lexical hits with each skill's similarity to the query, by
// reciprocal rank. Matches of the name or a tag stay first. The score becomes
// the fused one: 2 for the best by both measures.
func fuse(lexical []Hit, similarity []float64) []Hit {
	reciprocal := func(rank int) float64 {
		const damping = 10
		return damping / float64(damping+rank)
	}
	hits, place := slices.Clone(lexical), map[int]int{}
	for rank, hit := range hits {
		hits[rank].Score, place[hit.Skill] = reciprocal(rank), rank
	}
	for rank, skill := range nearest(similarity) {
		at, found := place[skill]
		if !found {
			at, hits = len(hits), append(hits, Hit{Skill: skill, Tier: ByMeaning})
		}
		hits[at].Score += reciprocal(rank)
		hits[at].near = true
	}
	slices.SortStableFunc(hits, func(a, b Hit) int {
		return cmp.Or(cmp.Compare(min(a.Tier, InText), min(b.Tier, InText)), cmp.Compare(b.Score, a.Score), cmp.Compare(similarity[b.Skill], similarity[a.Skill]))
	})
	return hits
}

// nearest returns the skills that stand out, nearest first. Models differ too
// much for a fixed threshold, so it lies halfway from the mean to the best.
func nearest(similarity []float64) []int {
	const unrelated = 0.2
	sum, best := 0.0, 0.0
	for _, s := range similarity {
		sum, best = sum+s, max(best, s)
	}
	threshold := max(unrelated, min(best, (sum/float64(len(similarity))+best)/2))
	var skills []int
	for skill, s := range similarity {
		if s >= threshold {
			skills = append(skills, skill)
		}
	}
	slices.SortStableFunc(skills, func(a, b int) int { return cmp.Compare(similarity[b], similarity[a]) })
	return skills
}

package search

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/skilllint/skilllint/internal/embeddings"
	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/loader/skill"
)

// Searcher ranks a set of skills for each of a list of queries.
type Searcher struct {
	Skills  []*skill.Skill
	queries []string
	index   *Index
	// vectors holds the skills' and then the queries', or nothing.
	vectors []embeddings.Vector
}

// New reads the skills, in parallel. It fails only when ctx ends.
func New(ctx context.Context, skills []*skill.Skill, queries []string, synonyms Synonyms) (*Searcher, error) {
	matcher, profiles := newMatcher(queries, synonyms), make([]*Profile, len(skills))
	var taken atomic.Int64
	workers := runtime.GOMAXPROCS(0)
	err := pool.Each(ctx, workers, workers, func(int) {
		profiler := matcher.profiler()
		for i := int(taken.Add(1)) - 1; i < len(skills) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
			profiles[i] = profiler.profile(textOf(skills[i]))
		}
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return &Searcher{Skills: skills, queries: queries, index: matcher.Index(profiles)}, nil
}

// AddMeaning makes [Searcher.Rank] take meaning into account. After an error
// the ranking stays lexical.
func (s *Searcher) AddMeaning(ctx context.Context, client *embeddings.Client) (err error) {
	texts := make([]string, 0, len(s.Skills)+len(s.queries))
	for _, one := range s.Skills {
		texts = append(texts, textOf(one).gist())
	}
	for _, query := range s.queries {
		texts = append(texts, clip(query, maxGistBytes))
	}
	s.vectors, err = client.Embed(ctx, texts)
	return err
}

// Rank returns every hit for the query of that number, best first. It is safe
// for concurrent use.
func (s *Searcher) Rank(number int) []Hit {
	hits := s.index.rank(number)
	if s.vectors == nil {
		return hits
	}
	similarity := make([]float64, len(s.Skills))
	for i := range similarity {
		similarity[i] = s.similarity(number, i)
	}
	return fuse(hits, similarity)
}

func (s *Searcher) similarity(number, skill int) float64 {
	return s.vectors[skill].Similarity(s.vectors[len(s.Skills)+number])
}

// Explain says why a hit matches: each word as "field:word", with the most
// telling fields first.
func (s *Searcher) Explain(number int, hit Hit) []string {
	reasons := s.index.explain(number, hit.Skill)
	if hit.near {
		reasons = append(reasons, fmt.Sprintf("meaning:%.2f", s.similarity(number, hit.Skill)))
	}
	return reasons
}

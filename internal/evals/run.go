package evals

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/internal/search"
)

const estimateNote = "This ranking only estimates which skill a model would choose."

// Report is the outcome of a run.
type Report struct {
	Version int    `json:"version"`
	Note    string `json:"note"`
	// Skills counts those that competed, and Tested those that have cases.
	Skills  int   `json:"skills"`
	Tested  int   `json:"tested"`
	Summary Tally `json:"summary"`
	// Splits repeats the summary for each split that the files name.
	Splits   map[string]Tally `json:"splits"`
	Failures []Failure        `json:"failures"`
	Confused []Confusion      `json:"confused"`
}

// Tally counts cases.
type Tally struct {
	Positives int `json:"positives"`
	// First counts the positives that rank their skill first.
	First     int `json:"first"`
	Negatives int `json:"negatives"`
	// Declined counts the negatives that do not.
	Declined int `json:"declined"`
}

// Failure is a request that ranks the wrong skill first.
type Failure struct {
	Skill         string `json:"skill"`
	Request       string `json:"request"`
	ShouldTrigger bool   `json:"should_trigger"`
	Split         string `json:"split"`
	// First is the skill that ranks first, or "" when none matches; Matched
	// says why it does.
	First   string   `json:"first"`
	Matched []string `json:"matched"`
	// Rank is the tested skill's, from 1, or 0 when it does not match.
	Rank int    `json:"rank"`
	Path string `json:"path"`
	Line int    `json:"line"`
}

// Confusion is two skills that take each other's requests.
type Confusion struct {
	Skills [2]string `json:"skills"`
	Count  int       `json:"count"`
}

// Requests returns the queries that a searcher needs for [Run].
func Requests(cases []Case) []string {
	requests := make([]string, len(cases))
	for i, c := range cases {
		requests[i] = c.Request
	}
	return requests
}

// Run judges the cases. Skills of one name are copies, and count as one.
func Run(ctx context.Context, cases []Case, searcher *search.Searcher) (*Report, error) {
	failures := make([]*Failure, len(cases))
	if err := pool.Each(ctx, 0, len(cases), func(i int) { failures[i] = judge(cases[i], i, searcher) }); err != nil {
		return nil, err
	}
	r := &Report{Version: 1, Note: estimateNote, Skills: len(searcher.Skills), Splits: map[string]Tally{}, Failures: []Failure{}}
	for i, c := range cases {
		if i == 0 || cases[i-1].Skill != c.Skill {
			r.Tested++
		}
		r.Summary = r.Summary.with(c, failures[i] == nil)
		if c.Split != "" {
			r.Splits[c.Split] = r.Splits[c.Split].with(c, failures[i] == nil)
		}
		if failures[i] != nil {
			r.Failures = append(r.Failures, *failures[i])
		}
	}
	r.Confused = confusions(r.Failures)
	return r, nil
}

func judge(c Case, number int, searcher *search.Searcher) *Failure {
	hits, name := searcher.Rank(number), c.Skill.Name()
	rank := 1 + slices.IndexFunc(hits, func(hit search.Hit) bool { return searcher.Skills[hit.Skill].Name() == name })
	if (rank == 1) == c.ShouldTrigger {
		return nil
	}
	f := &Failure{Skill: name, Request: c.Request, ShouldTrigger: c.ShouldTrigger, Split: c.Split, Matched: []string{}, Rank: rank, Path: c.File, Line: c.Line}
	if len(hits) > 0 {
		f.First, f.Matched = searcher.Skills[hits[0].Skill].Name(), searcher.Explain(number, hits[0])
	}
	return f
}

func (t Tally) with(c Case, passed bool) Tally {
	total, right := &t.Negatives, &t.Declined
	if c.ShouldTrigger {
		total, right = &t.Positives, &t.First
	}
	if *total++; passed {
		*right++
	}
	return t
}

func confusions(failures []Failure) []Confusion {
	counts := map[[2]string]int{}
	for _, f := range failures {
		if f.ShouldTrigger && f.First != "" {
			counts[[2]string{min(f.Skill, f.First), max(f.Skill, f.First)}]++
		}
	}
	pairs := make([]Confusion, 0, len(counts))
	for pair, count := range counts {
		pairs = append(pairs, Confusion{Skills: pair, Count: count})
	}
	slices.SortFunc(pairs, func(a, b Confusion) int {
		return cmp.Or(b.Count-a.Count, strings.Compare(a.Skills[0], b.Skills[0]), strings.Compare(a.Skills[1], b.Skills[1]))
	})
	return pairs
}

// Relocate rewrites the paths of the failures.
func (r *Report) Relocate(rewrite func(path string) string) {
	for i := range r.Failures {
		r.Failures[i].Path = rewrite(r.Failures[i].Path)
	}
}

package session

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/enrich"
	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Candidate is a skill with a glob that matches an edit.
type Candidate struct {
	Skill string `json:"skill"`
	// File is the one of MatchedPaths that was edited first.
	File         string            `json:"file"`
	Glob         string            `json:"glob"`
	Confidence   enrich.Confidence `json:"confidence"`
	MatchedFiles int               `json:"matched_files"`
	MatchedPaths []string          `json:"matched_paths"`
	// Evidence has the edit of File, and the line that declares the glob.
	Evidence []Evidence `json:"evidence"`
}

// globConfidence rates how specific a glob is.
func globConfidence(pattern string) enrich.Confidence {
	anyDepth, slashes := strings.Contains(pattern, "**"), strings.Count(pattern, "/")
	switch {
	case anyDepth && slashes <= 1 && strings.Count(pattern, ".") == 1:
		return enrich.Low
	case !anyDepth && slashes >= 2:
		return enrich.High
	}
	return enrich.Medium
}

func rank(confidence enrich.Confidence) int {
	return slices.Index([]enrich.Confidence{enrich.High, enrich.Medium, enrich.Low}, confidence)
}

// rootOf returns the project that an edit belongs to, or "". A transcript from
// another machine knows its own.
func (r *reviewer) rootOf(e edit) string {
	for _, root := range []string{r.Project, e.cwd} {
		if root != "" && source.Within(root, e.path) {
			return root
		}
	}
	return ""
}

func (r *reviewer) matching(glob *globs.Glob) []edit {
	var matched []edit
	for _, file := range r.files {
		if glob.MatchFile(file.path, r.rootOf(file), r.Home) || file.cwd != "" && glob.MatchFile(file.path, file.cwd, r.Home) {
			matched = append(matched, file)
		}
	}
	return matched
}

// candidates also returns the files that some glob matches.
func (r *reviewer) candidates() (_ []Candidate, covered map[string]bool) {
	all, covered := []Candidate{}, map[string]bool{}
	for _, s := range r.Skills {
		all = append(all, r.candidatesOf(s, covered)...)
	}
	slices.SortStableFunc(all, func(a, b Candidate) int {
		return cmp.Or(rank(a.Confidence)-rank(b.Confidence), cmp.Compare(a.Skill, b.Skill), b.MatchedFiles-a.MatchedFiles)
	})
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(c Candidate) bool {
		repeated := seen[c.Skill]
		seen[c.Skill] = true
		return repeated
	}), covered
}

func (r *reviewer) candidatesOf(s *skill.Skill, covered map[string]bool) []Candidate {
	var all []Candidate
	for _, pattern := range coverage.Patterns(s) {
		glob, defect := pattern.Check()
		if defect != nil {
			continue
		}
		matched := r.matching(glob)
		if len(matched) == 0 {
			continue
		}
		c := Candidate{Skill: s.Name(), File: matched[0].path, Glob: pattern.Text, Confidence: globConfidence(pattern.Text), MatchedFiles: len(matched)}
		for _, file := range matched {
			covered[file.path], c.MatchedPaths = true, append(c.MatchedPaths, file.path)
		}
		slices.Sort(c.MatchedPaths)
		declared := Place{source.Rel(r.WorkDir, s.File.Path), s.File.LineOf(pattern.Span.Start)}
		c.Evidence = []Evidence{{"file:" + path.Base(c.File), matched[0].Place}, {"glob:" + c.Glob, declared}}
		all = append(all, c)
	}
	return all
}

func (r *reviewer) propose(covered map[string]bool) []enrich.Proposal {
	const limit = 5
	proposals, seen := []enrich.Proposal{}, map[string]bool{}
	for _, file := range r.files {
		name := path.Base(file.path)
		if covered[file.path] || seen[name] || len(proposals) == limit {
			continue
		}
		seen[name] = true
		reason := fmt.Sprintf("%s:%d edits %s, which no skill's glob matches; whose glob it should be is for you to say", path.Base(file.File), file.Line, name)
		proposals = append(proposals, enrich.NewProposal(enrich.AddGlob, "**/"+globs.Quote(name), enrich.Low, reason, r.Now))
	}
	return proposals
}

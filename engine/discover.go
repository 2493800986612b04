package engine

import (
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// job is one document to check.
type job struct {
	entry loader.Entry
	// failure is set, and entry is not, for what discovery could not read.
	failure *loader.Unreadable
	// located marks a file that a kind asked for, outside the linted paths.
	located bool
}

func (r *run) discover(ctx context.Context) ([]job, error) {
	exclude, err := r.exclusion()
	if err != nil {
		return nil, err
	}
	query := loader.Query{FS: r.FS, Paths: r.Paths, Exclude: exclude, NoIgnore: r.NoIgnore, Neighbours: len(r.plan.collection) > 0, Jobs: r.Jobs}
	for _, kind := range r.plan.kinds {
		query.Kinds = append(query.Kinds, kind.Kind)
	}
	if r.found, err = loader.Find(ctx, query); err != nil {
		return nil, err
	}
	jobs := make([]job, 0, len(r.found.Entries))
	for _, entry := range r.found.Entries {
		jobs = append(jobs, job{entry: entry})
	}
	jobs = appendNew(jobs, r.Documents, false)
	jobs = appendNew(jobs, r.locate(exclude), true)
	for _, failure := range r.found.Unreadable {
		jobs = append(jobs, job{failure: failure, entry: loader.Entry{Path: failure.File.Path}})
	}
	if r.Concerns != nil {
		r.markUnconcerned(jobs)
	}
	return jobs, nil
}

// exclusion says which paths the config or the options leave out. Naming an
// excluded folder brings back all of it.
func (r *run) exclusion() (func(string) bool, error) {
	filter, err := globs.NewFilter(r.Exclude)
	if err != nil {
		return nil, fmt.Errorf("--exclude: %w", err)
	}
	// Patterns start from the working folder, or from a linted folder.
	var bases []string
	if len(r.Exclude) > 0 {
		bases = append([]string{r.WorkDir}, r.Paths...)
	}
	broughtBack := slices.DeleteFunc(slices.Clone(r.Paths), func(named string) bool { return !r.Config.Excludes(named) })
	return func(name string) bool {
		if r.Config.Excludes(name) && !slices.ContainsFunc(broughtBack, func(named string) bool { return source.Within(named, name) }) {
			return true
		}
		return slices.ContainsFunc(bases, func(base string) bool {
			return base != name && source.Within(base, name) && filter.Match(source.Rel(base, name))
		})
	}, nil
}

func (r *run) locate(exclude func(string) bool) []loader.Entry {
	var entries []loader.Entry
	for _, kind := range r.plan.kinds {
		if kind.Locate == nil {
			continue
		}
		for _, file := range kind.Locate(&rules.Context{Env: r.env, Scope: r.scopes.ofRun()}) {
			if !exclude(file) {
				entries = append(entries, loader.EntryAt(r.FS, kind.Kind, file))
			}
		}
	}
	return entries
}

func appendNew(jobs []job, entries []loader.Entry, located bool) []job {
	if len(entries) == 0 {
		return jobs
	}
	type identity struct {
		kind          *loader.Kind
		realDir, name string
	}
	identify := func(entry loader.Entry) identity { return identity{entry.Kind, entry.RealDir, path.Base(entry.Path)} }
	seen := make(map[identity]bool, len(jobs))
	for _, job := range jobs {
		seen[identify(job.entry)] = true
	}
	for _, entry := range entries {
		if !seen[identify(entry)] {
			seen[identify(entry)] = true
			jobs = append(jobs, job{entry: entry, located: located})
		}
	}
	return jobs
}

// markUnconcerned turns the documents that no changed file is, or belongs to,
// into context.
func (r *run) markUnconcerned(jobs []job) {
	concerned := map[string]bool{}
	for _, file := range r.Concerns {
		concerned[file] = true
		for _, kind := range r.plan.kinds {
			if main, ok := loader.Owner(r.FS, kind.Kind, file); ok {
				concerned[main] = true
			}
		}
	}
	// A changed link to a folder concerns whatever is reached through it.
	isConcerned := func(file string) bool {
		for place := range source.Upward(file) {
			if concerned[place] {
				return true
			}
		}
		return false
	}
	for i := range jobs {
		entry := &jobs[i].entry
		entry.Context = !isConcerned(entry.Path) && !slices.ContainsFunc(entry.Aliases, isConcerned)
	}
}

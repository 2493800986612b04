// Package engine runs rules over the documents under some paths.
//
// It names no kind of document and no rule family, and never reads the global
// registry: everything comes from the rules that it is given.
package engine

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Options describes a run. Only Rules and Paths (or Documents) are required.
type Options struct {
	// Rules are the known rules, usually [rules.All].
	Rules []*rules.Rule
	// Select, if set, runs only the rules with these IDs, aliases or families,
	// even opt-in ones. Ignore leaves rules out.
	Select, Ignore []string

	// Paths are files and folders; relative ones start from WorkDir.
	Paths []string
	// Documents are read as the given kinds, wherever they are.
	Documents []loader.Entry
	// Exclude holds globs of paths to skip, from WorkDir.
	Exclude []string
	// NoIgnore also searches what git ignores.
	NoIgnore bool
	// NoSuppress disregards suppression comments, as for a stranger's skill.
	NoSuppress bool
	// SkipCollection leaves out the rules over the collection, for an editor
	// that lints at every keystroke.
	SkipCollection bool
	// Concerns, if not nil, narrows the findings to the documents that these
	// files are or belong to. The files may have been deleted.
	Concerns []string

	// Targets, if set, replaces those of the config and of each document's place.
	Targets host.Targets
	Config  *config.Config
	// Root, if set, is the project's root for every document.
	Root string
	// Home, if set, lets rules look at paths in that home folder.
	Home string

	// WorkDir defaults to the working folder, FS to the disk, Now to the clock.
	WorkDir string
	FS      source.FS
	Now     time.Time
	// Jobs bounds the workers; 0 means one for each processor. The result is
	// the same for any number.
	Jobs int
	// Progress, if set, is called from the workers after each document.
	Progress func(done, total int)
}

// Result is what a run found.
type Result struct {
	// Findings are sorted by path, line, column and rule.
	Findings []diag.Finding
	// Rules are those that ran, sorted by ID.
	Rules []*rules.Rule
	// Counts maps the name of a kind to the number of its documents under the
	// paths. It is empty when there was nothing to lint.
	Counts map[string]int
	// Targets are those of all documents together.
	Targets host.Targets
	// Foreign are the named files that are no document and belong to none.
	Foreign []string
	// Collection holds the documents, as rules over the collection saw them.
	Collection *rules.Collection
	// Env is what the rules shared, with the facts that they derived.
	Env *rules.Env
}

// Run lints. A file that cannot be read or a rule that panics is a finding; the
// error is for bad options, a missing path (an [fs.PathError]) or the end of ctx.
func Run(ctx context.Context, options Options) (*Result, error) {
	r, err := newRun(options)
	if err != nil {
		return nil, err
	}
	return r.lint(ctx)
}

func (o Options) withDefaults() (Options, error) {
	if o.WorkDir == "" {
		workDir, err := os.Getwd()
		if err != nil {
			return o, err
		}
		o.WorkDir = filepath.ToSlash(workDir)
	}
	o.Paths, o.Concerns = absolute(o.WorkDir, o.Paths), absolute(o.WorkDir, o.Concerns)
	if o.FS == nil {
		o.FS = source.Disk{}
	}
	o.Config = cmp.Or(o.Config, &config.Config{})
	if o.Now.IsZero() {
		o.Now = time.Now()
	}
	return o, nil
}

func absolute(base string, paths []string) []string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		paths[i] = source.Abs(base, path)
	}
	return paths
}

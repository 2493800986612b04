package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/git"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
)

// lintOptions works out what to lint: paths, staged changes or standard input.
func (c *call) lintOptions(ctx context.Context) (engine.Options, error) {
	switch {
	case c.path("stdin-filename") != "":
		return c.stdinOptions()
	case slices.Contains(c.args, "-"):
		return engine.Options{}, errors.New("to lint standard input, give its path with --stdin-filename")
	case c.flags.Bool("staged"):
		return c.stagedOptions(ctx)
	case len(c.args) > 0:
		return c.engineOptions(c.paths())
	case c.path("project") != "":
		return c.engineOptions([]string{c.project})
	default:
		return c.engineOptions([]string{c.workDir})
	}
}

func (c *call) stdinOptions() (engine.Options, error) {
	if c.flags.Bool("staged") || slices.ContainsFunc(c.args, func(arg string) bool { return arg != "-" }) {
		return engine.Options{}, errors.New("--stdin-filename takes no paths and no --staged")
	}
	// A larger input is past every limit, and is reported as such.
	raw, err := io.ReadAll(io.LimitReader(c.In, 4*source.MaxBundledBytes))
	if err != nil {
		return engine.Options{}, fmt.Errorf("cannot read standard input: %w", err)
	}
	file := c.path("stdin-filename")
	options, err := c.engineOptions([]string{file})
	options.FS = source.Overlay(source.Disk{}, map[string][]byte{file: raw})
	return options, err
}

// stagedOptions lints the whole repository, or the named folders, so that rules
// see every neighbour. Named files count as changed: pre-commit passes them,
// which is how its --all-files checks everything.
func (c *call) stagedOptions(ctx context.Context) (engine.Options, error) {
	root, ok := loader.RepositoryRoot(source.Disk{}, c.project)
	if !ok {
		return engine.Options{}, errors.New("--staged needs a git repository")
	}
	staged, err := git.Staged(ctx, root)
	if err != nil {
		return engine.Options{}, err
	}
	concerns, folders := []string{}, []string{}
	for _, name := range staged {
		concerns = append(concerns, source.Abs(root, name))
	}
	for _, named := range c.paths() {
		if info, err := os.Lstat(named); err == nil && info.IsDir() {
			folders = append(folders, named)
		} else {
			concerns = append(concerns, named)
		}
	}
	if len(folders) == 0 {
		folders = []string{root}
	}
	options, err := c.engineOptions(folders)
	options.Concerns = concerns
	return options, err
}

// requireDocuments keeps a run that looked at nothing from passing.
func (c *call) requireDocuments(options engine.Options, result *engine.Result) error {
	for _, file := range result.Foreign {
		c.note("skipped %s: it is no skill or rule file, and belongs to none", c.rel(file))
	}
	if len(result.Counts) > 0 || options.Concerns != nil {
		return nil
	}
	for _, finding := range result.Findings {
		c.note("%s: %s", finding.Path, finding.Message)
	}
	var places []string
	for _, named := range options.Paths {
		places = append(places, c.rel(named))
	}
	return fmt.Errorf("nothing to lint in %s: a skill is a folder with a SKILL.md (excluded and git-ignored paths are skipped unless named)", words.Some(places, 3))
}

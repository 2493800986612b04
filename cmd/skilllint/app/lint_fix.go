package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/textdiff"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

func (c *call) fixes() bool {
	return c.flags.Bool("fix") || c.flags.Bool("unsafe-fixes") || c.flags.Bool("diff")
}

// deliverFixes previews, prints or writes the changes. It reports done when
// they are the command's whole output.
func (c *call) deliverFixes(ctx context.Context, options engine.Options, changes []engine.Change, result *engine.Result) (done bool, err error) {
	switch piped := c.path("stdin-filename"); {
	case c.flags.Bool("diff") || c.dryRun():
		for _, change := range changes {
			if _, err := io.WriteString(c.planOut(), textdiff.Unified(c.rel(change.Path), change.Before, change.After)); err != nil {
				return true, err
			}
		}
		c.note("Would fix %s.", describeChanges(changes))
		if !c.isText() {
			err = c.reportRemaining(options, result)
		}
		return true, cmp.Or(err, exitIf(len(changes) > 0))
	case piped != "":
		return true, c.printFixed(options.FS, piped, changes, result)
	default:
		return false, c.writeFixes(ctx, changes)
	}
}

// reportRemaining gives a program that asked for data the findings that the
// fixes would leave. A preview writes no baseline.
func (c *call) reportRemaining(options engine.Options, result *engine.Result) error {
	if c.path("write-baseline") == "" {
		if _, err := c.useBaseline(options, result); err != nil {
			return err
		}
	}
	return c.report(options, result)
}

// printFixed works as a formatter: the text comes back, fixed or not.
func (c *call) printFixed(fsys source.FS, file string, changes []engine.Change, result *engine.Result) error {
	fixed, err := fsys.ReadFile(file, source.MaxBundledBytes)
	if err != nil {
		return err
	}
	if len(changes) > 0 {
		fixed = changes[0].After
	}
	if _, err := c.Out.Write(fixed); err != nil {
		return err
	}
	threshold, _ := c.failOn() // checked before the run
	return exitIf(slices.ContainsFunc(result.Findings, func(f diag.Finding) bool { return f.Severity >= threshold }))
}

// writeFixes goes on past a file that fails, and stops between files on Ctrl-C.
func (c *call) writeFixes(ctx context.Context, changes []engine.Change) error {
	var written []engine.Change
	var failures []error
	for _, change := range changes {
		if ctx.Err() != nil {
			failures = append(failures, ctx.Err())
			break
		}
		if err := safefile.Replace(change.Path, change.Before, change.After); err != nil {
			failures = append(failures, fmt.Errorf("%s was not fixed: %w", c.rel(change.Path), source.Cause(err)))
		} else {
			written = append(written, change)
		}
	}
	if len(written) > 0 {
		c.note("Fixed %s.", describeChanges(written))
	}
	return errors.Join(failures...)
}

func describeChanges(changes []engine.Change) string {
	if len(changes) == 0 {
		return "nothing"
	}
	fixed := 0
	for _, change := range changes {
		fixed += len(change.Fixed)
	}
	return words.Count(fixed, "finding") + " in " + words.Count(len(changes), "file")
}

// offerFixes says how many of the printed findings a flag would mend.
func (c *call) offerFixes(result *engine.Result) {
	safe, unsafe := 0, 0
	for _, f := range result.Findings {
		switch {
		case f.Fix == nil || f.Severity == diag.Info && !c.flags.Bool("verbose"):
		case f.Fix.Safe:
			safe++
		default:
			unsafe++
		}
	}
	var offers []string
	if safe > 0 && !c.fixes() {
		offers = append(offers, words.Number(safe)+" with --fix")
	}
	if unsafe > 0 && !c.flags.Bool("unsafe-fixes") {
		offers = append(offers, words.Number(unsafe)+" with --unsafe-fixes")
	}
	if len(offers) > 0 && c.format == "text" {
		c.note("Fixable: %s; add --diff to preview.", words.And(offers))
	}
}

package app

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/rules/diag"
)

var lintCommand = command{
	name: "lint", group: groupCheck, summary: "lint skills and rule files (the default command)", args: "[PATH...]",
	about: "Lints the skills and rule files under each PATH, or under the working folder. A file inside a skill stands\n" +
		"for that skill. Exit status: 0 clean, 1 an error or warning (see --fail-on), 2 could not run.",
	examples: []string{
		"skilllint ./skills",
		"skilllint --target claude-code,codex ./skills",
		"skilllint --fix",
		"skilllint --format sarif > skilllint.sarif",
		"skilllint compat ./skills",
		"skilllint explain yaml-comment",
	},
	formats: findingFormats,
	flags:   lintFlags,
	run:     runLint,
}

func init() { register(lintCommand) }

func lintFlags() []cli.Flag {
	return slices.Concat([]cli.Flag{
		targetFlag(),
		boolFlag("verbose", "also print advice (info)"),
		&cli.StringFlag{Name: "fail-on", Value: "warning", Local: true, Usage: "exit 1 from this `SEVERITY` up: error, warning, info or never"},
		listFlag("select", "run only these `RULES`: ids, aliases or families"),
		listFlag("ignore", "leave out these `RULES`"),
		excludeFlag(),
		boolFlag("fix", "apply the safe fixes"),
		boolFlag("unsafe-fixes", "apply the unsafe fixes too"),
		boolFlag("diff", "print the fixes as a diff and write nothing; exit 1 if there are any"),
		stringFlag("baseline", "leave out the findings recorded in `FILE`"),
		stringFlag("write-baseline", "record the present findings in `FILE`"),
		boolFlag("staged", "report only what concerns git's staged changes, and any files named"),
		stringFlag("stdin-filename", "lint standard input as the file at `PATH`"),
		configFlag(),
		stringFlag("hard-gates", "read the gates from `FILE`"),
		jobsFlag(),
	}, placeFlags(), writeFlags())
}

func runLint(ctx context.Context, c *call) error {
	threshold, err := c.failOn()
	if err != nil {
		return err
	}
	options, err := c.lintOptions(ctx)
	if err != nil {
		return err
	}
	progress := term.NewProgress(c.Err, "checking")
	options.Progress = progress.Update
	changes, result, err := c.lintOrFix(ctx, options)
	progress.Clear()
	if err != nil {
		return err
	}
	if err := c.requireDocuments(options, result); err != nil {
		return err
	}
	if c.fixes() {
		if done, err := c.deliverFixes(ctx, options, changes, result); done || err != nil {
			return err
		}
	}
	if done, err := c.useBaseline(options, result); done || err != nil {
		return err
	}
	if err := c.report(options, result); err != nil {
		return err
	}
	c.offerFixes(result)
	return exitIf(slices.ContainsFunc(result.Findings, func(f diag.Finding) bool { return f.Severity >= threshold }))
}

func (c *call) lintOrFix(ctx context.Context, options engine.Options) ([]engine.Change, *engine.Result, error) {
	if c.fixes() {
		unsafe := c.flags.Bool("unsafe-fixes")
		return engine.Fix(ctx, options, func(f diag.Finding) bool {
			return (f.Fix.Safe || unsafe) && (c.path("stdin-filename") == "" || f.File == c.path("stdin-filename"))
		})
	}
	result, err := engine.Run(ctx, options)
	return nil, result, err
}

// failOn returns the mildest severity that makes the run fail.
func (c *call) failOn() (threshold diag.Severity, err error) {
	level := c.flags.String("fail-on")
	if level == "never" {
		return diag.Error + 1, nil
	}
	if threshold.UnmarshalText([]byte(level)) != nil {
		return 0, fmt.Errorf("--fail-on: unknown severity %q; use error, warning, info or never", level)
	}
	return threshold, nil
}

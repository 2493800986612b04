package app

import (
	"context"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/rules/diag"
)

var lintCommand = command{
	name: "lint", group: groupCheck, summary: "lint skills and rule files (the default command)", args: "[PATH...]",
	formats: findingFormats,
	flags: func() []cli.Flag {
		return placeFlags(targetFlag(), configFlag(), boolFlag("verbose", ""), listFlag("select", ""), listFlag("ignore", ""), listFlag("exclude", ""), stringFlag("hard-gates", ""), intFlag("jobs", 0, ""))
	},
	run: runLint,
}

func init() { register(lintCommand) }

func runLint(ctx context.Context, c *call) error {
	paths := c.paths()
	if len(paths) == 0 {
		paths = []string{c.workDir}
	}
	options, err := c.engineOptions(paths)
	if err != nil {
		return err
	}
	result, err := engine.Run(ctx, options)
	if err != nil {
		return err
	}
	if err := c.report(options, result); err != nil {
		return err
	}
	return exitIf(len(result.Findings) > diag.Count(result.Findings, diag.Info))
}

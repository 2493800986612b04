package app

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/compat"
)

func init() {
	register(command{
		name: "compat", group: groupCheck, summary: "show what each host makes of each skill", args: "[PATH...]",
		about: "Prints a matrix of the skills under each PATH by host: ok, degraded (loads with another name or description),\n" +
			"hidden (loads, but is not listed to the model), rejected or unknown, with the reasons.\n" +
			"Exit status: 0 sound, 1 a selected host rejects or degrades a skill, 2 could not run.",
		examples: []string{"skilllint compat ./skills", "skilllint compat --target all --format markdown", "skilllint compat --target codex --json"},
		formats:  []string{"text", "json", "markdown"},
		flags: func() []cli.Flag {
			return placeFlags(targetFlag(), excludeFlag(), configFlag(), jobsFlag())
		},
		run: runCompat,
	})
}

func runCompat(ctx context.Context, c *call) error {
	paths := c.paths()
	if len(paths) == 0 {
		paths = []string{cmp.Or(c.path("project"), c.workDir)}
	}
	options, err := c.engineOptions(paths)
	if err != nil {
		return err
	}
	report, err := compat.Build(ctx, options)
	if err != nil {
		return err
	}
	for _, file := range report.Foreign {
		c.note("skipped %s: it is no skill, and belongs to none", c.rel(file))
	}
	if len(report.Skills) == 0 {
		return fmt.Errorf("no skills in %s: a skill is a folder with a SKILL.md", c.rel(paths[0]))
	}
	if c.format == "markdown" {
		_, err = io.WriteString(c.Out, report.Markdown())
	} else {
		err = printResult(c, report)
	}
	return cmp.Or(err, exitIf(report.Fails()))
}

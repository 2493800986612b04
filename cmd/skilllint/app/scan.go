package app

import (
	"context"
	"errors"
	"io"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/scan"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func init() {
	register(command{
		name: "scan", group: groupInstalled, summary: "show what triggers each installed skill, and check the hard gates", args: "[PATH...]",
		about: "Reads the skills of the home folder and the project, or those under the paths, with the gate files of both.\n" +
			"Exit status: 0 nothing is worse than info, 1 something is, 2 could not run.",
		examples: []string{"skilllint scan", "skilllint scan --json --target claude-code", "skilllint scan --print-index"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return inventoryFlags(configFlag(),
				stringFlag("hard-gates", "read the gates from `FILE` instead of the home's and the project's"),
				stringFlag("index", "take the skills from a skill-index.json `FILE`"),
				boolFlag("print-index", "print the skills as a skill-index.json, and check nothing"))
		},
		run: runScan,
	})
}

func runScan(ctx context.Context, c *call) error {
	if !c.json() && !c.flags.Bool("print-index") {
		c.note("skilllint scan: trigger coverage")
	}
	input, err := c.scanInput(ctx)
	if err != nil {
		return err
	}
	if c.flags.Bool("print-index") {
		return c.printIndex(input)
	}
	rows, err := c.scanRows(ctx, input)
	if err != nil {
		return err
	}
	if c.json() {
		scan.Relocate(rows, c.rel)
		err = term.WriteJSON(c.Out, rows)
	} else {
		scan.Relocate(rows, c.display)
		_, err = io.WriteString(c.Out, scan.Text(rows, c.style))
	}
	if err != nil {
		return err
	}
	return exitIf(scan.Fails(rows) || input.incomplete)
}

// scanInput is the skills to scan, installed or from an index.
type scanInput struct {
	skills []*skill.Skill
	index  *scan.Index
	// incomplete is set when something could not be read.
	incomplete bool
}

func (c *call) scanInput(ctx context.Context) (scanInput, error) {
	if file := c.path("index"); file != "" {
		if len(c.args) > 0 {
			return scanInput{}, errors.New("--index replaces the search for skills, so it takes no paths")
		}
		index, err := scan.ReadIndex(file)
		if err != nil {
			return scanInput{}, err
		}
		if len(index.Skills) == 0 {
			c.note("%s lists no skills", c.rel(file))
		}
		return scanInput{skills: index.Skills, index: index}, nil
	}
	query, err := c.inventoryQuery(c.paths())
	if err != nil {
		return scanInput{}, err
	}
	inv, err := c.loadInventory(ctx, query)
	if err != nil {
		return scanInput{}, err
	}
	input := scanInput{incomplete: len(inv.Unreadable) > 0}
	for _, s := range inv.Skills {
		// Under named paths, namesakes are more often unrelated than hidden.
		if len(c.args) > 0 || s.Main().Status != installed.Shadowed {
			input.skills = append(input.skills, s.Skill)
		}
	}
	return input, nil
}

func (c *call) printIndex(input scanInput) error {
	if input.index != nil {
		return term.WriteJSON(c.Out, input.index.Records)
	}
	records := make([]scan.Record, len(input.skills))
	for i, s := range input.skills {
		records[i] = scan.RecordOf(s)
	}
	if err := term.WriteJSON(c.Out, records); err != nil {
		return err
	}
	return exitIf(input.incomplete)
}

func (c *call) scanRows(ctx context.Context, input scanInput) ([]*scan.Row, error) {
	options, err := c.engineOptions(c.paths())
	if err != nil {
		return nil, err
	}
	options.Root, options.Home = c.project, c.home
	gates, err := gate.ReadAll(source.Disk{}, scan.GateFiles(options, c.paths()))
	if err != nil {
		return nil, err
	}
	for _, file := range gates {
		c.warnOf(file.Notices(c.now))
	}
	if input.index != nil {
		return input.index.Run(ctx, options, gates)
	}
	return scan.Run(ctx, options, input.skills, gates)
}

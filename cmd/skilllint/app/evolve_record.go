package app

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/evolve"
	"github.com/skilllint/skilllint/internal/term"
)

var evolveRecordCommand = command{
	name: "record", summary: "log the result of a trial", args: "SKILL",
	about: `Appends to the skill's evolve-log.md once you agree. An accepted trial also marks its notes, so that they no
longer count for the skill. With --results, the status is worked out and not trusted.
Exit status: 0 it ran, 1 the status is refused, 2 could not run.`,
	examples: []string{`skilllint evolve record db-migrate --results results.json --reason "adds the down step"`},
	formats:  []string{"text", "json"},
	flags: func() []cli.Flag {
		return evolveFlags(
			stringFlag("status", "the `STATUS`: accepted, rejected, deferred or not-run"),
			stringFlag("reason", "the reason or evidence, as `TEXT` (required)"),
			stringFlag("candidate", "the revised skill is `FILE` (default: the current SKILL.md)"),
			stringFlag("results", "work out the status from the answers in `FILE`"),
		)
	},
	run: runEvolveRecord,
}

func runEvolveRecord(ctx context.Context, c *call) error {
	trial, err := readTrial(ctx, c)
	if err != nil {
		return err
	}
	store := evolveStore(c)
	record, err := store.Prepare(trial)
	if refusal, refused := errors.AsType[evolve.Refusal](err); refused {
		c.note("nothing was written: %s", refusal)
		return exitFindings
	} else if err != nil {
		return err
	}
	if _, err := io.WriteString(c.planOut(), record.Plan()); err != nil {
		return err
	}
	c.warnOf(record.Warnings)
	if !c.dryRun() {
		err = writeRecord(c, store, record)
	}
	if c.json() {
		return cmp.Or(term.WriteJSON(c.Out, record), err)
	}
	return err
}

func writeRecord(c *call, store evolve.Store, record *evolve.Record) error {
	if agreed, err := c.confirm("Record it?"); !agreed {
		return err
	}
	known := len(record.Warnings)
	err := store.Write(record)
	if c.warnOf(record.Warnings[known:]); err == nil {
		c.note("recorded %s in %s", record.Status, record.Log)
	}
	return err
}

func readTrial(ctx context.Context, c *call) (trial evolve.Trial, err error) {
	trial = evolve.Trial{Candidate: c.path("candidate"), Reason: strings.TrimSpace(c.flags.String("reason")), Now: c.now}
	switch {
	case len(c.args) != 1:
		return trial, c.takes("one skill's name")
	case trial.Reason == "":
		return trial, errors.New("--reason is required")
	case c.flags.IsSet("status"):
		if trial.Status, err = evolve.ParseStatus(c.flags.String("status")); err != nil {
			return trial, err
		}
	case c.path("results") == "":
		return trial, errors.New("give --status, or --results to have it worked out")
	}
	if file := c.path("results"); file != "" {
		if trial.Results, err = evolve.ReadResults(file); err != nil {
			return trial, err
		}
	}
	skills, err := evolveSkills(ctx, c)
	if err == nil {
		trial.Skill, err = evolveStore(c).Subject(skills, c.args[0])
	}
	return trial, err
}

package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/evolve"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func init() {
	register(command{
		name: "evolve", group: groupImprove, summary: "turn a team's notes into a checklist for revising a skill", args: "[SKILL]",
		about: `Alone, it ranks the skills that gotcha and learned notes point at. With SKILL, it drafts that skill's checklist
and saves it once you agree. It never edits a SKILL.md and never runs the trial.
Exit status: 0 it ran, 1 SKILL has too few notes or no usable question, 2 could not run.`,
		examples: []string{"skilllint evolve", "skilllint evolve db-migrate --dry-run"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return evolveFlags(
				intFlag("min", 3, "a candidate needs `N` related notes"),
				stringFlag("synonyms", "read groups of equivalent terms from the JSON `FILE`"),
				boolFlag("save", "keep the ranking as scan-report.md"),
				listFlag("exclude", "leave a note out of the checklist: `NUMBER=REASON`, or learned:NUMBER=REASON"),
				boolFlag("force", "overwrite a checklist that was edited"),
				stringFlag("runner", "hand the checklist to the skill at `PATH`"),
				stringFlag("catalog", "look for the runner in `FILE` instead of ~/.claude/"+evolve.CatalogName),
			)
		},
		run:         runEvolve,
		subcommands: []command{evolveRecordCommand},
	})
}

func evolveFlags(own ...cli.Flag) []cli.Flag {
	return append(append(own, placeFlags(
		listFlag("memory", "read the notes in `DIR` instead of memory/; may be repeated"),
		listFlag("skills", "take the skills under `DIR` instead of skills/ and the installed ones; may be repeated"),
		stringFlag("out", "keep checklists and logs in `DIR` instead of .skill-evolve"),
	)...), writeFlags()...)
}

func evolveStore(c *call) evolve.Store {
	return evolve.Store{Dir: cmp.Or(c.path("out"), path.Join(c.project, ".skill-evolve")), WorkDir: c.workDir, Project: c.project}
}

func evolveSkills(ctx context.Context, c *call) ([]*skill.Skill, error) {
	query, err := c.inventoryQuery(c.pathList("skills"))
	if err != nil {
		return nil, err
	}
	skills, warnings, err := evolve.LoadSkills(ctx, query)
	c.warnOf(warnings)
	return skills, err
}

func runEvolve(ctx context.Context, c *call) error {
	switch {
	case len(c.args) > 1:
		return c.takes("at most one skill")
	case len(c.args) == 0 && c.flags.IsSet("exclude"):
		return errors.New("--exclude leaves a note out of a checklist; name the skill")
	}
	if err := c.atLeast(1, "min"); err != nil {
		return err
	}
	skills, err := evolveSkills(ctx, c)
	if err != nil {
		return err
	}
	mapping, err := mapNotes(c, skills)
	if err != nil {
		return err
	}
	if len(c.args) == 0 {
		return evolveScan(c, mapping.Scan(c.flags.Int("min")))
	}
	list, err := draftChecklist(c, mapping, skills)
	if err != nil {
		return err
	}
	return offerChecklist(ctx, c, list)
}

func mapNotes(c *call, skills []*skill.Skill) (_ *evolve.Mapping, err error) {
	folders := c.pathList("memory")
	for _, folder := range folders {
		if _, err := os.ReadDir(folder); err != nil {
			return nil, fmt.Errorf("--memory %s: %w", c.rel(folder), source.Cause(err))
		}
	}
	if len(folders) == 0 {
		folders = []string{path.Join(c.project, "memory")}
	}
	var synonyms evolve.Synonyms
	if file := c.path("synonyms"); file != "" {
		if synonyms, err = evolve.ReadSynonyms(file); err != nil {
			return nil, err
		}
	}
	return evolve.Map(evolve.ReadMemory(folders, c.workDir), skills, synonyms), nil
}

func evolveScan(c *call, scan *evolve.Scan) error {
	c.warnOf(scan.Warnings)
	if err := printResult(c, scan); err != nil || !c.flags.Bool("save") || c.dryRun() {
		return err
	}
	file, err := evolveStore(c).SaveScan(scan)
	if err == nil {
		c.note("saved %s", c.display(file))
	}
	return err
}

package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/evolve"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/prompt"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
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

func draftChecklist(c *call, mapping *evolve.Mapping, skills []*skill.Skill) (*evolve.Checklist, error) {
	s, err := evolve.FindSkill(skills, c.args[0], c.workDir)
	if err != nil {
		return nil, err
	}
	var exclusions []evolve.Exclusion
	for _, text := range c.flags.StringSlice("exclude") {
		exclusion, err := evolve.ParseExclusion(text)
		if err != nil {
			return nil, err
		}
		exclusions = append(exclusions, exclusion)
	}
	return mapping.Checklist(s, c.flags.Int("min"), exclusions)
}

func offerChecklist(ctx context.Context, c *call, list *evolve.Checklist) error {
	if _, err := io.WriteString(c.planOut(), list.Markdown()); err != nil {
		return err
	}
	c.warnOf(list.Warnings)
	err := exitIf(len(list.Items) == 0)
	if err == nil && !c.dryRun() {
		err = saveChecklist(ctx, c, list)
	}
	if c.json() {
		return cmp.Or(term.WriteJSON(c.Out, list), err)
	}
	if list.HandOff != nil {
		_, err = io.WriteString(c.Out, "\n"+list.HandOff.Text())
	}
	return err
}

func saveChecklist(ctx context.Context, c *call, list *evolve.Checklist) error {
	store, force := evolveStore(c), c.flags.Bool("force")
	if err := store.CheckUnedited(list); err != nil && !force && (c.asker.Yes || c.asker.CanAsk()) {
		return err
	}
	file := c.display(store.ChecklistPath(list.Skill))
	if agreed, err := c.confirm("Save it as " + file + "?"); errors.Is(err, prompt.ErrNoTerminal) {
		c.note("not saved: there is no terminal to confirm on; --yes saves it as %s", file)
		return nil
	} else if !agreed {
		return err
	}
	query, err := c.inventoryQuery(nil)
	if err != nil {
		return err
	}
	inventory, err := installed.Load(ctx, query)
	if err != nil {
		return err
	}
	if err := store.Save(list, force); err != nil {
		return err
	}
	c.note("saved %s", file)
	catalog := firstExisting(evolve.CatalogName, hostFolder(query, host.ClaudeCode), hostFolder(query, host.Codex), c.home+"/.gemini")
	list.HandOff = store.HandOff(list.Skill, evolve.RunnerSearch{
		Named: c.path("runner"), Project: c.project, Active: installed.Parsed(inventory.Active()), Catalog: cmp.Or(c.path("catalog"), catalog), Home: c.home,
	})
	return nil
}

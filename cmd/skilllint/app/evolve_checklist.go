package app

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/skilllint/skilllint/internal/evolve"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/prompt"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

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

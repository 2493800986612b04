package app

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/catalog"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	register(command{
		name: "info", group: groupInstalled, summary: "show why one skill is, or is not, offered to the model", args: "NAME [PATH...]",
		about: "Shows where the skill was found, each host's verdict, what the listing keeps of its description, what it\n" +
			"requires, its findings and the skills most likely to be chosen in its place. Paths replace the hosts' folders.\n" +
			"Exit status: 0 it ran, 2 an unknown name or could not run.",
		examples: []string{"skilllint info tides", "skilllint info tides --target openclaw --json"},
		formats:  []string{"text", "json"},
		flags:    func() []cli.Flag { return inventoryFlags(configFlag()) },
		run:      runInfo,
	})
}

func runInfo(ctx context.Context, c *call) error {
	if len(c.args) == 0 {
		return c.takes("a skill's name")
	}
	query, err := c.inventoryQuery(c.paths()[1:])
	if err != nil {
		return err
	}
	inv, err := c.loadInventory(ctx, query)
	if err != nil {
		return err
	}
	found, err := inv.Find(c.args[0])
	if err != nil {
		return cmp.Or(installedElsewhere(ctx, query, inv, c.args[0]), err)
	}
	options, err := c.engineOptions([]string{found.Main().Path})
	if err != nil {
		return err
	}
	options.NoIgnore, options.Home = true, c.home
	result, err := engine.Run(ctx, options)
	if err != nil {
		return err
	}
	info := catalog.NewInfo(inv, found, result.Findings, c.rel)
	if c.json() {
		return term.WriteJSON(c.Out, info)
	}
	_, err = io.WriteString(c.Out, info.Text(query.Hosts(), c.style, c.display))
	return err
}

// installedElsewhere returns an error if only the hosts that were not asked
// about have a skill of that name, which is the commonest cause of silence.
func installedElsewhere(ctx context.Context, query installed.Query, asked *installed.Inventory, name string) error {
	if query.Targets.IsZero() || len(query.Paths) > 0 {
		return nil
	}
	targets := query.Targets
	query.Targets = host.Targets{}
	all, err := installed.Load(ctx, query)
	if err != nil {
		return err
	}
	if found := all.Named(name); len(found) > 0 {
		return fmt.Errorf("%q is installed in %s, where %s does not look; %s", name, all.Short(found[0].Main().Site.Dir), targets, asked.SearchedMessage())
	}
	return nil
}

package app

import (
	"context"
	"errors"
	"io"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/catalog"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

func init() {
	register(command{
		name: "list", group: groupInstalled, summary: "list the installed skills, and which hosts can use each", args: "[PATH...]",
		about: "Reads every host's folders in the home and the project; paths replace them.\n" +
			"Exit status: 0 it ran, 1 a skill is invalid or lacks something (with --check), 2 could not run.",
		examples: []string{"skilllint list", "skilllint list --target openclaw --eligible", "skilllint list --check"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return inventoryFlags(
				boolFlag("eligible", "show only the skills that are ready"),
				boolFlag("all", "also show shadowed and invalid skills"),
				boolFlag("check", "count the statuses and say why each skill is not ready"),
			)
		},
		run: runList,
	})
}

func runList(ctx context.Context, c *call) error {
	filter, err := listFilter(c)
	if err != nil {
		return err
	}
	query, err := c.inventoryQuery(c.paths())
	if err != nil {
		return err
	}
	inv, err := c.loadInventory(ctx, query)
	if err != nil {
		return err
	}
	list, checking := catalog.NewList(inv, c.targets, filter, c.rel), c.flags.Bool("check")
	switch {
	case c.json():
		err = term.WriteJSON(c.Out, list)
	case checking:
		_, err = io.WriteString(c.Out, list.CheckText(c.style, c.display))
	default:
		_, err = io.WriteString(c.Out, list.Text(c.style, c.display))
	}
	if err != nil {
		return err
	}
	if filter == catalog.Loaded {
		noteLeftOut(c, inv)
	}
	return exitIf(checking && (list.Fails() || len(inv.Unreadable) > 0))
}

func listFilter(c *call) (catalog.Filter, error) {
	switch all, eligible, check := c.flags.Bool("all"), c.flags.Bool("eligible"), c.flags.Bool("check"); {
	case eligible && (all || check):
		return 0, errors.New("--eligible cannot be combined with --all or --check")
	case eligible:
		return catalog.Eligible, nil
	case all:
		return catalog.Everything, nil
	case check:
		return catalog.Checked, nil
	default:
		return catalog.Loaded, nil
	}
}

func noteLeftOut(c *call, inv *installed.Inventory) {
	shadowed := 0
	for _, s := range inv.Skills {
		if main := s.Main(); main.Status == installed.Shadowed {
			shadowed++
		} else if !s.IsActive() {
			c.note("warning: %s skips %s: %s", main.Host.Title, c.display(main.Path), main.Reason)
		}
	}
	if shadowed > 0 && !c.json() {
		c.note("%s not shown; see --all", words.Count(shadowed, "shadowed skill"))
	}
}

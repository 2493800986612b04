package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/rules/host"
)

// inventoryFlags are those of the commands that judge installed skills.
func inventoryFlags(more ...cli.Flag) []cli.Flag {
	return append(more, placeFlags(
		targetFlag(),
		listFlag("extra-root", "also read a bundled, managed or plugin root, as `SOURCE=DIR`"),
		stringFlag("openclaw-config", "read OpenClaw's settings from `FILE`"),
		stringFlag("agent", "apply the allow-list of OpenClaw's agent `ID`"),
		stringFlag("os", "judge requirements for `SYSTEM`: darwin, linux or win32"),
	)...)
}

// inventoryQuery asks for the installed skills, or for those under paths.
func (c *call) inventoryQuery(paths []string) (installed.Query, error) {
	query := installed.Query{
		Home: c.home, Project: c.project, WorkDir: c.workDir, Targets: c.targets, Paths: paths, Getenv: os.Getenv,
		OpenClawConfig: c.path("openclaw-config"), Agent: c.flags.String("agent"),
	}
	if c.home == "" {
		return query, errors.New("cannot find the home folder; name it with --home")
	}
	for _, typed := range c.flags.StringSlice("extra-root") {
		root, err := installed.ParseExtraRoot(typed, c.abs)
		if err != nil {
			return query, fmt.Errorf("--extra-root: %w", err)
		}
		query.Extra = append(query.Extra, root)
	}
	if name := c.flags.String("os"); name != "" {
		var err error
		if query.OS, err = installed.ParseOS(name); err != nil {
			return query, fmt.Errorf("--os: %w", err)
		}
	}
	return query, nil
}

// loadInventory loads the skills and reports what could not be read. A broken
// settings file or an unreadable root is an error, since the answer would be
// wrong; so are paths that hold no skill.
func (c *call) loadInventory(ctx context.Context, query installed.Query) (*installed.Inventory, error) {
	inv, err := installed.Load(ctx, query)
	if err != nil {
		return nil, err
	}
	c.warnOf(inv.Warnings())
	switch {
	case inv.SettingsError() != nil:
		return nil, inv.SettingsError()
	case inv.UnreadableRoot():
		return nil, errors.New("a folder of skills cannot be read; " + inv.SearchedMessage())
	case len(inv.Skills) == 0 && len(query.Paths) > 0 && len(inv.Unreadable) == 0:
		return nil, errors.New(inv.EmptyMessage())
	case len(inv.Skills) == 0:
		c.note("%s", inv.EmptyMessage())
	}
	return inv, nil
}

// hostFolder returns a host's own folder in the home, such as ~/.claude.
func hostFolder(query installed.Query, id host.ID) string {
	for _, root := range host.Get(id).Layout.Roots {
		if root.Scope == host.User && root.MovedBy != "" {
			return path.Dir(query.UserDir(root))
		}
	}
	return query.Home
}

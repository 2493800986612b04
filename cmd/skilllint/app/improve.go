package app

import (
	"os"
	"path"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/rules/host"
)

// What the commands that improve skills share.

// jsonUnlessTerminal is c.json for a command whose result is data: a person at
// a terminal who chose no format gets text.
func (c *call) jsonUnlessTerminal() bool {
	return c.json() && (c.choseFormat() || !term.IsTerminal(c.Out))
}

func (c *call) choseFormat() bool { return c.flags.IsSet("format") || c.flags.Bool("json") }

func (c *call) warnOf(warnings []string) {
	for _, warning := range warnings {
		c.note("warning: %s", warning)
	}
}

// firstExisting returns the path of name in the first folder that has it, or "".
func firstExisting(name string, folders ...string) string {
	for _, folder := range folders {
		if _, err := os.Stat(path.Join(folder, name)); err == nil {
			return path.Join(folder, name)
		}
	}
	return ""
}

// pathList returns the values of a repeatable flag as absolute paths.
func (c *call) pathList(flag string) []string {
	var paths []string
	for _, typed := range c.flags.StringSlice(flag) {
		paths = append(paths, c.abs(typed))
	}
	return paths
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

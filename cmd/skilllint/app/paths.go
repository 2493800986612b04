package app

import (
	"os"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
)

// abs resolves a path that the user typed; a shell leaves "--flag=~/x" alone.
func (c *call) abs(typed string) string {
	if rest, ok := strings.CutPrefix(typed, "~/"); ok && c.home != "" {
		return source.Abs(c.home, rest)
	}
	return source.Abs(c.workDir, typed)
}

// path returns the value of a flag as an absolute path, or "" when it is unset.
func (c *call) path(flag string) string {
	if typed := c.flags.String(flag); typed != "" {
		return c.abs(typed)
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

// paths returns the positional arguments as absolute paths.
func (c *call) paths() []string {
	var paths []string
	for _, typed := range c.args {
		paths = append(paths, c.abs(typed))
	}
	return paths
}

// rel returns a path as results show it: from the working folder.
func (c *call) rel(path string) string { return source.Rel(c.workDir, path) }

// display is rel for text output, with "~" for a path that lies in the home
// folder and not in the project. It is safe to print.
func (c *call) display(path string) string {
	if c.home != "" && source.Within(c.home, path) && !source.Within(c.project, path) {
		return term.Clean("~/" + source.Rel(c.home, path))
	}
	return term.Clean(c.rel(path))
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

// shorten shows the paths in a message as display does. Packages below work
// with absolute paths, and know nothing of where the user stands.
func (c *call) shorten(message string) string {
	for _, dir := range []string{c.workDir, c.project, c.home} {
		// Below the file system's root, a path cannot be told from other text.
		if dir == "" || strings.HasSuffix(dir, "/") {
			continue
		}
		shown := c.display(dir) + "/"
		switch {
		case dir == c.workDir:
			shown = ""
		case shown == "~/./":
			shown = "~/"
		}
		message = strings.NewReplacer(" "+dir+"/", " "+shown, "("+dir+"/", "("+shown).Replace(" " + message)[1:]
	}
	return message
}

package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/prompt"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// call is one run of a command, with the shared flags read and checked. Its
// paths are absolute. Results go to Out, and all else to Err.
type call struct {
	Streams
	// flags gives the command's own flags, and args its positional arguments.
	flags *cli.Command
	args  []string

	format string
	// targets is zero without --target.
	targets                host.Targets
	workDir, home, project string
	// now honours SOURCE_DATE_EPOCH.
	now   time.Time
	style term.Style
	asker prompt.Asker
}

func newCall(flags *cli.Command, streams Streams, formats []string) (*call, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, fmt.Errorf("cannot find the working folder: %w", err)
	}
	c := &call{Streams: streams, flags: flags, args: flags.Args().Slice(), workDir: filepath.ToSlash(workDir), style: term.StyleFor(streams.Out)}
	input, isFile := streams.In.(*os.File)
	c.asker = prompt.Asker{In: streams.In, Out: streams.Err, Terminal: isFile && term.IsTerminal(input), Yes: flags.Bool("yes"), Getenv: os.Getenv}
	return c, errors.Join(c.readFormat(formats), c.readTargets(), c.readPlaces(), c.readClock())
}

func (c *call) readFormat(formats []string) error {
	c.format = c.flags.String("format")
	if c.flags.Bool("json") {
		if c.flags.IsSet("format") && c.format != "json" {
			return fmt.Errorf("--json contradicts --format %s", c.format)
		}
		c.format = "json"
	}
	if len(formats) > 0 && !slices.Contains(formats, c.format) {
		return fmt.Errorf("--format: unknown format %q; use %s", c.format, words.Or(formats))
	}
	return nil
}

func (c *call) readTargets() (err error) {
	if names := c.flags.StringSlice("target"); len(names) > 0 {
		if c.targets, err = host.ParseTargets(names); err != nil {
			return fmt.Errorf("--target: %w", err)
		}
	}
	return nil
}

func (c *call) readPlaces() error {
	if home, err := os.UserHomeDir(); err == nil {
		c.home = source.Abs(c.workDir, home)
	}
	c.project = c.workDir
	if root, ok := loader.RepositoryRoot(source.Disk{}, c.workDir); ok {
		c.project = root
	}
	return errors.Join(c.readFolder("project", &c.project), c.readFolder("home", &c.home))
}

func (c *call) readFolder(flag string, folder *string) error {
	given := c.path(flag)
	if given == "" {
		return nil
	}
	if info, err := os.Stat(given); err != nil {
		return fmt.Errorf("--%s %s: %w", flag, c.flags.String(flag), source.Cause(err))
	} else if !info.IsDir() {
		return fmt.Errorf("--%s %s: not a folder", flag, c.flags.String(flag))
	}
	*folder = given
	return nil
}

func (c *call) readClock() error {
	c.now = time.Now()
	if epoch := os.Getenv("SOURCE_DATE_EPOCH"); epoch != "" {
		seconds, err := strconv.ParseInt(epoch, 10, 64)
		if err != nil {
			return fmt.Errorf("SOURCE_DATE_EPOCH is %q, not a number of seconds", epoch)
		}
		c.now = time.Unix(seconds, 0).UTC()
	}
	return nil
}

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

func (c *call) json() bool { return c.format == "json" }

func (c *call) dryRun() bool { return c.flags.Bool("dry-run") }

// note writes one safe line to standard error.
func (c *call) note(format string, args ...any) {
	fmt.Fprintln(c.Err, term.Clean(fmt.Sprintf(format, args...)))
}

// pathError words a file system error as "path: cause", with the path as
// results show it. Other errors pass through.
func (c *call) pathError(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Error() == err.Error() {
		return fmt.Errorf("%s: %w", c.rel(c.abs(pathErr.Path)), pathErr.Err)
	}
	return err
}

// didYouMean ends a message with the nearest known word, or else with a hint.
func didYouMean(word string, known []string, hint string) string {
	if near, ok := suggest.Nearest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return "; " + hint
}

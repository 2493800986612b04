package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/prompt"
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
	// example is a right way to call the command.
	example string

	format string
	// targets is zero without --target.
	targets                host.Targets
	workDir, home, project string
	// now honours SOURCE_DATE_EPOCH.
	now   time.Time
	style term.Style
	asker prompt.Asker
}

func newCall(flags *cli.Command, streams Streams, of command) (*call, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, fmt.Errorf("cannot find the working folder: %w", err)
	}
	c := &call{Streams: streams, flags: flags, args: flags.Args().Slice(), example: of.examples[0], workDir: filepath.ToSlash(workDir), style: term.StyleFor(streams.Out)}
	input, isFile := streams.In.(*os.File)
	c.asker = prompt.Asker{In: streams.In, Out: streams.Err, Terminal: isFile && term.IsTerminal(input), Yes: flags.Bool("yes"), Getenv: os.Getenv}
	return c, errors.Join(c.readFormat(of.formats), c.readTargets(), c.readPlaces(), c.readClock())
}

// finish says how the command ended, while its paths can still be shortened.
func (c *call) finish(ctx context.Context, err error) error {
	if _, said := errors.AsType[exitCode](err); err != nil && !said {
		if ctx.Err() != nil {
			return err
		}
		printError(c.Err, err, c.describe)
		return exitCannotRun
	}
	if c.dryRun() {
		c.note("dry run: nothing was written")
	}
	return err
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

func (c *call) dryRun() bool { return c.flags.Bool("dry-run") }

// readInput reads all of standard input, which may hold up to limit bytes.
func (c *call) readInput(limit int) (*source.File, error) {
	raw, err := io.ReadAll(io.LimitReader(c.In, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", source.Cause(err))
	} else if len(raw) > limit {
		return nil, fmt.Errorf("standard input is over the limit of %d MiB", limit>>20)
	}
	return source.New("standard input", raw), nil
}

// atLeast checks the number that a flag gives.
func (c *call) atLeast(least int, flag string) error {
	if value := c.flags.Int(flag); value < least {
		return fmt.Errorf("--%s is %d; it must be at least %d", flag, value, least)
	}
	return nil
}

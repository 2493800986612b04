package app

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// command describes a subcommand. Each has a file of its own, which passes it
// to register from init.
type command struct {
	name    string
	aliases []string
	group   string
	// summary is a verb phrase for the list of commands: "show one skill".
	summary string
	// args is the usage of the positional arguments: "[PATH...]".
	args string
	// about says more, including the exit codes.
	about    string
	examples []string
	// formats are the values of --format, the default first. With any, the
	// command gets --format and --json.
	formats     []string
	flags       func() []cli.Flag
	run         func(context.Context, *call) error
	subcommands []command
}

// The groups of the list of commands, which shows them in alphabetical order.
const (
	groupCheck     = "Check a repository"
	groupInstalled = "Examine installed skills"
	groupImprove   = "Improve skills"
	groupMove      = "Move skills"
	groupTools     = "Other"
)

var commands []command

func register(c command) { commands = append(commands, c) }

const rootAbout = `Says which host will drop, cut, shadow or misread a skill, on which line, and how to fix it.
Without a command, it lints. Exit status: 0 clean, 1 an error or warning, 2 could not run.`

func newRoot(streams Streams) *cli.Command {
	root := &cli.Command{
		Name:                  "skilllint",
		Usage:                 "lint agent skills (SKILL.md)",
		UsageText:             "skilllint [options] [PATH...]\nskilllint COMMAND [options] [arguments]",
		Description:           withExamples(rootAbout, lintCommand.examples),
		Version:               buildVersion(),
		Flags:                 lintCommand.allFlags(),
		EnableShellCompletion: true,
		ConfigureShellCompletionCommand: func(c *cli.Command) {
			c.Hidden, c.Category, c.Usage = false, groupTools, "print the completion script for bash, zsh, fish or pwsh"
		},
		Reader: streams.In, Writer: streams.Out, ErrWriter: streams.Err,
		ExitErrHandler:            func(context.Context, *cli.Command, error) {},
		OnUsageError:              usageError,
		DisableSliceFlagSeparator: true,
	}
	for _, c := range commands {
		root.Commands = append(root.Commands, c.build(streams))
	}
	return root
}

func (c command) build(streams Streams) *cli.Command {
	built := &cli.Command{
		Name: c.name, Aliases: c.aliases, Category: c.group, Usage: c.summary, ArgsUsage: c.args,
		Description: withExamples(c.about, c.examples), Flags: c.allFlags(),
		OnUsageError: usageError, HideHelpCommand: true,
		// Globs hold commas; flags that take lists split them themselves.
		DisableSliceFlagSeparator: true,
	}
	for _, sub := range c.subcommands {
		built.Commands = append(built.Commands, sub.build(streams))
	}
	built.Action = func(ctx context.Context, parsed *cli.Command) error {
		if c.run == nil {
			return c.needSubcommand(parsed)
		}
		call, err := newCall(parsed, streams, c.formats)
		if err != nil {
			return err
		}
		return call.pathError(c.run(ctx, call))
	}
	return built
}

func (c command) allFlags() []cli.Flag {
	var flags []cli.Flag
	if c.flags != nil {
		flags = c.flags()
	}
	if len(c.formats) > 0 {
		flags = append(formatFlags(c.formats), flags...)
	}
	return flags
}

func (c command) needSubcommand(parsed *cli.Command) error {
	var names []string
	for _, sub := range c.subcommands {
		names = append(names, sub.name)
	}
	return fmt.Errorf("%q needs one of the commands %s; see \"%s --help\"", c.name, strings.Join(names, ", "), parsed.FullName())
}

func withExamples(about string, examples []string) string {
	if len(examples) == 0 {
		return about
	}
	return strings.TrimSpace(about + "\n\nExamples:\n  " + strings.Join(examples, "\n  "))
}

func usageError(_ context.Context, c *cli.Command, err error, _ bool) error {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return fmt.Errorf("%w; see \"%s --help\"", err, c.FullName())
	}
	var known []string
	for _, flag := range c.Flags {
		known = append(known, "--"+flag.Names()[0])
	}
	name = "--" + strings.TrimLeft(name, "-")
	return fmt.Errorf("unknown flag %s%s", name, didYouMean(name, known, fmt.Sprintf("see \"%s --help\"", c.FullName())))
}

// commandFirst moves the command's name before any flags, and supplies "lint"
// where there is none. A folder named like a command must be written ./search.
func commandFirst(root *cli.Command, args []string) []string {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		arg := args[i]
		if i == 0 && slices.Contains([]string{"-h", "--help", "help", "-v", "--version", "completion", completionFlag}, arg) {
			return args
		}
		if root.Command(arg) != nil {
			return slices.Concat(args[i:i+1], args[:i], args[i+1:])
		}
		if !strings.HasPrefix(arg, "-") || arg == "-" {
			break
		}
		if takesValue(root, strings.TrimLeft(arg, "-")) {
			i++
		}
	}
	return append([]string{lintCommand.name}, args...)
}

const completionFlag = "--generate-shell-completion"

func takesValue(root *cli.Command, name string) bool {
	for _, flag := range root.Flags {
		if documented, ok := flag.(cli.DocGenerationFlag); ok && slices.Contains(flag.Names(), name) {
			return documented.TakesValue()
		}
	}
	return false
}

package app

import (
	"context"
	"errors"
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
	about string
	// examples are whole command lines. The first is shown after wrong arguments.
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
			c.Action = func(context.Context, *cli.Command) error {
				return errors.New("completion takes bash, zsh, fish or pwsh, as in: skilllint completion bash")
			}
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
		call, err := newCall(parsed, streams, c)
		if err != nil {
			return err
		}
		return call.finish(ctx, c.run(ctx, call))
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

func withExamples(about string, examples []string) string {
	if len(examples) == 0 {
		return about
	}
	return strings.TrimSpace(about + "\n\nExamples:\n  " + strings.Join(examples, "\n  "))
}

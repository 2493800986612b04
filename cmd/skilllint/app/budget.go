package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/budget"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	register(command{
		name: "budget", aliases: []string{"listing-audit"}, group: groupCheck, args: "[PATH...]",
		summary: "show who loses their description in a host's listing",
		about: "Predicts the list of skills that Claude Code (the default), Codex or OpenClaw sends to the model. With paths, the\n" +
			"skills count as one project's; without, it reads what is installed. The host's settings are read, never written.\n" +
			"Exit status: 0 everything fits, 1 something is shortened or dropped, 2 could not run.",
		examples: []string{"skilllint budget", "skilllint budget skills --context-tokens 200000", "skilllint budget --target openclaw --print"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return inventoryFlags(append([]cli.Flag{
				intFlag("context-tokens", 0, "assume a context window of `N` tokens (Claude Code, Codex)"),
				intFlag("max-skills", 0, "list at most `N` skills (OpenClaw)"),
				intFlag("max-chars", 0, "allow the listing `N` characters (Claude Code, OpenClaw)"),
				boolFlag("print", "print the listing as the model gets it"),
				boolFlag("apply", "replace by \"(hook)\" the descriptions that a loader hook makes needless"),
				stringFlag("hard-gates", "read the gates, whose descriptions --apply keeps, from `FILE`"),
				configFlag(),
			}, writeFlags()...)...)
		},
		run: runBudget,
	})
}

func runBudget(ctx context.Context, c *call) error {
	model, err := budgetHost(c)
	if err != nil {
		return err
	}
	query, err := budgetQuery(c, model)
	if err != nil {
		return err
	}
	options, err := c.engineOptions(query.Paths)
	if err != nil {
		return err
	}
	settings := options.Config.Profile.Settings
	inv, err := c.loadInventory(ctx, query)
	if err != nil {
		return err
	}
	limits, err := budgetLimits(c, model, inv.Limits(model.ID), settings.ContextTokens)
	if err != nil {
		return err
	}
	report := budget.New(inv, model, limits, c.rel)
	if err := addHookCandidates(c, inv, query, settings.GateFile, report); err != nil {
		return err
	}
	if err := printBudget(c, report); err != nil {
		return err
	}
	if applied, err := applyPlaceholders(c, report.Candidates); err != nil {
		return err
	} else if applied {
		// The exit status speaks of the files as they now are.
		if inv, err = installed.Load(ctx, query); err != nil {
			return err
		}
		report = budget.New(inv, model, limits, c.rel)
	}
	return exitIf(report.Cuts() || len(inv.Unreadable) > 0)
}

func budgetHost(c *call) (*host.Model, error) {
	if c.flags.Bool("print") && (c.json() || c.flags.Bool("apply")) {
		return nil, errors.New("--print cannot be combined with --json or --apply")
	}
	if c.targets.IsZero() {
		return host.Get(host.ClaudeCode), nil
	}
	if models := c.targets.Models(); len(models) == 1 && models[0].HasListing() {
		return models[0], nil
	}
	var known []string
	for _, m := range host.All() {
		if m.HasListing() {
			known = append(known, string(m.ID))
		}
	}
	return nil, fmt.Errorf("--target: budget takes one of %s", words.Or(known))
}

func budgetQuery(c *call, model *host.Model) (installed.Query, error) {
	query, err := c.inventoryQuery(c.paths())
	query.Targets = host.NewTargets(host.Chosen, model.ID)
	if len(query.Paths) > 0 && c.path("project") == "" {
		query.Project = projectAround(c, query.Paths[0])
	}
	return query, err
}

// projectAround returns the project whose settings apply to the skills at path.
func projectAround(c *call, path string) string {
	for dir := range source.Upward(path) {
		if dir == c.project || dir == c.home {
			break
		}
		for _, marker := range []string{".git", ".claude"} {
			if _, err := os.Lstat(source.Abs(dir, marker)); err == nil {
				return dir
			}
		}
	}
	return c.project
}

func budgetLimits(c *call, model *host.Model, limits host.Limits, configuredWindow int) (host.Limits, error) {
	if model.ID != host.OpenClaw {
		limits.ContextTokens = cmp.Or(configuredWindow, limits.ContextTokens)
	}
	for _, flag := range []struct {
		name    string
		value   *int
		applies bool
	}{
		{"context-tokens", &limits.ContextTokens, model.ID != host.OpenClaw},
		{"max-skills", &limits.MaxSkills, model.ID == host.OpenClaw},
		{"max-chars", &limits.Budget, model.ID != host.Codex},
	} {
		const largest = 1_000_000_000
		switch value := c.flags.Int(flag.name); {
		case !c.flags.IsSet(flag.name):
		case !flag.applies:
			return limits, fmt.Errorf("--%s has no effect on %s's listing", flag.name, model.Title)
		case value < 1 || value > largest:
			return limits, fmt.Errorf("--%s is %d; it must be from 1 to %s", flag.name, value, words.Number(largest))
		default:
			*flag.value = value
		}
	}
	return limits, nil
}

func printBudget(c *call, report *budget.Report) error {
	if !c.flags.Bool("print") {
		return printResult(c, report)
	}
	for line := range strings.Lines(report.Listing()) {
		if _, err := fmt.Fprintln(c.Out, term.Clean(strings.TrimSuffix(line, "\n"))); err != nil {
			return err
		}
	}
	for _, note := range report.Notes {
		c.note("%s", note)
	}
	return nil
}

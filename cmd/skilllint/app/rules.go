package app

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/ruledoc"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/rules"
)

func init() {
	ruleFlags := func() []cli.Flag { return []cli.Flag{configFlag(), projectFlag()} }
	register(command{
		name: "rules", group: groupCheck, summary: "list the rules", args: "[RULE or FAMILY...]",
		about:    "Lists the built-in rules and those of the project's config.\nExit status: 0 it ran, 2 an unknown rule or could not run.",
		examples: []string{"skilllint rules", "skilllint rules references --json"},
		formats:  []string{"text", "json"}, flags: ruleFlags, run: runRules,
	})
	register(command{
		name: "explain", group: groupCheck, summary: "say what a rule finds, why, and how to fix it", args: "RULE",
		about:    "RULE is an id, an alias or a family.\nExit status: 0 it ran, 2 an unknown rule or could not run.",
		examples: []string{"skilllint explain name-format", "skilllint explain M2"},
		formats:  []string{"text", "json"}, flags: ruleFlags, run: runExplain,
	})
}

func runRules(_ context.Context, c *call) error {
	list, err := c.namedRules()
	if err != nil {
		return err
	}
	if c.json() {
		return term.WriteJSON(c.Out, ruledoc.Describe(list))
	}
	slices.SortStableFunc(list, func(a, b *rules.Rule) int { return cmp.Compare(a.Family, b.Family) })
	rows := [][]string{{c.style.Bold("RULE"), c.style.Bold("FAMILY"), c.style.Bold("DEFAULT"), c.style.Bold("FIX"), c.style.Bold("FINDS")}}
	for _, rule := range list {
		name := rule.ID
		if len(rule.Aliases) > 0 {
			name += " (" + strings.Join(rule.Aliases, ", ") + ")"
		}
		rows = append(rows, []string{name, rule.Family, ruledoc.Default(rule), ruledoc.FixLabel(rule), term.Clean(rule.Summary)})
	}
	_, err = io.WriteString(c.Out, term.Table(rows))
	return err
}

func runExplain(_ context.Context, c *call) error {
	if len(c.args) == 0 {
		return c.takes("a rule or a family")
	}
	list, err := c.namedRules()
	if err != nil {
		return err
	}
	if c.json() {
		return term.WriteJSON(c.Out, ruledoc.Describe(list))
	}
	var pages []string
	for _, rule := range list {
		pages = append(pages, term.CleanLines(ruledoc.Markdown(rule, 1)))
	}
	_, err = fmt.Fprint(c.Out, strings.Join(pages, "\n"))
	return err
}

// namedRules returns the rules that the arguments name, or all of them.
func (c *call) namedRules() ([]*rules.Rule, error) {
	loaded, err := c.loadConfig(nil)
	if err != nil {
		return nil, err
	}
	known := engine.KnownRules(append(rules.All(), loaded.OwnRules...))
	if len(c.args) == 0 {
		return known, nil
	}
	var list []*rules.Rule
	for _, name := range c.args {
		named, err := rules.Named(known, name)
		if err != nil {
			return nil, err
		}
		list = append(list, named...)
	}
	return list, nil
}

package app

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/install"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/reporters"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	register(command{
		name: "install", group: groupMove, summary: "install a skill for every host, from a folder, a zip or a git URL", args: "SOURCE",
		about: `Lints the skill, keeps one copy under .agents/skills, links it for Claude Code and records the source for "update".
It runs nothing from the skill. A git URL may end in #BRANCH, #TAG or #COMMIT.
Exit status: 0 done, 1 a host would reject the skill, it is unsafe or something is in the way, 2 could not run.`,
		examples: []string{"skilllint install ../tides", "skilllint install https://example.com/skills.git --skill tides --scope user", "skilllint install --remove tides"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return append(placeFlags(
				stringFlag("skill", "take the skill with this `NAME` or path from a source that has several"),
				&cli.StringFlag{Name: "scope", Usage: "install for `SCOPE`: project or user", Value: string(host.Project), Local: true},
				targetFlag(),
				boolFlag("copy", "give Claude Code a copy instead of a link"),
				boolFlag("force", "move whatever is in the way to a backup"),
				boolFlag("allow-errors", "install a skill that a host rejects, or that has a safety error"),
				boolFlag("remove", "undo an installation; SOURCE may be the skill's name"),
			), writeFlags()...)
		},
		run: runInstall,
	})
}

func (c *call) installer() (*install.Installer, error) {
	query, err := c.inventoryQuery(nil)
	installer := &install.Installer{
		Query: query, Scope: host.Scope(c.flags.String("scope")), Rules: rules.All(), Now: c.now, MayAsk: c.asker.CanAsk(),
		Copy: c.flags.Bool("copy"), Force: c.flags.Bool("force"), AllowErrors: c.flags.Bool("allow-errors"), DryRun: c.dryRun(),
	}
	switch {
	case len(c.args) > 1, len(c.args) == 0 && (!c.flags.Bool("remove") || c.flags.String("skill") == ""), slices.Contains(c.args, ""):
		return nil, c.takes("one folder, zip or git URL (with --remove, one skill)")
	case installer.Scope != host.Project && installer.Scope != host.User:
		return nil, fmt.Errorf("--scope: unknown scope %q; use project or user", installer.Scope)
	case !c.targets.IsZero() && !slices.ContainsFunc(c.targets.Models(), (*host.Model).IsAgent):
		return nil, fmt.Errorf("--target: nothing is installed for %s; name an agent, such as %s", c.targets, host.ClaudeCode)
	}
	return installer, err
}

func runInstall(ctx context.Context, c *call) error {
	installer, err := c.installer()
	if err != nil {
		return err
	}
	if c.flags.Bool("remove") {
		return c.uninstall(ctx, installer)
	}
	origin, err := sources.ParseOrigin(c.args[0], c.abs)
	if err != nil {
		return err
	}
	report, err := installer.Install(ctx, origin, c.flags.String("skill"))
	if err != nil {
		return err
	}
	if err := c.printInstall(report); err != nil {
		return err
	}
	return exitIf(report.IsStopped())
}

func (c *call) uninstall(ctx context.Context, installer *install.Installer) error {
	name, err := installer.InstalledName(ctx, c.flags.Args().First(), c.flags.String("skill"), c.abs)
	if err != nil {
		return err
	}
	removal, err := installer.PlanRemoval(name)
	if err != nil {
		return err
	}
	if c.dryRun() {
		return c.printInstall(removal.Report)
	}
	if !c.asker.Yes {
		fmt.Fprint(c.Err, removal.Report.Shown(c.display).Text())
	}
	if agreed, err := c.confirm("Remove " + name + "?"); err != nil {
		return err
	} else if !agreed {
		return exitFindings
	}
	if err := removal.Run(); err != nil {
		return err
	}
	return c.printInstall(removal.Report)
}

func (c *call) printInstall(report *install.Report) (err error) {
	if c.json() {
		err = term.WriteJSON(c.Out, report.Shown(c.rel))
	} else if err = reporters.Text(c.Out, &reporters.Report{Findings: report.Findings, Verbose: true}); err == nil {
		_, err = io.WriteString(c.Out, report.Shown(c.display).Text())
	}
	for _, line := range slices.Concat(report.Notes, report.Stopped) {
		c.note("%s", line)
	}
	if report.IsStopped() {
		c.note("nothing was installed; %s", report.Help)
	}
	return err
}

package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/update"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules"
)

func init() {
	register(command{
		name: "update", group: groupMove, summary: "check installed skills against their sources, and apply updates", args: "[SKILL...]",
		about: `Reads .claude/skill-sources.json in the home folder and in the project. Without --apply it only checks.
Exit status: 0 current, 1 updates remain, 2 a fetch failed or an update was refused,
3 an update failed and was rolled back, 4 the rollback failed too.`,
		examples: []string{"skilllint update", "skilllint update tides --apply", "skilllint update --set-baseline tides"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return append(placeFlags(
				boolFlag("apply", "show the plan, ask, and write the updates"),
				boolFlag("keep-backup", "keep the old version after an update"),
				boolFlag("force-overwrite", "apply over local edits, or without a baseline; keeps the backup"),
				boolFlag("allow-missing-refs", "apply a SKILL.md that refers to files that are not installed"),
				boolFlag("no-listing-audit", `do not restore a "(hook)" description`),
				stringFlag("set-baseline", "record what `SKILL` and its source hold now"),
				boolFlag("refresh-sources", "print an entry to fill in for each installed skill that has none"),
				stringFlag("sources", "read this `FILE` instead of both skill-sources.json files"),
			), writeFlags()...)
		},
		run: runUpdate,
	})
}

func runUpdate(ctx context.Context, c *call) error {
	query, err := c.inventoryQuery(nil)
	if err != nil {
		return err
	}
	progress := term.NewProgress(c.Err, "checking")
	updater := &update.Updater{
		Query: query, SourcesPath: c.path("sources"), Rules: rules.All(), Now: c.now, Progress: progress.Update,
		Applying: c.flags.Bool("apply") && !c.dryRun(), KeepBackup: c.flags.Bool("keep-backup"), Force: c.flags.Bool("force-overwrite"),
		AllowMissingRefs: c.flags.Bool("allow-missing-refs"), DropHooks: c.flags.Bool("no-listing-audit"),
	}
	names, baseline := c.args, c.flags.String("set-baseline")
	switch refresh := c.flags.Bool("refresh-sources"); {
	case refresh && (len(names) > 0 || baseline != ""), baseline != "" && len(names) > 0:
		return errors.New("give only one of skills to check, --set-baseline SKILL and --refresh-sources")
	case refresh:
		return c.printSkeleton(ctx, updater)
	case baseline != "":
		names, updater.Applying = []string{baseline}, false
	}
	if !c.json() {
		c.note("skilllint update: checking sources")
	}
	report, err := updater.Check(ctx, names)
	if progress.Clear(); err != nil {
		return err
	}
	switch {
	case baseline != "" && !c.dryRun():
		err = updater.SetBaseline(report)
	case updater.Applying && report.Writes() > 0:
		return c.finishUpdate(report, (*update.Report).Outcomes, c.applyUpdates(ctx, updater, report))
	case updater.Applying && c.asker.Yes:
		err = updater.Apply(ctx, report)
	}
	return c.finishUpdate(report, (*update.Report).Text, err)
}

func (c *call) applyUpdates(ctx context.Context, updater *update.Updater, report *update.Report) error {
	// Whoever is asked must see the plan, wherever the results go.
	out := c.Out
	if c.json() || c.asker.CanAsk() && !c.asker.Yes {
		out = c.Err
	}
	fmt.Fprintf(out, "Plan:\n%s\n", report.Shown(c.display).Text(term.StyleFor(out)))
	if agreed, err := c.confirm("Apply " + words.Count(report.Writes(), "update") + "?"); !agreed {
		return err
	}
	return updater.Apply(ctx, report)
}

// finishUpdate prints the report even after a failure, which never lowers the exit status.
func (c *call) finishUpdate(report *update.Report, text func(*update.Report, term.Style) string, failure error) (err error) {
	if c.json() {
		err = term.WriteJSON(c.Out, report.Shown(c.rel))
	} else {
		shown := report.Shown(c.display)
		_, err = io.WriteString(c.Out, text(shown, c.style))
		if c.note("%s", shown.Summary); report.Mode != "apply" && report.Writes() > 0 {
			c.note(`run "skilllint update --apply" to write the updates`)
		}
	}
	code := exitCode(report.ExitCode())
	switch failure = errors.Join(failure, err); {
	case failure != nil && code <= exitCannotRun:
		return failure
	case failure != nil:
		printError(c.Err, failure, c.describe)
	case code == 0:
		return nil
	}
	return code
}

func (c *call) printSkeleton(ctx context.Context, updater *update.Updater) error {
	skeleton, count, err := updater.Skeleton(ctx)
	if err != nil {
		return err
	}
	c.note("%s without a source; set upstream_type and upstream_url, and add the entries to the sources file", words.Count(count, "skill"))
	return term.WriteJSON(c.Out, json.RawMessage(skeleton))
}

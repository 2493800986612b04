package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/internal/adr/adrreview"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

func init() {
	register(command{
		name: "adr", group: groupCheck, summary: "review architecture decision records, and keep their review logs",
		about:       "Checks the structure, code claims, risks and gates of decision records, and stores review rounds from any reviewer.",
		examples:    []string{"skilllint adr review 12", "skilllint adr record < round.json", "skilllint adr resolve 12 1 h1 --outcome fixed", "skilllint adr validate"},
		subcommands: []command{adrReviewCommand, adrRecordCommand, adrValidateCommand, adrResolveCommand},
	})
}

var adrReviewCommand = command{
	name: "review", summary: "check records against their template and the code", args: "[PATH or NUMBER...]",
	about: `Reviews the named records, or all in docs/adr, doc/adr, docs/decisions and the like. The steps that take
judgement are reported as not run, with a worksheet for "skilllint adr record".
Exit status: 0 all are approvable, 1 one is not, 2 could not run.`,
	examples: []string{"skilllint adr review", "skilllint adr review 12 --save", "skilllint adr review docs/decisions --profile basic --format sarif"},
	formats:  findingFormats,
	flags: func() []cli.Flag {
		return slices.Concat(adrFlags(
			stringFlag("profile", "hold records to the template `NAME`: risk-first, basic or auto (default: the config's, else auto)"),
			boolFlag("save", "append each review to its record's log"),
			boolFlag("verbose", "keep LOW issues in the formats that list findings, such as sarif"),
			configFlag(),
		), writeFlags())
	},
	run: runADRReview,
}

func adrFlags(more ...cli.Flag) []cli.Flag {
	return append([]cli.Flag{
		stringFlag("root", "the code is under `DIR` (default: the repository's root)"),
		stringFlag("dir", "the records are in `DIR` (default: docs/adr, doc/adr, docs/decisions and the like)"),
		projectFlag(),
	}, more...)
}

// adrPlaces looks for the folders of records in the project that the user
// named, then in the working folder, then in the repository's root.
func adrPlaces(c *call) (adrreview.Places, error) {
	var root, dir string
	if err := errors.Join(c.readFolder("root", &root), c.readFolder("dir", &dir)); err != nil || dir != "" {
		return adrreview.Places{WorkDir: c.workDir, Folders: []string{dir}}, err
	}
	projects := []string{root, c.workDir, c.project}
	if c.path("project") != "" {
		projects = []string{c.project}
	}
	for _, project := range projects {
		if folders := adrreview.FoldersIn(project); project != "" && len(folders) > 0 {
			return adrreview.Places{WorkDir: c.workDir, Folders: folders}, nil
		}
	}
	return adrreview.Places{WorkDir: c.workDir}, nil
}

func runADRReview(ctx context.Context, c *call) error {
	profile := c.flags.String("profile")
	if known := adrcheck.ProfileOption.Choices; c.flags.IsSet("profile") && !slices.Contains(known, profile) {
		return fmt.Errorf("--profile: unknown profile %q; use %s", profile, words.Or(known))
	}
	places, err := adrPlaces(c)
	if err != nil {
		return err
	}
	// The config lies above the records, and may then exclude some of them.
	files, err := places.Records(c.args, func(string) bool { return false })
	if err != nil {
		return err
	}
	options, err := c.engineOptions(files)
	if err != nil {
		return err
	}
	if files, err = places.Records(c.args, options.Config.Excludes); err != nil {
		return err
	}
	options.Root = cmp.Or(c.path("root"), options.Root, adrreview.RootOf(files[0]))
	report, err := adrreview.Run(ctx, options, files, adrcheck.Profile(profile))
	if err != nil {
		return err
	}
	switch c.format {
	case "json":
		err = term.WriteJSON(c.Out, report.Reviews)
	case "text":
		if _, err = io.WriteString(c.Out, adrreview.Text(report.Reviews, c.style)); len(report.Reviews) > 1 {
			c.note("%s", adrreview.Tally(report.Reviews))
		}
	default:
		err = c.report(options, report.Result)
	}
	if err == nil && c.flags.Bool("save") {
		saveReviews(ctx, c, report.Reviews)
	}
	for _, failure := range report.Failures {
		err = errors.Join(err, fmt.Errorf("%s: %s", failure.Path, failure.Message))
	}
	return cmp.Or(err, ctx.Err(), exitIf(slices.ContainsFunc(report.Reviews, func(r *adrreview.Review) bool { return !r.Approvable() })))
}

// saveReviews only warns of a failure, since the review itself stands.
func saveReviews(ctx context.Context, c *call, reviews []*adrreview.Review) {
	for _, review := range reviews {
		if ctx.Err() != nil {
			return
		}
		saved, err := review.Save(adrlog.Store{Now: c.now, DryRun: c.dryRun()})
		if err != nil {
			c.note("warning: the review of %s was not saved: %s", review.Path, c.describe(err))
			continue
		}
		warnOfRecovery(c, saved)
		c.note("%s", savedLine(c, saved))
	}
}

package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/internal/adr/adrreview"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/textdiff"
	"github.com/skilllint/skilllint/internal/words"
)

var adrRecordCommand = command{
	name: "record", summary: "append a review round, from JSON on standard input",
	about: `Takes an object with "adr" and "issues", and optionally "title", "reviewer", "source", "bodyMd", "ts", "hate",
"prism" and "conclusion". An issue has "severity", "category" and "summary". A round cannot be approvable while
an issue is pending. Exit status: 0 saved, 1 saved to a recovery file because the log is malformed, 2 not saved.`,
	examples: []string{`echo '{"adr": 12, "issues": [{"severity": "HIGH", "category": "other", "summary": "No retry limit"}]}' | skilllint adr record`},
	formats:  []string{"text", "json"},
	flags:    func() []cli.Flag { return adrFlags(writeFlags()...) },
	run:      runADRRecord,
}

var adrResolveCommand = command{
	name: "resolve", summary: "change the outcome of one issue", args: "NUMBER ROUND ID",
	about:    "Changes nothing else in the log. Exit status: 0 changed, 2 not found or could not run.",
	examples: []string{"skilllint adr resolve 12 1 h1 --outcome fixed --addressed-in 4f2a9c1"},
	formats:  []string{"text", "json"},
	flags: func() []cli.Flag {
		return slices.Concat([]cli.Flag{
			stringFlag("outcome", "the `OUTCOME`: "+words.Or(adrlog.Outcomes)+" (required)"),
			stringFlag("addressed-in", "the commit or record, `REF`, that dealt with it"),
		}, adrFlags(writeFlags()...))
	},
	run: runADRResolve,
}

var adrValidateCommand = command{
	name: "validate", summary: "check the review logs", args: "[PATH...]",
	about:    "Prints PASS or FAIL for each log; a warning does not fail one. Exit status: 0 valid, 1 invalid, 2 could not run.",
	examples: []string{"skilllint adr validate"},
	formats:  findingFormats,
	flags:    func() []cli.Flag { return adrFlags(configFlag()) },
	run:      runADRValidate,
}

func adrStore(c *call, number int) (adrlog.Store, error) {
	places, err := adrPlaces(c)
	if err != nil {
		return adrlog.Store{}, err
	}
	dir, err := places.FolderOf(number, cmp.Or(c.path("root"), c.project))
	return adrlog.Store{Dir: dir, Now: c.now, DryRun: c.dryRun()}, err
}

func runADRRecord(_ context.Context, c *call) error {
	if len(c.args) > 0 || c.asker.Terminal {
		return errors.New(`adr record takes no arguments, and reads JSON from a pipe or "< FILE"`)
	}
	input, err := c.readInput(adrlog.MaxBytes)
	if err != nil {
		return err
	}
	entry, unknown, err := adrlog.Decode(input)
	if err != nil {
		return err
	}
	if len(unknown) > 0 {
		c.note("warning: these keys are not stored: %s", words.Some(unknown, 10))
	}
	store, err := adrStore(c, entry.ADR)
	if err != nil {
		return err
	}
	saved, err := store.Append(entry)
	if err != nil {
		return err
	}
	warnOfRecovery(c, saved)
	return cmp.Or(printSaved(c, saved, savedLine(c, saved)), exitIf(saved.Malformed != ""))
}

func runADRResolve(_ context.Context, c *call) error {
	if len(c.args) != 3 {
		return c.takes("a record's number, a round and an issue's id")
	}
	number, isNumber := adrreview.ParseNumber(c.args[0])
	round, isRound := adrlog.ParseNumber(c.args[1])
	id, outcome, addressedIn := c.args[2], c.flags.String("outcome"), strings.TrimSpace(c.flags.String("addressed-in"))
	switch {
	case !isNumber || !isRound:
		return fmt.Errorf("the record and the round must be numbers, not %q and %q", c.args[0], c.args[1])
	case !slices.Contains(adrlog.Outcomes, outcome):
		return fmt.Errorf("--outcome must be %s", words.Or(adrlog.Outcomes))
	}
	store, err := adrStore(c, number)
	if err != nil {
		return err
	}
	saved, err := store.Resolve(number, round, id, outcome, addressedIn)
	if err != nil {
		return err
	}
	if outcome == adrlog.Fixed && addressedIn == "" {
		c.note("hint: --addressed-in records where an issue was fixed")
	}
	verb := "is"
	if c.dryRun() {
		verb = "would be"
	}
	return printSaved(c, saved, fmt.Sprintf("%s: %s of round %d %s %s", c.rel(saved.Path), id, round, verb, outcome))
}

func savedLine(c *call, saved adrlog.Saved) string {
	verb := "saved"
	if c.dryRun() {
		verb = "would save"
	}
	return fmt.Sprintf("%s %s (round %d)", verb, c.rel(saved.Path), saved.Round)
}

func warnOfRecovery(c *call, saved adrlog.Saved) {
	if saved.Malformed != "" {
		c.note("warning: %s is malformed and was left alone (%s); mend it, then move the round there from the recovery file", c.rel(saved.Log), saved.Malformed)
	}
}

func printSaved(c *call, saved adrlog.Saved, line string) error {
	if c.json() {
		return term.WriteJSON(c.Out, struct {
			Version  int    `json:"version"`
			Path     string `json:"path"`
			Round    int    `json:"round"`
			Recovery bool   `json:"recovery"`
			DryRun   bool   `json:"dry_run"`
		}{1, c.rel(saved.Path), saved.Round, saved.Malformed != "", c.dryRun()})
	}
	text := term.Clean(line) + "\n"
	if c.dryRun() {
		text += textdiff.Unified(c.rel(saved.Path), saved.Before, saved.After)
	}
	_, err := io.WriteString(c.Out, text)
	return err
}

func runADRValidate(ctx context.Context, c *call) error {
	places, err := adrPlaces(c)
	if err != nil {
		return err
	}
	files, err := places.Logs(c.paths())
	if err != nil {
		return err
	}
	if len(files) == 0 && len(c.args) > 0 {
		return fmt.Errorf("no review log in %s: logs are kept as reviews/NNN.md beside the records", words.Some(c.args, 3))
	} else if len(files) == 0 {
		c.note("there are no review logs yet")
	}
	options, err := c.engineOptions(files)
	if err != nil {
		return err
	}
	validations, result, err := adrreview.Validate(ctx, options, files)
	if err != nil {
		return err
	}
	switch c.format {
	case "json":
		err = term.WriteJSON(c.Out, validations)
	case "text":
		for _, validation := range validations {
			_, writeErr := io.WriteString(c.Out, validation.Text(c.style))
			err = cmp.Or(err, writeErr)
		}
	default:
		err = c.report(options, result)
	}
	return cmp.Or(err, exitIf(slices.ContainsFunc(validations, func(v adrreview.Validation) bool { return v.Verdict == adrcheck.Fail })))
}

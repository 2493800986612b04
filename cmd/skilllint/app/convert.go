package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/convert"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func init() {
	register(command{
		name: "convert", group: groupMove, summary: "turn a skill into editor rules, an AGENTS.md pointer or a portable copy", args: "SKILL",
		about: `SKILL is a path, or the name of an installed skill. The source is never changed, and all that is lost is listed.
Exit status: 0 done, 1 the skill is unfit, a file is in the way or --check found stale output, 2 could not run.`,
		examples: []string{"skilllint convert skills/tides --to cursor", "skilllint convert skills/tides --to windsurf --check", "skilllint convert skills/tides --to portable --zip --out dist"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return append(placeFlags(
				stringFlag("to", "the `FORMAT` to convert to: "+words.Or(convert.Formats)),
				stringFlag("out", "write under `DIR` instead of the project's root (portable: instead of dist)"),
				listFlag("globs", "attach the rule to files that match these `GLOBS`, instead of the skill's paths"),
				boolFlag("devin", "write Windsurf rules to .devin/rules"),
				boolFlag("zip", "write the portable copy as the archive that claude.ai accepts"),
				boolFlag("check", "write nothing, and exit 1 when the output is missing or stale"),
				boolFlag("force", "overwrite files that convert did not make"),
			), writeFlags()...)
		},
		run: runConvert,
	})
}

func (c *call) convertOptions() (convert.Options, error) {
	options := convert.Options{
		To: c.flags.String("to"), Project: c.project, Out: c.path("out"), Globs: c.flags.StringSlice("globs"),
		Devin: c.flags.Bool("devin"), Zip: c.flags.Bool("zip"), Force: c.flags.Bool("force"), Now: c.now,
	}
	switch {
	case len(c.args) != 1:
		return options, c.takes("one skill, by name or path")
	case options.To == "":
		return options, fmt.Errorf("--to is required; use %s", words.Or(convert.Formats))
	case !slices.Contains(convert.Formats, options.To):
		return options, fmt.Errorf("--to: unknown format %q%s", options.To, didYouMean(options.To, convert.Formats, "use "+words.Or(convert.Formats)))
	case options.Zip && options.To != convert.Portable:
		return options, errors.New("--zip needs --to portable")
	case options.Devin && options.To != convert.Windsurf:
		return options, errors.New("--devin needs --to windsurf")
	case len(options.Globs) > 0 && options.To != convert.Cursor && options.To != convert.Windsurf:
		return options, errors.New("--globs needs --to cursor or --to windsurf")
	}
	return options, nil
}

func runConvert(ctx context.Context, c *call) error {
	options, err := c.convertOptions()
	if err != nil {
		return err
	}
	s, err := c.oneSkill(ctx, c.args[0])
	if err != nil {
		return err
	}
	plan, err := convert.New(s, options)
	if _, unfit := errors.AsType[*convert.UnfitError](err); unfit {
		c.note("skilllint: %s: %v", c.rel(s.File.Path), err)
		return cmp.Or(c.printConversion(plan), error(exitFindings))
	} else if err != nil {
		return err
	}
	check, blocked := c.flags.Bool("check"), plan.Has(convert.Conflict)
	if !check && !blocked && !c.dryRun() {
		if err := plan.Write(); err != nil {
			return err
		}
	}
	if err := c.printConversion(plan.Shown(c.rel)); err != nil {
		return err
	}
	switch {
	case blocked:
		c.note("nothing was written: convert did not make the files marked conflict from this skill; --force overwrites them")
	case check && plan.IsStale():
		c.note("the output is missing or stale; run again without --check")
	}
	return exitIf(blocked || check && plan.IsStale())
}

func (c *call) printConversion(plan *convert.Plan) error {
	if c.json() {
		return term.WriteJSON(c.Out, plan)
	}
	_, err := io.WriteString(c.Out, plan.Text())
	c.warnOf(plan.Warnings)
	return err
}

// oneSkill reads the skill at a path, or else the installed one of that name.
func (c *call) oneSkill(ctx context.Context, typed string) (*skill.Skill, error) {
	target := c.abs(typed)
	if _, err := os.Stat(target); err == nil || strings.ContainsAny(typed, `/\`) {
		if err != nil {
			return nil, err
		}
		main, found := loader.Owner(source.Disk{}, loader.SkillKind, path.Join(target, skill.FileName))
		if !found || path.Dir(main) != target && main != target {
			return nil, fmt.Errorf("%s is not a skill; name a %s or its folder", typed, skill.FileName)
		}
		return loader.ReadSkill(source.Disk{}, main)
	}
	query, err := c.inventoryQuery(nil)
	if err != nil {
		return nil, err
	}
	inv, err := installed.Load(ctx, query)
	if err != nil {
		return nil, err
	}
	found, err := inv.Find(typed)
	if err != nil {
		return nil, err
	}
	return found.Skill, nil
}

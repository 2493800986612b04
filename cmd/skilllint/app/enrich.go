package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/enrich"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func init() {
	register(command{
		name: "enrich", group: groupImprove, summary: "propose changes to what selects a skill, or apply proposals", args: "[SKILL]",
		about: `SKILL is a name or a path. The proposals are SkillPatchProposal 1.0: JSON, or text on a terminal.
With --apply it shows a plan and asks. It refuses a proposal that is stale or would add a lint error.
Exit status: 0 it ran, 1 a proposal was refused, 2 could not run.`,
		examples: []string{"skilllint enrich pdf > proposals.json", "skilllint enrich --apply proposals.json"},
		formats:  []string{"json", "text"},
		flags: func() []cli.Flag {
			return append(placeFlags(targetFlag(), configFlag(),
				stringFlag("apply", "apply the proposals in `FILE`; - is standard input"),
				boolFlag("add-block", "give a skill without a trigger block one, instead of using paths"),
				stringFlag("who", "record `NAME` as metadata.who_last_modified (default: "+defaultEditor+")"),
			), writeFlags()...)
		},
		run: runEnrich,
	})
}

const defaultEditor = "skilllint enrich"

func runEnrich(ctx context.Context, c *call) (err error) {
	applying := c.flags.IsSet("apply")
	if len(c.args) > 1 || len(c.args) == 0 && !applying {
		return c.takes("one skill, by name or path, or --apply FILE")
	}
	finder := &enrich.Finder{Query: installed.Query{Home: c.home, Project: c.project, WorkDir: c.workDir, Getenv: os.Getenv}}
	var s *skill.Skill
	if len(c.args) == 1 {
		if s, err = finder.Find(ctx, c.args[0], c.abs(c.args[0])); err != nil {
			return err
		}
	}
	if applying {
		return applyProposals(ctx, c, finder, s)
	}
	proposals := enrich.Propose(s, enrich.Options{WorkDir: c.workDir, Now: c.now, AddBlock: c.flags.Bool("add-block")})
	c.note("enrich: %s (%s; source type %s)", s.Name(), c.display(s.File.Path), enrich.SourceType(s))
	if obstacle := enrich.Obstacle(s); obstacle != "" {
		c.note("%s, so nothing is proposed; lint the skill first", obstacle)
	}
	if c.jsonUnlessTerminal() {
		return term.WriteJSON(c.Out, proposals)
	}
	_, err = io.WriteString(c.Out, enrich.Text(proposals, c.style))
	return err
}

func readProposals(c *call) (_ []enrich.Proposal, err error) {
	var file *source.File
	switch c.flags.String("apply") {
	case "":
		err = errors.New("--apply needs a file, or - for standard input")
	case "-":
		file, err = c.readInput(jsonx.MaxFileBytes)
	default:
		file, err = source.Read(source.Disk{}, c.path("apply"), jsonx.MaxFileBytes)
	}
	if err != nil {
		return nil, err
	}
	return enrich.Decode(file)
}

func applyProposals(ctx context.Context, c *call, finder *enrich.Finder, only *skill.Skill) error {
	proposals, err := readProposals(c)
	if err != nil {
		return err
	}
	batches, err := finder.Group(ctx, proposals, only)
	if err != nil {
		return err
	}
	applier := enrich.Applier{Lint: c.engineOptions, WorkDir: c.workDir, Who: cmp.Or(c.flags.String("who"), defaultEditor), AddBlock: c.flags.Bool("add-block")}
	wantsJSON, planOut, style := c.json() && c.choseFormat(), c.Out, c.style
	if wantsJSON {
		planOut, style = c.Err, term.StyleFor(c.Err)
	}
	plans := make([]*enrich.Plan, len(batches))
	for i, batch := range batches {
		if plans[i], err = applier.Plan(ctx, batch.File, batch.Proposals); err != nil {
			return err
		}
		if _, err := io.WriteString(planOut, plans[i].Text(style)); err != nil {
			return err
		}
	}
	err = writePlans(ctx, c, applier, plans)
	applied, refused := countOutcomes(plans, enrich.Applied), countOutcomes(plans, enrich.Refused)
	c.note("enrich: applied %d of %s, refused %d", applied, words.Count(len(proposals), "proposal"), refused)
	if wantsJSON {
		err = errors.Join(err, term.WriteJSON(c.Out, struct {
			Version int            `json:"version"`
			Skills  []*enrich.Plan `json:"skills"`
			Applied int            `json:"applied"`
			Refused int            `json:"refused"`
		}{1, plans, applied, refused}))
	}
	return cmp.Or(err, exitIf(refused > 0))
}

func countOutcomes(plans []*enrich.Plan, status enrich.Status) int {
	count := 0
	for _, plan := range plans {
		count += plan.Count(status)
	}
	return count
}

func writePlans(ctx context.Context, c *call, applier enrich.Applier, plans []*enrich.Plan) error {
	planned := countOutcomes(plans, enrich.Planned)
	if planned == 0 || c.dryRun() {
		return nil
	}
	if agreed, err := c.confirm("Apply " + words.Count(planned, "proposal") + "?"); !agreed {
		return err
	}
	for _, plan := range plans {
		refused := plan.Count(enrich.Refused)
		if plan.Count(enrich.Planned) == 0 {
			continue
		}
		if err := applier.Write(ctx, plan); err != nil {
			return fmt.Errorf("%s is unchanged: %w", plan.Path, err)
		}
		if plan.Count(enrich.Refused) > refused {
			fmt.Fprint(c.Err, "Another run changed the file first, with this result:\n", plan.Text(term.StyleFor(c.Err)))
		}
	}
	return nil
}

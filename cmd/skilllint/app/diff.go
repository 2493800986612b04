package app

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/change"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/skill"
)

func init() {
	register(command{
		name: "diff", group: groupImprove, summary: "say whether a change to a skill is major or minor", args: "OLD NEW [PATH]",
		about: `A change is major when it touches the frontmatter, the granted tools, the trigger block, a line with ★,
or a host's verdict. Each side is a file, a skill's folder, a git REVISION or REVISION:PATH. A revision alone
takes its path from PATH, else from the other side. The report is JSON, or text on a terminal.
Exit status: 0 minor, 1 major, 2 could not run.`,
		examples: []string{"skilllint diff HEAD skills/pdf", "skilllint diff v1 v2 skills/pdf", "skilllint diff old/SKILL.md new/SKILL.md"},
		formats:  []string{"json", "text"},
		flags:    func() []cli.Flag { return []cli.Flag{targetFlag()} },
		run:      runDiff,
	})
}

func runDiff(ctx context.Context, c *call) error {
	if len(c.args) < 2 || len(c.args) > 3 {
		return c.takes("OLD and NEW")
	}
	versions, err := readVersions(ctx, c)
	if err != nil {
		return err
	}
	report := change.Compare(versions[0], versions[1], c.targets)
	if c.jsonUnlessTerminal() {
		err = term.WriteJSON(c.Out, report)
	} else {
		_, err = io.WriteString(c.Out, report.Text(c.style))
	}
	return cmp.Or(err, exitIf(report.Class == change.Major))
}

func readVersions(ctx context.Context, c *call) (versions [2]*skill.Skill, err error) {
	var sides [2]change.Side
	for i := range sides {
		if sides[i], err = change.ParseSide(ctx, c.args[i], c.workDir, c.abs); err != nil {
			return versions, err
		}
	}
	shared := cmp.Or(sides[0].Path, sides[1].Path, c.workDir)
	if len(c.args) == 3 {
		if sides[0].Path != "" && sides[1].Path != "" {
			return versions, errors.New("a third argument is the path for a git revision, and both sides have their own")
		}
		shared = c.abs(c.args[2])
	}
	for i, side := range sides {
		side.Path = cmp.Or(side.Path, shared)
		if versions[i], err = side.Read(ctx, c.workDir); err != nil {
			return versions, err
		}
	}
	return versions, nil
}

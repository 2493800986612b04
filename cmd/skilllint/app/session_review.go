package app

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/scan"
	"github.com/skilllint/skilllint/internal/session"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	register(command{
		name: "session-review", aliases: []string{"session-scan"}, group: groupImprove,
		summary: "estimate which skills applied in a Claude Code session",
		about: `Reads the current session's transcript, else the only one for this folder. Reports the gates that ran or
should have, and the skills that may have helped. It never prints your text or a tool's output.
Exit status: 0 it ran, 1 a gate of tier A to C is triggered (with --fail-on-triggered), 2 could not run.`,
		examples: []string{"skilllint session-review", "skilllint session-review --jsonl session.jsonl --fail-on-triggered"},
		formats:  []string{"text", "json"},
		flags: func() []cli.Flag {
			return placeFlags(
				stringFlag("jsonl", "review the transcript in `FILE`"),
				boolFlag("confirm", "choose among the five newest transcripts"),
				intFlag("max-edits", 200, "match the newest `N` edits"),
				boolFlag("fail-on-triggered", "exit 1 when a gate of tier A to C applied and did not run"),
				listFlag("skills", "take the skills under `DIR` instead of the installed ones"),
				stringFlag("index", "take the skills from a skill-index.json `FILE`"),
				stringFlag("hard-gates", "read the gates from `FILE` instead of each hard-gates.json"),
				stringFlag("signal-skills", "map errors to skills by `FILE` (default: the nearest signal-skills.json)"),
				stringFlag("threshold-config", "read `FILE` instead of ~/.claude/skill-advisor/thresholds.json"),
				stringFlag("gate-artifacts", "look in `DIR` instead of ~/.claude/gate-artifacts"),
			)
		},
		run: runSessionReview,
	})
}

func runSessionReview(ctx context.Context, c *call) error {
	if len(c.args) > 0 {
		return errors.New("session-review takes no arguments; name a transcript with --jsonl FILE")
	}
	if err := c.atLeast(1, "max-edits"); err != nil {
		return err
	}
	in, err := sessionInput(ctx, c)
	if err != nil {
		return err
	}
	report, err := session.Review(ctx, in)
	if err != nil {
		return err
	}
	c.warnOf(slices.Concat(report.GateWarnings, report.Warnings))
	return cmp.Or(printResult(c, report), exitIf(c.flags.Bool("fail-on-triggered") && report.HasTriggered()))
}

func sessionInput(ctx context.Context, c *call) (in session.Input, err error) {
	query, err := c.inventoryQuery(c.pathList("skills"))
	if err != nil {
		return in, err
	}
	claude := hostFolder(query, host.ClaudeCode)
	in = session.Input{
		MaxEdits: c.flags.Int("max-edits"), WorkDir: c.workDir, Project: c.project, Home: c.home, Now: c.now,
		Projects: path.Join(claude, "projects"), Artifacts: cmp.Or(c.path("gate-artifacts"), path.Join(claude, "gate-artifacts")),
		CurrentSession: cmp.Or(os.Getenv("CLAUDE_CODE_SESSION_ID"), os.Getenv("CLAUDE_SESSION_ID")),
	}
	if in.Transcript, err = chooseTranscript(c, in); err != nil {
		return in, err
	}
	c.note("reviewing %s (%s)", c.display(in.Transcript.Path), in.Transcript.How())
	in.Skills, err = sessionSkills(ctx, c, query)
	return in, errors.Join(err, readSessionGates(c, &in), readSessionSettings(c, &in, claude))
}

func sessionSkills(ctx context.Context, c *call, query installed.Query) ([]*skill.Skill, error) {
	if file := c.path("index"); file != "" {
		index, err := scan.ReadIndex(file)
		if err != nil {
			return nil, err
		}
		return index.Skills, nil
	}
	inventory, err := installed.Load(ctx, query)
	if err != nil {
		return nil, err
	}
	c.warnOf(inventory.Warnings())
	return installed.Parsed(inventory.Active()), nil
}

func chooseTranscript(c *call, in session.Input) (session.Transcript, error) {
	if file := c.path("jsonl"); file != "" {
		return session.Transcript{Path: file, Track: session.Named}, nil
	}
	locator := session.Locator{Projects: in.Projects, Folders: []string{c.workDir, c.project}, SessionID: in.CurrentSession, Asker: c.asker, Confirm: c.flags.Bool("confirm")}
	if c.flags.IsSet("project") {
		slices.Reverse(locator.Folders)
	}
	return locator.Find()
}

func readSessionGates(c *call, in *session.Input) error {
	var files []*gate.File
	names := gate.Paths(c.project, c.home)
	if named := c.path("hard-gates"); named != "" {
		file, err := gate.Read(source.Disk{}, named)
		if err != nil {
			return err
		}
		files, names = append(files, file), slices.DeleteFunc(names, func(name string) bool { return path.Base(name) == gate.FileName })
	}
	more, err := gate.ReadAll(source.Disk{}, names)
	files = append(files, more...)
	for _, file := range files {
		in.GateWarnings = append(in.GateWarnings, file.Notices(c.now)...)
	}
	in.Gates = gate.Merge(files...)
	return err
}

func readSessionSettings(c *call, in *session.Input, claude string) (err error) {
	in.Thresholds = session.DefaultThresholds
	if file := cmp.Or(c.path("threshold-config"), firstExisting("thresholds.json", claude+"/skill-advisor")); file != "" {
		var warnings []string
		if in.Thresholds, warnings, err = session.ReadThresholds(file); err != nil {
			return err
		}
		in.GateWarnings = append(in.GateWarnings, warnings...)
	}
	nearest := firstExisting("signal-skills.json", c.project, c.project+"/.claude", claude+"/skill-advisor", claude)
	if file := cmp.Or(c.path("signal-skills"), nearest); file != "" {
		in.Signals, err = session.ReadSignals(file)
	}
	return err
}

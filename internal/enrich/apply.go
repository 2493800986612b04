package enrich

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// Status is what became of a proposal.
type Status string

// The statuses. Planned ones become Applied when they are written.
const (
	Planned   Status = "planned"
	Applied   Status = "applied"
	Unchanged Status = "unchanged"
	Refused   Status = "refused"
)

// Outcome is a proposal and what became of it.
type Outcome struct {
	Proposal Proposal `json:"proposal"`
	Status   Status   `json:"status"`
	// Reason says why it was refused.
	Reason string `json:"reason,omitempty"`
}

// Plan is the change to one skill.
type Plan struct {
	// Path starts from the working folder.
	Path     string    `json:"path"`
	Outcomes []Outcome `json:"outcomes"`
	Warnings []string  `json:"warnings"`

	before, after draft
}

// Count returns how many proposals have the status.
func (p *Plan) Count(status Status) int {
	count := 0
	for _, outcome := range p.Outcomes {
		if outcome.Status == status {
			count++
		}
	}
	return count
}

// Applier plans and writes proposals.
type Applier struct {
	// Lint returns the options by which the skill at a path is linted.
	Lint    func(paths []string) (engine.Options, error)
	WorkDir string
	// Who is recorded as metadata.who_last_modified.
	Who string
	// AddBlock allows a trigger block to be added to a skill without one.
	AddBlock bool
	Writer   safefile.Writer
}

const (
	pathsWarning = "paths takes the skill out of Claude Code's opening listing until a matching file is touched, and the specification allows no such key"
	blockWarning = "a trigger block is added; no host reads one, so it has no effect without a loader hook"
)

// maxValues bounds the work, since the file is read again after each edit.
const maxValues = 500

// Plan works out what the proposals do to the SKILL.md at file.
func (a Applier) Plan(ctx context.Context, file string, proposals []Proposal) (*Plan, error) {
	raw, err := source.Disk{}.ReadFile(file, source.MaxDocumentBytes)
	if err != nil {
		return nil, err
	}
	plan := &Plan{Path: source.Rel(a.WorkDir, file), before: newDraft(file, raw)}
	values := 0
	for _, proposal := range proposals {
		plan.Outcomes = append(plan.Outcomes, Outcome{Proposal: proposal, Status: Planned})
		values += countValues(parseJSON(proposal.Value))
	}
	if values > maxValues {
		return nil, fmt.Errorf("%s: the proposals hold %s; the limit for one skill is %d", plan.Path, words.Count(values, "value"), maxValues)
	}
	return plan, a.settle(ctx, plan)
}

// Write makes the planned changes under the file's lock. If another run wrote
// first, they are judged again against what it left.
func (a Applier) Write(ctx context.Context, plan *Plan) error {
	file := plan.before.File.Path
	err := a.Writer.Update(file, func(old []byte) ([]byte, error) {
		if old == nil {
			return nil, safefile.ErrChanged
		}
		if bytes.Equal(old, plan.before.raw) {
			return plan.after.raw, nil
		}
		agreed := plan.Warnings
		plan.before = newDraft(file, old)
		err := a.settle(ctx, plan)
		if err == nil && slices.ContainsFunc(plan.Warnings, func(warning string) bool { return !slices.Contains(agreed, warning) }) {
			err = safefile.ErrChanged
		}
		return plan.after.raw, err
	})
	for i := range plan.Outcomes {
		if err == nil && plan.Outcomes[i].Status == Planned {
			plan.Outcomes[i].Status = Applied
		}
	}
	return err
}

// settle decides each planned proposal. They are linted together first, since
// one may mend what another breaks, and singly only to find the culprits.
func (a Applier) settle(ctx context.Context, plan *Plan) error {
	known, err := a.lintErrors(ctx, plan.before)
	if err != nil {
		return err
	}
	check := func(d draft) error { return a.checkLint(ctx, known, d) }
	pending := slices.Clone(plan.Outcomes)
	if a.performAll(plan, func(draft) error { return nil }); check(plan.after) != nil {
		plan.Outcomes = pending
		a.performAll(plan, check)
	}
	plan.Warnings = []string{}
	if len(pathsOf(plan.before.Skill)) == 0 && len(pathsOf(plan.after.Skill)) > 0 {
		plan.Warnings = append(plan.Warnings, pathsWarning+"; --add-block uses a trigger block instead")
	}
	if plan.before.Trigger == nil && plan.after.Trigger != nil {
		plan.Warnings = append(plan.Warnings, blockWarning)
	}
	return ctx.Err()
}

func (a Applier) performAll(plan *Plan, check func(draft) error) {
	plan.after = plan.before
	for i := range plan.Outcomes {
		outcome := &plan.Outcomes[i]
		if outcome.Status != Planned {
			continue
		}
		next, err := a.performOne(plan, outcome.Proposal)
		if err == nil {
			err = check(next)
		}
		switch {
		case err != nil:
			outcome.Status, outcome.Reason = Refused, err.Error()
		case bytes.Equal(next.raw, plan.after.raw):
			outcome.Status = Unchanged
		default:
			plan.after = next
		}
	}
}

func (a Applier) performOne(plan *Plan, proposal Proposal) (draft, error) {
	next := plan.after
	if err := checkFresh(plan.before.Skill, proposal); err != nil {
		return next, err
	}
	if proposal.Type == UpdateDescription || proposal.Type == UpdateRiskLevel {
		current := currentValue(next.Skill, proposal.Type)
		if matches(parseJSON(proposal.Value), current) && !isEmpty(current) {
			return next, nil
		}
		if !matches(currentValue(plan.before.Skill, proposal.Type), current) {
			return next, fmt.Errorf("an earlier proposal already changes %s", fieldOf[proposal.Type])
		}
	}
	if err := next.perform(proposal, a.AddBlock); err != nil || bytes.Equal(next.raw, plan.after.raw) {
		return next, err
	}
	if err := next.setText(inHeader("metadata", "who_last_modified"), a.Who); err != nil {
		return next, fmt.Errorf("cannot record metadata.who_last_modified: %w", err)
	}
	return next, nil
}

func (a Applier) lintErrors(ctx context.Context, d draft) ([]diag.Finding, error) {
	options, err := a.Lint([]string{d.File.Path})
	if err != nil {
		return nil, err
	}
	options.FS = source.Overlay(source.Disk{}, map[string][]byte{d.File.Path: d.raw})
	result, err := engine.Run(ctx, options)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(result.Findings, func(f diag.Finding) bool { return f.Severity != diag.Error }), nil
}

// checkLint counts errors by rule, since an edit moves lines and alters the
// figures in messages.
func (a Applier) checkLint(ctx context.Context, known []diag.Finding, d draft) error {
	found, err := a.lintErrors(ctx, d)
	allowed := map[string]int{}
	for _, finding := range known {
		allowed[finding.Rule]++
	}
	for _, finding := range found {
		if allowed[finding.Rule]--; allowed[finding.Rule] < 0 {
			return fmt.Errorf("it would add a lint error: %s [%s]", finding.Message, finding.Rule)
		}
	}
	return err
}

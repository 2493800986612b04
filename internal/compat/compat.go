// Package compat builds the matrix of skills by hosts. It judges nothing
// itself: each cell is the worst of what the host's model says about the
// skill's text, its keys and its place.
package compat

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Report is the matrix. Its JSON form is the output of "skilllint compat".
type Report struct {
	Version int `json:"version"`
	// Skills are in the order of their paths.
	Skills []Row `json:"skills"`
	// Targets are those of all skills together.
	Targets host.Targets `json:"-"`
	// Foreign are the named files that are no skill and belong to none.
	Foreign []string `json:"-"`
}

// Row is one skill. It has a cell for each of its own targets.
type Row struct {
	Path  string           `json:"path"`
	Hosts map[host.ID]Cell `json:"hosts"`
}

// Cell is what one host makes of one skill.
type Cell struct {
	HostVersion string        `json:"host_version"`
	Verdict     host.Verdict  `json:"verdict"`
	Reason      string        `json:"reason"`
	Evidence    host.Evidence `json:"evidence"`
	Name        string        `json:"name"`
	Description string        `json:"description"`
	// Line is where the reason lies in the skill's file, or 0.
	Line int `json:"line,omitempty"`
}

// Fails reports whether some host rejects or degrades some skill.
func (r *Report) Fails() bool { return slices.ContainsFunc(r.Skills, Row.fails) }

func (r Row) fails() bool { return r.has(host.Rejected) || r.has(host.Degraded) }

func (r Row) has(verdict host.Verdict) bool {
	for _, cell := range r.Hosts {
		if cell.Verdict == verdict {
			return true
		}
	}
	return false
}

// Build judges the skills that a lint with the same options would check.
func Build(ctx context.Context, options engine.Options) (*Report, error) {
	b := builder{rows: map[string]Row{}}
	// As a rule, it gets the engine's discovery, config and targets. Keys are
	// judged while the whole skill is in memory, places once all are known.
	rule := &rules.Rule{ID: "compat", Severity: diag.Info, Checks: []rules.Check{
		rules.Skills.Each(b.judgeText), rules.Unreadables.Each(b.judgeUnreadable), rules.Skills.All(b.judgePlaces),
	}}
	options.Rules, options.Select, options.Ignore = []*rules.Rule{rule}, []string{rule.ID}, nil
	options.NoSuppress = true
	result, err := engine.Run(ctx, options)
	if err != nil {
		return nil, err
	}
	for _, finding := range result.Findings {
		if finding.Rule == "internal-error" {
			return nil, fmt.Errorf("%s: %s", finding.Path, finding.Message)
		}
	}
	report := &Report{Version: 1, Skills: make([]Row, 0, len(b.rows)), Targets: b.targets, Foreign: result.Foreign}
	report.Skills = slices.AppendSeq(report.Skills, maps.Values(b.rows))
	slices.SortFunc(report.Skills, func(a, b Row) int { return strings.Compare(a.Path, b.Path) })
	return report, nil
}

type builder struct {
	mutex sync.Mutex
	// rows is keyed by absolute path.
	rows    map[string]Row
	targets host.Targets
}

func (b *builder) add(p *rules.Pass, file *source.File, judge func(*host.Model) Cell) {
	row := Row{Path: p.Rel(file.Path), Hosts: map[host.ID]Cell{}}
	for model := range p.Targets.Each {
		row.Hosts[model.ID] = judge(model)
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.rows[file.Path], b.targets = row, b.targets.Union(p.Targets)
}

func (b *builder) judgeText(p *rules.Pass, s *skill.Skill) {
	b.add(p, s.File, func(model *host.Model) Cell {
		reading := model.Read(s)
		cell := Cell{HostVersion: model.Version, Name: strings.Clone(reading.Name), Description: strings.Clone(reading.Description)}
		return cell.with(reading.Judgement, s.File).with(judgeKeys(model, s, p.Targets), s.File)
	})
}

// judgeKeys holds keys outside the specification against a skill only when the
// specification is its one target, as linting does.
func judgeKeys(model *host.Model, s *skill.Skill, targets host.Targets) host.Judgement {
	if model.ID != host.Spec || len(targets.IDs()) == 1 {
		return model.JudgeKeys(s)
	}
	var worst host.Judgement
	for _, objection := range model.Objections(s) {
		if objection.Topic != host.KeyUnknown {
			worst = worst.Worse(host.Judgement{Verdict: objection.Verdict, Reason: objection.Reason, Evidence: objection.Evidence, Span: objection.Span})
		}
	}
	return worst
}

func (b *builder) judgeUnreadable(p *rules.Pass, unreadable *loader.Unreadable) {
	if unreadable.Kind != loader.SkillKind {
		return
	}
	tooLarge, isTooLarge := errors.AsType[*source.TooLargeError](unreadable.Err)
	b.add(p, unreadable.File, func(model *host.Model) Cell {
		judgement := host.Judgement{Verdict: host.Unknown, Evidence: model.Evidence, Reason: "not read: " + source.Cause(unreadable.Err).Error()}
		switch limit := model.Layout.MaxBytes; {
		case errors.Is(unreadable.Err, loader.ErrDanglingLink):
			judgement.Verdict = host.Rejected
		case isTooLarge && limit > 0 && tooLarge.Size > int64(limit):
			judgement.Verdict = host.Rejected
			judgement.Reason = fmt.Sprintf("the file has %s; the limit is %s", words.Count(int(tooLarge.Size), "byte"), words.Number(limit))
		}
		return Cell{HostVersion: model.Version}.with(judgement, unreadable.File)
	})
}

// judgePlaces also gets the siblings of named skills, which may shadow them.
func (b *builder) judgePlaces(p *rules.Pass, skills []*skill.Skill) {
	scenes := map[host.Scene][]*skill.Skill{}
	for _, s := range skills {
		scope := p.ScopeOf(s)
		scene := host.SceneOf(scope.Root, scope.Targets)
		scenes[scene] = append(scenes[scene], s)
	}
	for scene, together := range scenes {
		for model := range b.targets.Each {
			for i, outcome := range model.Place(together, scene) {
				cells := b.rows[together[i].File.Path].Hosts
				if cell, selected := cells[model.ID]; selected {
					cells[model.ID] = cell.with(outcome.Placement, together[i].File)
				}
			}
		}
	}
}

// with returns the cell after one more judgement, which counts if it is worse.
func (c Cell) with(judgement host.Judgement, file *source.File) Cell {
	if worse := (host.Judgement{Verdict: c.Verdict}).Worse(judgement); worse.Verdict == c.Verdict {
		return c
	}
	c.Verdict, c.Reason, c.Evidence, c.Line = judgement.Verdict, judgement.Reason, judgement.Evidence, 0
	if judgement.Span != (source.Span{}) {
		c.Line = file.LineOf(judgement.Span.Start)
	}
	if c.Verdict == host.Rejected {
		c.Name, c.Description = "", ""
	}
	return c
}

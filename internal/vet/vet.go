// Package vet lints a skill before it is installed or updated. Neither a config
// file nor the skill's own comments can switch a rule off here.
package vet

import (
	"context"
	"os"
	"path"
	"slices"
	"time"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	safetyFamily = "safety"
	// highSecurity is the score from which code scanning calls an alert high.
	highSecurity = 7
)

// Linter says what to lint with.
type Linter struct {
	Rules []*rules.Rule
	// Targets default to the specification and every agent.
	Targets host.Targets
	Now     time.Time
}

// Report is what was found. Its paths start with the skill's folder.
type Report struct {
	Findings []diag.Finding
	// Unsafe counts the safety errors among them.
	Unsafe int
	// Rejections are by the agents among the targets.
	Rejections []Rejection
}

// Rejection is a host that would not load the skill.
type Rejection struct {
	Host   host.ID
	Reason string
}

// Lint checks a version. A whole folder is checked in a temporary copy, so that
// the findings are about what will be installed and nothing around it.
func (l Linter) Lint(ctx context.Context, version sources.Version) (*Report, error) {
	if l.Targets.IsZero() {
		l.Targets = host.Guess()
	}
	if version.Content == nil {
		return l.lint(ctx, source.Overlay(source.Disk{}, map[string][]byte{version.File.Path: version.Raw}), version.File.Path, "")
	}
	temporary, err := os.MkdirTemp("", "skilllint-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temporary)
	root := folder.Resolve(temporary)
	dir := path.Join(root, ".agents", "skills", version.Folder)
	if err := os.MkdirAll(path.Dir(dir), 0o700); err != nil {
		return nil, err
	}
	if err := version.Content.Without(func(f folder.File) bool { return f.Kind == folder.Other }).Write(dir); err != nil {
		return nil, err
	}
	return l.lint(ctx, source.Disk{}, path.Join(dir, skill.FileName), root)
}

func (l Linter) lint(ctx context.Context, fsys source.FS, file, root string) (*Report, error) {
	dir := path.Dir(file)
	result, err := engine.Run(ctx, engine.Options{
		Rules: l.Rules, Paths: []string{dir}, Targets: l.Targets, Config: &config.Config{}, NoSuppress: true, NoIgnore: true,
		Root: root, WorkDir: path.Dir(dir), FS: fsys, Now: l.Now,
	})
	if err != nil {
		return nil, err
	}
	report := &Report{Findings: append([]diag.Finding{}, result.Findings...)}
	for i, finding := range report.Findings {
		if l.isUnsafe(finding) {
			report.Findings[i].Severity = diag.Error
			report.Unsafe++
		}
	}
	s, err := loader.ReadSkill(fsys, file)
	if err != nil {
		return nil, err
	}
	report.Rejections = l.rejections(s, root)
	return report, nil
}

// isUnsafe is stricter than linting: a grave warning to a skill's author is an
// error for whoever is about to trust that skill.
func (l Linter) isUnsafe(finding diag.Finding) bool {
	return slices.ContainsFunc(l.Rules, func(rule *rules.Rule) bool {
		return rule.ID == finding.Rule && rule.Family == safetyFamily &&
			(finding.Severity == diag.Error || finding.Severity == diag.Warning && rule.Security >= highSecurity)
	})
}

func (l Linter) rejections(s *skill.Skill, root string) []Rejection {
	// Claude Code meets the skill through its link.
	s.Aliases = []string{path.Join(root, ".claude", "skills", s.Folder, skill.FileName)}
	var found []Rejection
	for _, m := range l.Targets.Models() {
		if !m.IsAgent() {
			continue
		}
		outcome := m.Place([]*skill.Skill{s}, host.Scene{ProjectRoot: root})[0]
		if verdict := outcome.Reading.Judgement.Worse(m.JudgeKeys(s)).Worse(outcome.Placement); verdict.Verdict == host.Rejected {
			found = append(found, Rejection{Host: m.ID, Reason: verdict.Reason})
		}
	}
	return found
}

// AddedErrors returns the errors of r that an earlier report lacks.
func (r *Report) AddedErrors(earlier *Report) []diag.Finding {
	type fault struct{ rule, path, message string }
	known := map[fault]int{}
	for _, finding := range earlier.Findings {
		if finding.Severity == diag.Error {
			known[fault{finding.Rule, finding.Path, finding.Message}]++
		}
	}
	added := []diag.Finding{}
	for _, finding := range r.Findings {
		if key := (fault{finding.Rule, finding.Path, finding.Message}); finding.Severity == diag.Error {
			if known[key]--; known[key] < 0 {
				added = append(added, finding)
			}
		}
	}
	return added
}

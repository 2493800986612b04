// Package session estimates, from a Claude Code transcript, which skills
// applied. It never keeps or prints what the user wrote or a tool returned.
package session

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/enrich"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

const caveat = "Every result is an estimate from edited paths, commands and errors. Changes made by shell commands are invisible."

// Input is what a review is made from. Its paths are absolute.
type Input struct {
	Transcript Transcript
	Skills     []*skill.Skill
	Gates      []*gate.Gate
	Signals    Signals
	Thresholds Thresholds
	// GateWarnings come from reading the gates and thresholds.
	GateWarnings []string
	// MaxEdits is how many of the newest edits are matched.
	MaxEdits int

	WorkDir, Project, Home string
	// Projects holds the host's own records, whose edits are not matched.
	Projects string
	// Artifacts is where a hook leaves SKILL.done.SESSION.
	Artifacts string
	// CurrentSession is the id of a transcript that does not give its own.
	CurrentSession string
	Now            time.Time
}

// Report is the review of a session.
type Report struct {
	Version         int                     `json:"version"`
	Note            string                  `json:"note"`
	Session         string                  `json:"session"`
	Transcript      string                  `json:"transcript"`
	Track           Track                   `json:"track"`
	EditedFiles     []string                `json:"edited_files"`
	Commands        []string                `json:"slash_commands_found"`
	Candidates      []Candidate             `json:"skill_candidates"`
	Gates           []GateResult            `json:"hard_gate_candidates"`
	GateWarnings    []string                `json:"hard_gate_warnings"`
	Coverage        map[gate.Tier]*Coverage `json:"tier_coverage"`
	Recommendations []Recommendation        `json:"signal_recommendations"`
	Proposals       []enrich.Proposal       `json:"proposals"`
	Stats           Stats                   `json:"session_stats"`
	Unified         []Ranked                `json:"unified_skill_view"`
	TotalCandidates int                     `json:"total_candidates"`
	TopNCap         int                     `json:"top_n_cap"`
	Truncated       bool                    `json:"truncated"`
	Warnings        []string                `json:"warnings"`
}

// HasTriggered reports whether a binding gate applied and did not run.
func (r *Report) HasTriggered() bool {
	return slices.ContainsFunc(r.Gates, func(g GateResult) bool { return g.Detected == Triggered && g.Tier.Binding() })
}

type reviewer struct {
	Input
	activity
	gates    []*gateWatch
	mappings []*mappingWatch
	// files has the first edit of each file that is matched.
	files       []edit
	largeChange Place
}

// Review streams the transcript and judges it.
func Review(ctx context.Context, in Input) (*Report, error) {
	r := newReviewer(in)
	if err := r.readSession(ctx, in.Transcript.Path); err != nil {
		return nil, err
	}
	return r.report(), nil
}

func newReviewer(in Input) *reviewer {
	r := &reviewer{Input: in}
	r.activity = activity{workDir: in.WorkDir, maxEdits: in.MaxEdits, onError: r.noteError}
	for _, g := range in.Gates {
		r.gates = append(r.gates, watchGate(g))
	}
	for _, m := range in.Signals.Mappings {
		r.mappings = append(r.mappings, &mappingWatch{mapping: m})
	}
	return r
}

func (r *reviewer) noteError(snippet string, at Place) {
	for _, w := range r.gates {
		w.noteError(snippet, at)
	}
	for _, w := range r.mappings {
		w.noteError(snippet, at)
	}
}

func (r *reviewer) fileID() string {
	return strings.TrimSuffix(path.Base(r.Transcript.Path), extension)
}

func (r *reviewer) report() *Report {
	report := &Report{
		Version: 1, Note: caveat, Session: cmp.Or(r.sessionID, r.fileID()), Transcript: source.Rel(r.WorkDir, r.Transcript.Path),
		Track: r.Transcript.Track, EditedFiles: r.collectFiles(), Commands: []string{}, Gates: []GateResult{},
		GateWarnings: append([]string{}, r.GateWarnings...), Stats: r.stats, Warnings: r.caveats(),
	}
	for _, c := range r.ran() {
		report.Commands = append(report.Commands, c.name)
	}
	for _, w := range r.gates {
		report.Gates = append(report.Gates, r.judge(w))
	}
	slices.SortStableFunc(report.Gates, func(a, b GateResult) int { return cmp.Compare(tierRank(a.Tier), tierRank(b.Tier)) })
	candidates, covered := r.candidates()
	report.Candidates, report.Proposals = candidates, r.propose(covered)
	report.Coverage, report.Recommendations = coverageOf(report.Gates), r.recommend(r.mappings)
	r.unify(report)
	return report
}

// collectFiles settles which edits are matched, and returns every edited path.
func (r *reviewer) collectFiles() []string {
	paths, seen := []string{}, map[string]bool{}
	var matched []edit
	for _, e := range r.edits {
		if rest, inHome := strings.CutPrefix(e.path, "~/"); inHome {
			e.path = path.Join(r.Home, rest)
		} else if !path.IsAbs(e.path) && !hasDrive(e.path) {
			e.path = path.Join(cmp.Or(e.cwd, r.Project), e.path)
		}
		isRecord := r.Projects != "" && source.Within(r.Projects, e.path) || strings.Contains(e.path, "/.claude/projects/")
		if !isRecord {
			matched = append(matched, e)
		}
		if !seen[e.path] {
			if seen[e.path], paths = true, append(paths, e.path); !isRecord {
				r.files = append(r.files, e)
			}
		}
	}
	r.largeChange = r.findLargeChange(matched)
	slices.Sort(paths)
	return paths
}

func (r *reviewer) caveats() []string {
	warnings, stats := append([]string{}, r.warnings...), r.stats
	if stats.ParseErrors > 0 {
		warnings = append(warnings, fmt.Sprintf("skipped %s that held no JSON object", words.Count(stats.ParseErrors, "line")))
	}
	if stats.TotalLines == stats.ParseErrors+stats.OtherRecords {
		warnings = append(warnings, "found no user or assistant record: the file is empty, or no Claude Code transcript in a known format")
	}
	if stats.EditsFound > r.MaxEdits {
		warnings = append(warnings, fmt.Sprintf("matched only the newest %s of %s; see --max-edits", words.Number(r.MaxEdits), words.Count(stats.EditsFound, "edit")))
	}
	return warnings
}

package session

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
)

const topN = 10

// Ranked is one skill of the unified view.
type Ranked struct {
	Rank   int    `json:"rank"`
	Skill  string `json:"skill"`
	Source string `json:"source"`
	// Evidence is the first piece of it.
	Evidence Evidence `json:"evidence"`
}

// builtInCommands look like skills in a transcript, and only steer the host.
const builtInCommands = " add-dir agents clear compact config context cost effort exit export help hooks login logout mcp memory" +
	" model permissions plugin rename resume rewind skills status theme usage "

func (r *reviewer) isBuiltIn(name string) bool {
	return textscan.InList(builtInCommands, name) && !slices.ContainsFunc(r.Skills, func(s *skill.Skill) bool { return s.Name() == name })
}

// unify ranks gates, commands, glob matches and signals, each skill once.
func (r *reviewer) unify(report *Report) {
	all, seen := []Ranked{}, map[string]bool{}
	add := func(name, origin string, evidence Evidence) {
		if !seen[name] {
			seen[name], all = true, append(all, Ranked{len(all) + 1, name, origin, evidence})
		}
	}
	for _, g := range report.Gates {
		if g.Detected != Miss {
			add(g.Skill, "hard_gate", g.Evidence[0])
		}
	}
	for _, c := range r.ran() {
		if !r.isBuiltIn(c.name) && !slices.ContainsFunc(report.Gates, func(g GateResult) bool { return satisfies(c.name, g.Skill) }) {
			add(c.name, "slash_command", c.evidence())
			seen[c.name[strings.LastIndex(c.name, ":")+1:]] = true
		}
	}
	for _, c := range report.Candidates {
		add(c.Skill, "file_glob", c.Evidence[0])
	}
	for _, recommended := range report.Recommendations {
		add(recommended.Skill, "signal", recommended.Evidence[0])
	}
	report.Unified, report.TotalCandidates, report.TopNCap, report.Truncated = all[:min(len(all), topN)], len(all), topN, len(all) > topN
}

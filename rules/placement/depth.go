package placement

import (
	"path"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-depth", Family: family, Severity: diag.Error,
		Summary: "The skill is in a category folder, or deeper than a host searches.",
		Why: "Claude Code and Gemini CLI look exactly one folder below a root. Codex and OpenClaw look six deep. " +
			"None of them mentions a skill that it did not reach. One that is parked in a folder such as `archive` or `_disabled` is advice, unless you chose the targets.",
		Help:   "move the skill's folder directly under the root, or link it there",
		Source: observed,
		Bad:    rules.FileExample(".claude/skills/writing/demo/SKILL.md", demo),
		Good:   rules.FileExample(".claude/skills/demo/SKILL.md", demo),
		Checks: []rules.Check{rules.Skills.Each(checkDepth)},
	})
}

func checkDepth(p *rules.Pass, s *skill.Skill) {
	found, dropped := findDrop(p, s, host.TooDeep)
	if !dropped {
		return
	}
	diagnostic := found.diagnostic(p.Targets)
	if p.Targets.Origin() != host.Chosen && isParked(found.candidate) {
		diagnostic.Severity = diag.Info
	}
	p.Report(diagnostic)
}

// isParked reports whether the skill was moved out of the host's reach to switch it off.
func isParked(c host.Candidate) bool {
	for dir := range places.UpTo(c.Site.Dir, path.Dir(path.Dir(c.Path))) {
		if places.SaysUnused(dir) || places.IsTemporary(dir) {
			return true
		}
	}
	return false
}

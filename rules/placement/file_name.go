package placement

import (
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-file-name", Family: family, Severity: diag.Error,
		Summary: "The skill's main file is not named exactly `SKILL.md`.",
		Why: "Hosts look for `SKILL.md` in capitals. A `skill.md` may work on a Mac or Windows disk, which ignores case, " +
			"and then vanish without a message on Linux and in CI. A template gets only advice, as do a web site's `public/skill.md`, the skills of a program that uses `skill.md` throughout and names no host, a source that the project's install script renames, and a `skills.md` outside a folder of skills.",
		Help:   "rename the file to SKILL.md; use \"git mv\" so that git records a change of case",
		Source: "https://agentskills.io/specification, and observed on Claude Code, Codex, Gemini CLI, OpenCode and OpenClaw.",
		Bad:    rules.FileExample("skills/demo/skill.md", demo),
		Good:   rules.SkillExample(demo),
		Checks: []rules.Check{rules.Skills.Each(checkFileName)},
	})
}

func checkFileName(p *rules.Pass, s *skill.Skill) {
	if found, ok := findDrop(p, s, host.Misnamed); ok {
		diagnostic := found.diagnostic(p.Targets)
		diagnostic.Message = "the file is named " + path.Base(s.File.Path) + "; hosts find only " + skill.FileName
		if hostcheck.ExcusesTemplate(p, s) || hostcheck.ExcusesServed(p, s) || isPageAboutSkills(p, s) || isRenamedOnInstall(p, s) {
			diagnostic.Severity = diag.Info
		}
		p.Report(diagnostic)
	}
}

// isPageAboutSkills recognises "docs/skills.md", which a reader is sent to, or copies under the right name.
func isPageAboutSkills(p *rules.Pass, s *skill.Skill) bool {
	return p.Targets.Origin() == host.Guessed && path.Base(s.File.Path) == "skills.md" && path.Base(path.Dir(s.Dir)) != "skills" && !slices.Contains(p.Paths, s.Dir)
}

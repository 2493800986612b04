package placement

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	withSkill := rules.FileExample(".claude/skills/demo/SKILL.md", demo)
	rules.Register(&rules.Rule{
		ID: "command-shadowed", Family: family, Severity: diag.Warning,
		Summary: "A command file has the same name as a skill.",
		Why: "Skills and files in `.claude/commands` share one set of slash commands. The skill wins, and the file is never run. " +
			"A copy of the skill, or a few lines that call it, is advice.",
		Help:   "remove the command file, or rename one of the two",
		Source: "https://code.claude.com/docs/en/skills, and observed on Claude Code.",
		Bad:    withSkill.With(".claude/commands/demo.md", "Write the release notes.\n"),
		Good:   withSkill.With(".claude/commands/announce.md", "Write the release notes.\n"),
		Checks: []rules.Check{rules.Skills.All(checkShadowedCommands)},
	})
}

func checkShadowedCommands(p *rules.Pass, skills []*skill.Skill) {
	for m := range p.Targets.Each {
		if m.Layout.Commands == "" {
			continue
		}
		scene := host.SceneOf(p.Root, p.Targets)
		commands, names := map[string][]skillset.Command{}, map[string]bool{}
		for _, site := range m.Layout.Sites(skills, scene) {
			commands[site.Base] = skillset.Commands(p.FS, path.Join(site.Base, m.Layout.Commands))
			for _, command := range commands[site.Base] {
				names[command.Name] = true
			}
		}
		for _, candidates := range m.Layout.Sessions(namesakes(skills, names), scene) {
			reportShadowedCommands(p, m, commands[candidates[0].Site.Base], m.Load(candidates))
		}
	}
}

// namesakes returns the skills that have a folder with one of names.
func namesakes(skills []*skill.Skill, names map[string]bool) []*skill.Skill {
	var found []*skill.Skill
	for _, s := range skills {
		if len(names) > 0 && slices.ContainsFunc(s.Paths(), func(file string) bool { return names[path.Base(path.Dir(file))] }) {
			found = append(found, s)
		}
	}
	return found
}

func reportShadowedCommands(p *rules.Pass, m *host.Model, commands []skillset.Command, outcomes []*host.Outcome) {
	winners := map[string]*host.Outcome{}
	for _, o := range outcomes {
		if o.Loads() && p.ScopeOf(o.Skill).Targets.Has(m.ID) {
			winners[o.Name] = o
		}
	}
	for _, command := range commands {
		winner := winners[command.Name]
		if winner == nil {
			continue
		}
		// A command that links to the skill's own file loses nothing.
		if target, _ := p.FS.RealPath(command.File.Path); target == path.Join(winner.Skill.RealDir, skill.FileName) {
			continue
		}
		severity := diag.Warning
		if standsFor(command, winner) {
			severity = diag.Info
		}
		p.Report(diag.Diagnostic{
			Severity: severity, File: command.File, Span: command.File.LineSpan(1), Targets: rules.TargetNames(m.ID),
			Message: fmt.Sprintf("/%s runs the skill in %s; %s never runs this file", command.Name, p.Rel(path.Dir(winner.Path)), m.Title),
			Related: []diag.Related{{File: winner.File(), Span: winner.Skill.SpanOf("name"), Message: "the skill of the same name"}},
		})
	}
}

// standsFor reports whether a command only repeats or calls the skill.
func standsFor(command skillset.Command, winner *host.Outcome) bool {
	body := command.File.Text[frontmatter.Split(command.File).BodyStart:]
	if len(body) <= longestPointer && strings.Contains(body, command.Name) && textscan.ContainsAny(strings.ToLower(body), "skill", "スキル", "技能", "스킬") {
		return true
	}
	file, err := source.Read(winner.Skill.FS, winner.Path, source.MaxDocumentBytes)
	return err == nil && file.Text == command.File.Text
}

package listing

import (
	"fmt"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/nesting"
	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	text := func(name string) string {
		return "---\nname: " + name + "\ndescription: Formats changelogs. Use when asked for release notes.\n---\nGroup the commits.\n"
	}
	first := rules.SkillExample(text("demo"))
	rules.Register(&rules.Rule{
		ID: "name-duplicate", Family: family, Severity: diag.Warning,
		Summary: "Two skills in one root, plugin or folder have the same name.",
		Why: "Gemini CLI, OpenCode and OpenClaw load only one of them. Codex lists both under that name, and in Claude Code " +
			"the name runs only one. Copies in different folders of skills, such as translations, are not compared, nor are inner skills that no target loads. " +
			"In a plain folder of over 200 skills, which are installed one by one, it is advice unless you chose the targets. Outside a root, " +
			"so is an identical copy and, in a plain folder, a template, a translation or the edition for one host.",
		Help:   "give each skill a name of its own, or remove the copy",
		Source: "Observed by running the hosts; docs/hosts.md has their versions.",
		Bad:    first.With("skills/demo-v2/SKILL.md", text("demo")),
		Good:   first.With("skills/demo-v2/SKILL.md", text("demo-v2")),
		Checks: []rules.Check{rules.Skills.All(checkDuplicateNames)},
	})
}

func checkDuplicateNames(p *rules.Pass, _ []*skill.Skill) {
	reported := map[*skill.Skill]bool{}
	for _, set := range sets.Of(p.Context, struct{}{}) {
		isUnloaded := func(i int) bool {
			// Most hosts drop a skill whose frontmatter is missing, and a broken one is reported as such.
			return !set.Skills[i].Frontmatter.Valid() || set.Kind == skillset.Root && isUnloadedInner(p.ScopeOf(set.Skills[i]), set.Skills[i], set.Paths[i])
		}
		owners := nameOwners(set, isUnloaded)
		for i, s := range set.Skills {
			owner := owners[s.Name()]
			if owner == i || reported[s] || isUnloaded(i) {
				continue
			}
			other := host.Candidate{Skill: set.Skills[owner], Path: set.Paths[owner]}
			this := host.Candidate{Skill: s, Path: set.Paths[i]}
			targets := p.ScopeOf(s).Targets
			if set.Kind == skillset.Root && allTellApart(p.ScopeOf(s), this, other.Skill) {
				continue
			}
			reported[s] = true
			hosts, effect := clashEffect(targets, this, other)
			diagnostic := diag.Diagnostic{
				File: this.File(), Span: s.SpanOf("name"), Targets: rules.TargetNames(hosts...),
				Message: fmt.Sprintf("%s is also named %s%s", p.Rel(path.Dir(other.Path)), words.Quote(s.Name()), effect),
				Related: []diag.Related{{File: other.File(), Span: other.Skill.SpanOf("name"), Message: "the other skill of this name"}},
			}
			isCopy := set.Kind == skillset.Folder && isAlternative(s) || set.Kind != skillset.Root && isMirror(s, other.Skill)
			if isCopy || set.IsCatalogue() && targets.Origin() != host.Chosen {
				diagnostic.Severity = diag.Info
			}
			p.Report(diagnostic)
		}
	}
}

// isAlternative recognises a template, a translation, and the edition for one host. Outside a
// root, no host sees such a skill beside its namesake.
func isAlternative(s *skill.Skill) bool {
	return fileref.IsTemplateSkill(s) || fileref.IsVariant(s) || fileref.IsNamedForItsRole(s)
}

// isMirror reports whether two skills are one kept in two places, so that it does
// not matter which a host loads.
func isMirror(a, b *skill.Skill) bool {
	if a.Folder != b.Folder {
		return false
	}
	first, err := source.Read(a.FS, a.File.Path, source.MaxDocumentBytes)
	if err != nil {
		return false
	}
	second, err := source.Read(b.FS, b.File.Path, source.MaxDocumentBytes)
	return err == nil && first.Text == second.Text
}

// nameOwners picks for each name the skill to leave alone: the first whose
// folder has that name, else the first. One that is loaded goes before both.
func nameOwners(set *skillset.Set, isUnloaded func(int) bool) map[string]int {
	owners := make(map[string]int, len(set.Skills))
	for i, s := range set.Skills {
		name := s.Name()
		earlier, taken := owners[name]
		if !taken || !isUnloaded(i) && (isUnloaded(earlier) || s.Folder == name && set.Skills[earlier].Folder != name) {
			owners[name] = i
		}
	}
	return owners
}

// isUnloadedInner reports whether a skill lies inside another, and every target
// that reads its root passes over it for that.
func isUnloadedInner(scope rules.Scope, s *skill.Skill, file string) bool {
	inRoot, reached := nesting.Reach(scope.Root, scope.Targets, s, file)
	return inRoot && !reached
}

// allTellApart reports whether each agent that reads a root gives two of its skills
// different names, since they come from different plugins.
func allTellApart(scope rules.Scope, a host.Candidate, b *skill.Skill) bool {
	apart := false
	for m := range scope.Targets.Each {
		if _, inRoot := m.Layout.Locate(a.Path, host.SceneOf(scope.Root, scope.Targets)); inRoot && m.IsAgent() {
			if apart = m.Layout.NamePrefix(a.Skill) != m.Layout.NamePrefix(b); !apart {
				break
			}
		}
	}
	return apart
}

// clashEffect says which of two skills each target keeps.
func clashEffect(targets host.Targets, this, other host.Candidate) (hosts []host.ID, effect string) {
	keepFirst, keepLast := "only this one", "only the other"
	if path.Dir(this.Path) > path.Dir(other.Path) {
		keepFirst, keepLast = keepLast, keepFirst
	}
	var effects []string
	for m := range targets.Each {
		kept := [...]string{host.FirstWins: keepFirst, host.LastFolderWins: keepLast, host.BothListed: "both", host.AnyWins: "either"}[m.Layout.Clash]
		if kept == "" || m.Evidence != host.Observed {
			continue
		}
		hosts = append(hosts, m.ID)
		if m.Layout.NamedByFolder {
			effects = append(effects, m.Title+" runs only one by that name")
		} else {
			effects = append(effects, m.Title+" loads "+kept)
		}
	}
	if len(effects) == 0 {
		return hosts, ""
	}
	return hosts, "; " + strings.Join(effects, ", ")
}

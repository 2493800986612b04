package placement

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	outer := rules.FileExample(".claude/skills/outer/SKILL.md", demo)
	rules.Register(&rules.Rule{
		ID: "skill-nested", Family: family, Severity: diag.Warning,
		Summary: "A skill lies inside another skill's folder.",
		Why: "Claude Code, Gemini CLI and OpenClaw never load the inner skill. Codex and OpenCode always do, even when it " +
			"is only an example or a template; for those, only that is reported. Outside a host's root this is info, since the skills may be installed one by one; " +
			"so is an inner skill that the outer one refers to, by its name or by a folder that holds it.",
		Help:   "move the inner skill beside the outer one; if it is only an example, give its file another name",
		Source: observed,
		Bad:    outer.With(".claude/skills/outer/demo/SKILL.md", demo),
		Good:   outer.With(".claude/skills/demo/SKILL.md", demo),
		Checks: []rules.Check{rules.Skills.Each(checkNested), rules.Skills.All(checkNestedForInstall)},
	})
}

// checkNested reports the hosts that pass over an inner skill or, for a sample
// that is meant to be passed over, those that do not.
func checkNested(p *rules.Pass, s *skill.Skill) {
	found, dropped := findDrop(p, s, host.Nested)
	if !dropped {
		return
	}
	outer := path.Dir(found.candidate.Parent())
	if !isSample(source.Rel(outer, path.Dir(found.candidate.Path))) {
		diagnostic := found.diagnostic(p.Targets)
		if isReadThrough(p.FS, found.candidate) {
			diagnostic.Severity = diag.Info
		}
		p.Report(diagnostic)
		return
	}
	var listing []host.ID
	for m := range p.Targets.Each {
		_, inRoot := m.Layout.Locate(found.candidate.Path, host.SceneOf(p.Root, p.Targets))
		if inRoot && m.Evidence == host.Observed && !slices.Contains(m.Layout.Drops, host.Nested) && m.Read(s).Loads() {
			listing = append(listing, m.ID)
		}
	}
	if len(listing) > 0 {
		p.Report(diag.Diagnostic{
			File: found.candidate.File(), Span: s.File.LineSpan(1), Targets: rules.TargetNames(listing...),
			Message: fmt.Sprintf("the sample lies inside the skill %q, and %s it as a skill of its own", path.Base(outer), host.Clause(listing, "lists", "list")),
		})
	}
}

// isReadThrough reports whether the outer skill names the inner one or a folder
// that holds it. The agent then reads it like any reference.
func isReadThrough(fsys source.FS, inner host.Candidate) bool {
	outer, err := source.Read(fsys, inner.Parent(), source.MaxDocumentBytes)
	if err != nil {
		return false
	}
	file := source.Rel(path.Dir(outer.Path), inner.Path)
	own := path.Dir(file)
	// A name of one word may be there by chance.
	if name := path.Base(own); strings.Contains(outer.Text, file) || strings.ContainsAny(name, "-_") && standsAlone(outer.Text, name) {
		return true
	}
	for folder := own; folder != "."; folder = path.Dir(folder) {
		// A bare "skills/" is as likely a host's root.
		if folder != "skills" && standsAlone(outer.Text, folder+"/") {
			return true
		}
	}
	return false
}

var nameBytes = textscan.WordBytesAnd("-_")

// standsAlone reports whether text has the name other than as part of a longer one.
func standsAlone(text, name string) bool {
	for at := range textscan.Each(text, name) {
		end := at + len(name)
		if (at == 0 || !nameBytes[text[at-1]]) && (end == len(text) || !nameBytes[text[end]]) {
			return true
		}
	}
	return false
}

// materialFolders hold what a skill shows, copies or is tested with.
var materialFolders = []string{"assets", "template", "templates", "example", "examples", "samples", "test", "tests", "testdata", "fixtures", "evals"}

// isSample goes by the folders from the outer skill down to the inner one.
func isSample(folders string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(folders), "/"), func(name string) bool { return slices.Contains(materialFolders, name) })
}

// checkNestedForInstall covers the inner skills that no target passes over
// where they are. It reports each outer skill's first one.
func checkNestedForInstall(p *rules.Pass, skills []*skill.Skill) {
	folders := make(map[string]*skill.Skill, len(skills))
	for _, s := range skills {
		folders[s.Dir] = s
	}
	reported := map[*skill.Skill]bool{}
	for _, s := range skills {
		outer := outerSkill(folders, s)
		if outer == nil || reported[outer] {
			continue
		}
		scope := p.ScopeOf(s)
		ignoring, listing, settled := nestingHosts(s, scope)
		if settled || outer.Dir == scope.Root || len(ignoring)+len(listing) == 0 {
			continue
		}
		reported[outer] = true
		effect := host.Clause(listing, "lists", "list") + " it as a skill of its own"
		if len(listing) == 0 {
			effect = host.Clause(ignoring, "does", "do") + " not load it"
		} else if len(ignoring) > 0 {
			effect += ", but " + host.Clause(ignoring, "does", "do") + " not"
		}
		p.Report(diag.Diagnostic{
			File: s.File, Span: s.File.LineSpan(1), Severity: diag.Info, Targets: rules.TargetNames(slices.Concat(listing, ignoring)...),
			Message: fmt.Sprintf("the skill lies inside the skill %q; once that is installed, %s", outer.Folder, effect),
			Related: []diag.Related{{File: outer.File, Span: outer.File.LineSpan(1), Message: "the outer skill"}},
		})
	}
}

func outerSkill(folders map[string]*skill.Skill, s *skill.Skill) *skill.Skill {
	for dir := range source.Upward(path.Dir(s.Dir)) {
		if outer := folders[dir]; outer != nil && outer != s {
			return outer
		}
	}
	return nil
}

// nestingHosts sorts the targets that were run by what they do with an inner
// skill. settled reports that its place has already decided for one of them.
func nestingHosts(s *skill.Skill, scope rules.Scope) (ignoring, listing []host.ID, settled bool) {
	for m := range scope.Targets.Each {
		if m.Evidence != host.Observed {
			continue
		}
		site, inRoot := m.Layout.Locate(s.File.Path, host.SceneOf(scope.Root, scope.Targets))
		drops := slices.Contains(m.Layout.Drops, host.Nested)
		if inRoot && (drops || (host.Candidate{Skill: s, Path: s.File.Path, Site: site}).Parent() == "") {
			return nil, nil, true
		}
		if drops {
			ignoring = append(ignoring, m.ID)
		} else {
			listing = append(listing, m.ID)
		}
	}
	return ignoring, listing, false
}

package placement

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID: "skill-loose-file", Family: family, Severity: diag.Error,
		Summary: "A Markdown file lies directly in a root, where it is no skill.",
		Why: "A skill is a folder with a `SKILL.md`. Hosts ignore any other file in a root without a message. " +
			"A file with no `name` or `description` may be notes that skills share, and is only info; so is one named in capitals, as a folder's own documents are, " +
			"and, unless you chose the targets, one whose folder the project's install script turns into skills.",
		Help:   "make a folder named after the skill and move the file into it as SKILL.md",
		Source: "https://agentskills.io/specification and https://code.claude.com/docs/en/debug-your-config",
		Bad:    rules.FileExample(".claude/skills/demo.md", demo),
		Good:   rules.FileExample(".claude/skills/demo/SKILL.md", demo),
		Checks: []rules.Check{looseFiles.Each(checkLooseFile)},
	})
}

// looseFiles are the Markdown files directly in a root or a plugin's skills/.
var looseFiles = &rules.Kind[*skill.Skill]{Kind: &loader.Kind{Name: "loose file", Match: mayBeLoose, Parse: parseLoose}, Shrink: (*skill.Skill).Head}

// aboutTheFolder are files that describe a folder, by their usual names.
var aboutTheFolder = [...]string{"readme", "agents", "claude", "gemini", "index", "changelog", "contributing", "license", "todo", "skill", "skills"}

func mayBeLoose(file string) bool {
	dir, name := path.Split(file)
	if !strings.HasSuffix(dir, "/skills/") && !strings.HasSuffix(dir, "/skill/") || !strings.EqualFold(path.Ext(name), ".md") {
		return false
	}
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	return stem != "" && stem[0] != '_' && !strings.Contains(stem, "template") && !slices.Contains(aboutTheFolder[:], stem)
}

func parseLoose(in loader.Input) loader.Document {
	if _, err := in.FS.Lstat(path.Join(path.Dir(in.Path), skill.FileName)); err == nil {
		return nil // the files beside a SKILL.md belong to it
	}
	for _, file := range append([]string{in.Path}, in.Aliases...) {
		if len(hostsSearching(in.FS, path.Dir(file), host.Scene{})) > 0 {
			return skill.Parse(in.File, skill.Place{RealDir: in.RealDir, Aliases: in.Aliases, FS: in.FS})
		}
	}
	return nil
}

// hostsSearching returns the hosts for which dir is a root or a plugin's skills/.
func hostsSearching(fsys source.FS, dir string, scene host.Scene) []host.ID {
	var hosts []host.ID
	for _, m := range host.All() {
		site, _ := m.Layout.Locate(dir+"/"+skill.FileName, scene)
		if site.Dir == dir || path.Base(dir) == "skills" && slices.ContainsFunc(m.Layout.Manifests, func(manifest string) bool {
			_, err := fsys.Stat(path.Join(path.Dir(dir), manifest))
			return err == nil
		}) {
			hosts = append(hosts, m.ID)
		}
	}
	return hosts
}

func checkLooseFile(p *rules.Pass, loose *skill.Skill) {
	for _, file := range loose.Paths() {
		hosts := slices.DeleteFunc(hostsSearching(p.FS, path.Dir(file), host.Scene{}), func(id host.ID) bool { return !p.Targets.Has(id) })
		if len(hosts) == 0 {
			continue
		}
		name := path.Base(file)
		stem := strings.TrimSuffix(name, path.Ext(name))
		diagnostic := diag.Diagnostic{
			Span: loose.File.LineSpan(1), Targets: rules.TargetNames(hosts...),
			Message: fmt.Sprintf("%s is a loose file, not a skill; %s not load it", name, host.Clause(hosts, "does", "do")),
			Help:    fmt.Sprintf("move it to %s/%s", stem, skill.FileName),
		}
		if !looksLikeSkill(loose) || textscan.IsCapitals(stem) || isInstallersSource(p, file) {
			diagnostic.Severity = diag.Info
		}
		p.Report(diagnostic)
		return
	}
}

// looksLikeSkill goes by the text, since the header need not be valid YAML.
func looksLikeSkill(s *skill.Skill) bool {
	header := s.File.Text[:s.Frontmatter.BodyStart]
	return strings.Contains(header, "\nname:") || strings.Contains(header, "\ndescription:")
}

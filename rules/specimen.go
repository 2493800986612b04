package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/testfolder"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// IsMaterial is a [Kind.Specimen]. It recognises test data, an archive, a host's or a program's own skills, and what
// skill-creator leaves in its workspace. A user who names such a folder, or the
// hosts, means it.
func IsMaterial[D loader.Document](c *Context, document D) bool {
	if c.Targets.Origin() == host.Chosen {
		return false
	}
	if isInOwnFormat(c, document.Source().Path) {
		return true
	}
	own := path.Dir(document.Source().Path)
	for dir := range source.Upward(own) {
		isPutAside := dir == own && isRetiredSkill(c.FS, dir) || dir != own && (places.SaysUnused(dir) || holdsStudies(c, dir) || holdsSkillsSamples(c.FS, dir))
		if isSnapshot(dir) || isKeptByATool(dir) || dir != own && holdsTestData(c.FS, dir) || isPutAside && !mayBeLoaded(c, dir) {
			return slices.ContainsFunc(c.Paths, func(named string) bool { return source.Within(named, path.Dir(dir)) })
		}
	}
	return false
}

// isKeptByATool recognises the folders that an agent fills with its own or fetched
// skills, and that people commit along with theirs.
func isKeptByATool(dir string) bool {
	return slices.ContainsFunc(toolFolders, func(folder string) bool { return strings.HasSuffix(dir, folder) })
}

var toolFolders = []string{"/.system", "/vendor_imports", "/plugins/cache", "/plugins-cache", "/plugins/marketplaces", "/.claude/worktrees", "/.local/skills", "/skills-cursor"}

func isSnapshot(dir string) bool {
	name := path.Base(dir)
	return (strings.HasPrefix(name, "iteration-") || strings.Contains(name, "snapshot")) && strings.HasSuffix(path.Dir(dir), "-workspace")
}

// holdsTestData wants more than one name, since "evals" may be a category of skills.
func holdsTestData(fsys source.FS, dir string) bool {
	if !testfolder.Is(path.Base(dir)) {
		return false
	}
	// A skill keeps its test data at its top, or beside its scripts.
	parent := path.Dir(dir)
	return testfolder.Is(path.Base(parent)) || places.Has(fsys, parent, skill.FileName) ||
		path.Base(parent) != "skills" && places.Has(fsys, path.Dir(parent), skill.FileName)
}

// mayBeLoaded reports whether dir lies in a host's root, ours or one like it, where a
// host may load the skills whatever the folder is called.
func mayBeLoaded(c *Context, dir string) bool {
	if _, below, isHidden := strings.Cut(strings.TrimPrefix(path.Dir(dir), c.Root)+"/", "/."); isHidden && textscan.ContainsAny(below, "/skills/", "/commands/", "/rules/") {
		return true
	}
	for m := range c.Targets.Each {
		if _, inRoot := m.Layout.Locate(dir+"/"+skill.FileName, host.SceneOf(c.Root, c.Targets)); inRoot {
			return true
		}
	}
	return false
}

// isRetiredSkill reads a skill's own folder, where a bare word such as "archive" is its subject.
func isRetiredSkill(fsys source.FS, dir string) bool {
	base := path.Base(dir)
	return base[0] == '_' && places.SaysUnused(dir) || textscan.InList(" upstream original ", base) && places.Has(fsys, path.Dir(dir), skill.FileName)
}

// holdsStudies recognises what a repository keeps to learn from, to teach or from a trial. In a skill,
// "references" is a part of it, and among skills or plugins it is a category.
func holdsStudies(c *Context, dir string) bool {
	parent := path.Dir(dir)
	name := strings.TrimSuffix(path.Base(dir), "-skills")
	return textscan.InList(" reference references external imported third-party third_party _extracted example examples sample samples benchmark benchmarks patches runs scratch ", name) && source.Within(c.Root, parent) &&
		!textscan.ContainsAny("/"+source.Rel(c.Root, parent)+"/", "/skills/", "/plugins/") && !places.Has(c.FS, parent, skill.FileName)
}

// holdsSkillsSamples recognises the folder in which a skill keeps the skills that it shows or copies out.
func holdsSkillsSamples(fsys source.FS, dir string) bool {
	return textscan.InList(" assets template templates example examples samples ", path.Base(dir)) && places.Has(fsys, path.Dir(dir), skill.FileName)
}

package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/testfolder"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

var (
	// asideFolders hold nothing that is in use, wherever they are.
	asideFolders = []string{"archive", "archived", "deprecated", "tests", "testdata", "fixtures", "test-fixtures", "snapshots", "plugin-template", "upstream"}
	// retiredFolders need a leading "_" or ".", since "legacy" may be a category of skills.
	retiredFolders = []string{"legacy", "old", "retired", "obsolete", "backup", "backups", "disabled", "trash", "evals"}
)

// IsMaterial is a [Kind.Specimen]. It recognises test data, an archive, a host's own skills, and what
// skill-creator leaves in its workspace. A user who names such a folder, or the
// hosts, means it.
func IsMaterial[D loader.Document](c *Context, document D) bool {
	if c.Targets.Origin() == host.Chosen {
		return false
	}
	own := path.Dir(document.Source().Path)
	for dir := range source.Upward(own) {
		// Codex fills ".system" with its own skills, and people commit it with theirs.
		if isSnapshot(dir) || path.Base(dir) == ".system" || dir != own && (holdsTestData(c.FS, dir) || isPutAside(c, dir)) {
			return slices.ContainsFunc(c.Paths, func(named string) bool { return source.Within(named, path.Dir(dir)) })
		}
	}
	return false
}

func isSnapshot(dir string) bool {
	name := path.Base(dir)
	return (strings.HasPrefix(name, "iteration-") || strings.Contains(name, "snapshot")) && strings.HasSuffix(path.Dir(dir), "-workspace")
}

// holdsTestData wants more than one name, since "evals" may be a category of skills.
func holdsTestData(fsys source.FS, dir string) bool {
	if !testfolder.Is(path.Base(dir)) {
		return false
	}
	parent := path.Dir(dir)
	if testfolder.Is(path.Base(parent)) {
		return true
	}
	_, err := fsys.Lstat(parent + "/" + skill.FileName)
	return err == nil
}

// isPutAside leaves out what lies in a host's root or another dot folder, where a
// host may load the skills all the same.
func isPutAside(c *Context, dir string) bool {
	base := path.Base(dir)
	name := strings.Trim(base, "_.")
	isAside := slices.Contains(asideFolders, name) || strings.HasSuffix(name, "-snapshots") || strings.HasPrefix(name, "fixtures-")
	isAside = isAside || name != base && (slices.Contains(retiredFolders, name) || strings.HasSuffix(name, "backups"))
	if !isAside || strings.Contains(strings.TrimPrefix(path.Dir(dir), c.Root), "/.") {
		return false
	}
	for m := range c.Targets.Each {
		if _, inRoot := m.Layout.Locate(dir+"/"+skill.FileName, host.SceneOf(c.Root, c.Targets)); inRoot {
			return false
		}
	}
	return true
}

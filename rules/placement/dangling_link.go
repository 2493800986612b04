package placement

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	link := rules.ExampleFile{Path: ".claude/skills/demo", LinkTo: "../../skills/demo"}
	rules.Register(&rules.Rule{
		ID: "skill-link-dangling", Family: family, Severity: diag.Error,
		Summary: "A link to a skill leads nowhere.",
		Why: "The skill was moved, renamed or never committed. Hosts pass over the link, so the skill is simply absent. " +
			"A link into a `node_modules` that is yet to be installed, or a submodule yet to be fetched, is info. So is a link out of a plain folder of a repository with no licence and no " +
			"plugin manifest, which is mostly a backup of a machine where the link works.",
		Help:   "point the link at the skill's present place, or remove it",
		Source: observed,
		Bad:    rules.FileExample("skills/renamed/SKILL.md", demo).WithFile(link),
		Good:   rules.SkillExample(demo).WithFile(link),
		Checks: []rules.Check{rules.Unreadables.Each(checkDanglingLink)},
	})
}

func checkDanglingLink(p *rules.Pass, failure *loader.Unreadable) {
	if !errors.Is(failure.Err, loader.ErrDanglingLink) {
		return
	}
	link := failure.File.Path
	isRoot := func(dir string) bool { return len(hostsSearching(p.FS, dir, host.Scene{})) > 0 }
	var d diag.Diagnostic
	switch parent := path.Dir(link); {
	case failure.Kind != nil || path.Ext(link) == ".md":
		return // file-unreadable reports a link to a document
	case isRoot(link):
		d.Message = "the folder of skills is a symbolic link that leads nowhere; no host finds a skill in it"
	case path.Base(parent) == "skills" || isRoot(parent):
		d.Message = "the skill's folder is a symbolic link that leads nowhere; no host loads the skill"
	default:
		return
	}
	switch missing := firstMissing(p.FS, link); {
	case path.Base(missing) == "node_modules":
		d.Severity, d.Help = diag.Info, "install the project's packages"
	case missing != "" && hostcheck.IsInAbsentSubmodule(p, missing):
		d.Severity, d.Help = diag.Info, "fetch the repository's submodules"
	case missing != "" && !source.Within(p.Root, missing) && hostcheck.IsPersonal(p, path.Dir(link)):
		d.Severity = diag.Info
	}
	p.Report(d)
}

// firstMissing returns the first thing on a link's way that is not there.
func firstMissing(fsys source.FS, link string) string {
	var missing *fs.PathError
	if _, err := fsys.RealPath(link); !errors.As(err, &missing) {
		return ""
	}
	return filepath.ToSlash(missing.Path)
}

package placement

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"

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
			"A link into a `node_modules` that is yet to be installed is info.",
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
	if awaitsInstall(p.FS, link) {
		d.Severity, d.Help = diag.Info, "install the project's packages"
	}
	p.Report(d)
}

// awaitsInstall reports whether the first thing missing on a link's way is node_modules.
func awaitsInstall(fsys source.FS, link string) bool {
	var missing *fs.PathError
	_, err := fsys.RealPath(link)
	return errors.As(err, &missing) && filepath.Base(missing.Path) == "node_modules"
}

package placement

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// isInstallersSource recognises the files that an install script takes as "skills/*.md" and saves as SKILL.md.
func isInstallersSource(p *rules.Pass, file string) bool {
	return p.Targets.Origin() != host.Chosen && installerTakes(p, source.Rel(p.Root, path.Dir(file))+"/*.md")
}

// isRenamedOnInstall recognises a "skill.md", outside the hosts' roots, that an install script saves as SKILL.md.
func isRenamedOnInstall(p *rules.Pass, s *skill.Skill) bool {
	return s.Dir != p.Root && hostcheck.MayBeForOthers(p, s) && installerTakes(p, path.Base(s.File.Path))
}

func installerTakes(p *rules.Pass, sources string) bool {
	return slices.ContainsFunc(installers.Of(p.Context, p.Root), func(script string) bool { return strings.Contains(script, sources) })
}

// installers holds the scripts that write a SKILL.md, without the quotes that may split a path.
var installers = rules.NewRunFact(func(env *rules.Env, root string) (scripts []string) {
	for _, script := range places.BuildScripts(env.FS, root) {
		if script = strings.ReplaceAll(script, `"`, ""); strings.Contains(script, "/"+skill.FileName) {
			scripts = append(scripts, script)
		}
	}
	return scripts
})

package hostcheck

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// IsPersonal reports whether a folder is in a repository that offers it to nobody: it is
// in no host's folder, where a team would load it, and no licence or plugin manifest lies in or
// above it. Such a repository is a backup of one person's setup, where that machine's paths work.
func IsPersonal(p *rules.Pass, dir string) bool {
	inHostFolder := p.Targets.Origin() == host.Named && strings.Contains("/"+source.Rel(p.Root, dir), "/.")
	if p.Targets.Origin() == host.Chosen || inHostFolder || !places.Has(p.FS, p.Root, ".git") {
		return false
	}
	for above := range places.UpTo(p.Root, dir) {
		if offers.Of(p.Context, above) {
			return false
		}
	}
	return true
}

var offers = rules.NewRunFact(func(env *rules.Env, dir string) bool {
	entries, _ := env.FS.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		return textscan.HasAnyPrefix(name, "license", "licence", "copying") || name[0] == '.' && strings.HasSuffix(name, "-plugin")
	})
})

// SparesPlugin reports whether the skill is a plugin's, and only the specification
// objects. A plugin goes whole to the host that it names, so nobody else reads it.
func (h *Harm) SparesPlugin(p *rules.Pass, s *skill.Skill) bool {
	return h.SparesHost(p) && !InSomeRoot(p, s)
}

// SparesHost reports whether the place names a host, and only the specification objects.
func (h *Harm) SparesHost(p *rules.Pass) bool {
	return h.IsOnly(host.Spec) && p.Targets.Origin() == host.Named
}

// MayBeForOthers reports whether nothing but a guess or a manifest ties the skill to the targets.
// Collections and plugins serve many agents, so a key that does nothing on one is often meant.
func MayBeForOthers(p *rules.Pass, s *skill.Skill) bool {
	return p.Targets.Origin() != host.Chosen && !InSomeRoot(p, s)
}

// InSomeRoot reports whether a target searches the place where the skill lies.
func InSomeRoot(p *rules.Pass, s *skill.Skill) bool {
	return slices.ContainsFunc(Models(p), func(m *host.Model) bool {
		_, inRoot := m.Layout.Locate(s.File.Path, host.SceneOf(p.Root, p.Targets))
		return inRoot
	})
}

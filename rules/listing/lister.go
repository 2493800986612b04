package listing

import (
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/hostconfig"
	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// Listings hold paths. These stand in for the machine's, so that a laptop and
// CI agree.
const (
	typicalHome    = "/home/user"
	typicalProject = typicalHome + "/project"
)

// lister predicts the listings of a run's sets.
type lister struct {
	*rules.Context
	roots map[string]*skillset.Set
	// plugins holds the sets of each plugin, one for each host's manifest.
	plugins map[place][]*skillset.Set
}

func newLister(c *rules.Context, all []*skillset.Set) lister {
	l := lister{Context: c, roots: map[string]*skillset.Set{}, plugins: map[place][]*skillset.Set{}}
	for _, set := range all {
		switch set.Kind {
		case skillset.Root:
			l.roots[set.Dir] = set
		case skillset.Plugin:
			l.plugins[placeOf(set)] = append(l.plugins[placeOf(set)], set)
		}
	}
	return l
}

func (l lister) overflowOf(m *host.Model, set *skillset.Set) (overflow, bool) {
	if !m.HasListing() || set.Kind == skillset.Plugin && set.Host != m.ID && !l.isChosenFor(m, set) {
		return overflow{}, false
	}
	scope := l.ScopeOf(set.Skills[0])
	candidates, base := l.candidates(m, set, scope.Root)
	if len(candidates) == 0 {
		return overflow{}, false
	}
	listed := offered{model: m}
	if set.Kind == skillset.Plugin {
		listed.prefix = set.Name + ":"
	}
	listed.take(m.Load(candidates))
	var limits host.Limits
	var commands []skillset.Command
	if m.Layout.Commands != "" {
		// Broken settings are ignored here, as the host ignores them.
		limits, _ = hostconfig.Claude(l.FS, "", path.Join(base, ".claude/settings.json"))
		limits = hostconfig.Honoured(limits)
		if set.Kind == skillset.Root {
			commands = skillset.Commands(l.FS, path.Join(base, m.Layout.Commands))
		}
	}
	limits.ContextTokens, limits.Home = scope.Settings.ContextTokens, typicalHome
	listing := m.List(skillset.WithCommands(listed.entries, commands), limits)
	// Hiding a skill from Codex takes a second file, read only when it matters.
	if m.ID == host.Codex && len(listing.Starved()) > 0 && listed.dropHiddenFromCodex() {
		listing = m.List(listed.entries, limits)
	}
	if len(listed.entries) == 0 || len(listing.Starved()) == 0 {
		return overflow{}, false
	}
	return listed.summarise(listing), true
}

// isChosenFor reports whether the user asks about a host for which the plugin
// has no manifest of its own.
func (l lister) isChosenFor(m *host.Model, set *skillset.Set) bool {
	variants := l.plugins[placeOf(set)]
	return l.ScopeOf(set.Skills[0]).Targets.Origin() == host.Chosen && variants[0] == set &&
		!slices.ContainsFunc(variants, func(variant *skillset.Set) bool { return variant.Host == m.ID })
}

// candidates returns the skills that m lists with set, and the folder whose
// settings apply. A host lists a project's roots together, so they count once,
// with the first of them.
func (l lister) candidates(m *host.Model, set *skillset.Set, projectRoot string) (candidates []host.Candidate, base string) {
	scene := host.Scene{ProjectRoot: projectRoot}
	site, isRoot := m.Layout.Locate(set.Paths[0], scene)
	if !isRoot {
		if set.Kind == skillset.Root && l.ScopeOf(set.Skills[0]).Targets.Origin() != host.Chosen {
			return nil, ""
		}
		return assumeInstalled(set), projectRoot
	}
	var met []*skillset.Set
	for _, root := range m.Layout.Roots {
		other := l.roots[path.Join(site.Base, root.Path)]
		if other == nil || slices.Contains(met, other) {
			continue
		}
		if met = append(met, other); met[0] != set {
			return nil, ""
		}
		candidates = slices.Grow(candidates, len(other.Skills))
		for i, s := range other.Skills {
			at, _ := m.Layout.Locate(other.Paths[i], scene)
			if c := (host.Candidate{Skill: s, Path: other.Paths[i], Site: at}); !c.IsManaged() {
				candidates = append(candidates, c)
			}
		}
	}
	return candidates, site.Base
}

func assumeInstalled(set *skillset.Set) []host.Candidate {
	candidates := make([]host.Candidate, len(set.Skills))
	for i, s := range set.Skills {
		site := host.Site{Root: host.Root{Scope: host.Project, Path: "skills"}, Dir: path.Dir(path.Dir(set.Paths[i])), Assumed: true}
		candidates[i] = host.Candidate{Skill: s, Path: set.Paths[i], Site: site}
	}
	return candidates
}

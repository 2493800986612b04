// Package skillset groups skills into the sets that a host lists together.
// Only within a set do skills compete for a budget, a name or a request: a
// translation or another tool's mirror of a skill lies in another set.
package skillset

import (
	"path"
	"slices"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

// Kind says what holds a set together.
type Kind uint8

// The kinds of set.
const (
	// Root is a folder that a host searches, such as .claude/skills.
	Root Kind = iota
	// Plugin is the skills that one plugin ships.
	Plugin
	// Folder is any other folder of skills, often a catalogue to pick from.
	Folder
)

// Set is skills that are listed together.
type Set struct {
	Kind Kind
	// Dir is the root, the plugin's folder or the plain folder.
	Dir string
	// Name is a plugin's name, and Host the host whose manifest declares it.
	Name string
	Host host.ID
	// Skills are in the order given to [Group], and Paths holds the path by
	// which each is in the set.
	Skills []*skill.Skill
	Paths  []string
}

type setKey struct {
	kind      Kind
	dir, name string
	host      host.ID
}

type grouping struct {
	sets      []*Set
	positions map[setKey]*Set
	// wanted holds the plain folders with a skill that is in no other set.
	wanted map[string]bool
}

// Group returns every set, roots first. Through links, or with manifests for
// several hosts, a skill can be in more than one.
func Group(skills []*skill.Skill) []*Set {
	g := grouping{positions: map[setKey]*Set{}, wanted: map[string]bool{}}
	models, plugins := host.All(), NewPlugins()
	for _, s := range skills {
		if path.Base(s.File.Path) != skill.FileName {
			continue
		}
		placed := false
		for _, file := range s.Paths() {
			placed = g.place(s, file, models, plugins) || placed
		}
		if !placed {
			g.wanted[path.Dir(s.Dir)] = true
		}
	}
	sets := slices.DeleteFunc(g.sets, func(set *Set) bool { return set.Kind == Folder && !g.wanted[set.Dir] })
	slices.SortStableFunc(sets, func(a, b *Set) int { return int(a.Kind) - int(b.Kind) })
	return sets
}

// place adds one path of s, and reports whether a root or a plugin took it.
func (g *grouping) place(s *skill.Skill, file string, models []*host.Model, plugins *Plugins) bool {
	root := ""
	for _, m := range models {
		if site, ok := m.Layout.Locate(file, host.Scene{}); ok && len(site.Dir) > len(root) {
			root = site.Dir
		}
	}
	if root != "" {
		g.add(setKey{kind: Root, dir: root}, s, file)
		return true
	}
	shipping := plugins.Shipping(s.FS, file)
	for _, p := range shipping {
		g.add(setKey{kind: Plugin, dir: p.Dir, name: p.Name, host: p.Host}, s, file)
	}
	g.add(setKey{kind: Folder, dir: path.Dir(path.Dir(file))}, s, file)
	return len(shipping) > 0
}

func (g *grouping) add(key setKey, s *skill.Skill, file string) {
	set := g.positions[key]
	if set == nil {
		set = &Set{Kind: key.kind, Dir: key.dir, Name: key.name, Host: key.host}
		g.positions[key] = set
		g.sets = append(g.sets, set)
	}
	if len(set.Skills) == 0 || set.Skills[len(set.Skills)-1] != s {
		set.Skills, set.Paths = append(set.Skills, s), append(set.Paths, file)
	}
}

// Distinct returns the sets in which to compare skills with each other: those
// of [Group] with two skills or more, less any that a larger one contains.
func Distinct(skills []*skill.Skill) []*Set {
	sets := Group(skills)
	slices.SortStableFunc(sets, func(a, b *Set) int { return len(b.Skills) - len(a.Skills) })
	first := make(map[*skill.Skill]*Set, len(skills))
	return slices.DeleteFunc(sets, func(set *Set) bool {
		larger := first[set.Skills[0]]
		if len(set.Skills) < 2 || larger != nil && !slices.ContainsFunc(set.Skills, func(s *skill.Skill) bool { return first[s] != larger }) {
			return true
		}
		for _, s := range set.Skills {
			if first[s] == nil {
				first[s] = set
			}
		}
		return false
	})
}

// maxInstalledWhole is about the most skills that any host lists in full.
const maxInstalledWhole = 200

// IsCatalogue reports whether the set is a plain folder too large to be installed whole.
func (s *Set) IsCatalogue() bool { return s.Kind == Folder && len(s.Skills) > maxInstalledWhole }

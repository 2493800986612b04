package installed

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// Named returns every skill that a host or a folder calls name, the copy in
// use first. Letter case counts only when it tells skills apart.
func (inv *Inventory) Named(name string) []*Skill {
	for _, equal := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		var found []*Skill
		for _, s := range inv.Skills {
			if slices.ContainsFunc(s.names(), func(other string) bool { return equal(name, other) }) {
				found = append(found, s)
			}
		}
		if len(found) > 0 {
			slices.SortStableFunc(found, func(a, b *Skill) int { return a.Main().Status.disuse() - b.Main().Status.disuse() })
			return found
		}
	}
	return nil
}

func (s *Skill) names() []string {
	names := []string{s.Name()}
	for _, sighting := range s.Sightings {
		names = append(names, sighting.Name, path.Base(path.Dir(sighting.Path)))
	}
	return names
}

// Find returns the first of [Inventory.Named]. Its error names a loose file,
// suggests a near name, or says where it looked.
func (inv *Inventory) Find(name string) (*Skill, error) {
	if found := inv.Named(name); len(found) > 0 {
		return found[0], nil
	}
	for _, dir := range inv.Searched {
		loose := path.Join(dir, name+".md")
		if _, err := inv.query.FS.Stat(loose); err == nil && path.Dir(loose) == dir {
			return nil, fmt.Errorf("%s is a loose file, which no host loads; move it to %s", inv.Short(loose), inv.Short(path.Join(dir, name, host.SkillFile)))
		}
	}
	names := make([]string, len(inv.Skills))
	for i, s := range inv.Skills {
		names[i] = s.Main().Name
	}
	if near := nearNames(name, slices.Compact(names)); len(near) > 0 {
		for i := range near {
			near[i] = words.Quote(near[i])
		}
		return nil, fmt.Errorf("no installed skill is named %q; did you mean %s?", name, words.Or(near))
	}
	return nil, fmt.Errorf("no installed skill is named %q; searched %s", name, inv.searchedText())
}

const maxNearNames = 3

func nearNames(name string, names []string) []string {
	var near []string
	if nearest, ok := suggest.Nearest(name, names); ok {
		near = append(near, nearest)
	}
	for _, other := range names {
		if len(near) < maxNearNames && len(name) > 2 && strings.Contains(other, strings.ToLower(name)) && !slices.Contains(near, other) {
			near = append(near, other)
		}
	}
	return near
}

// EmptyMessage says that nothing was found, and where.
func (inv *Inventory) EmptyMessage() string { return "no skills found; " + inv.SearchedMessage() }

// SearchedMessage says where skills were looked for.
func (inv *Inventory) SearchedMessage() string { return "searched " + inv.searchedText() }

func (inv *Inventory) searchedText() string {
	if len(inv.query.Paths) > 0 {
		return strings.Join(inv.Searched, ", ")
	}
	roots := make([]string, len(inv.Searched))
	for i, dir := range inv.Searched {
		roots[i] = inv.Short(dir)
	}
	return fmt.Sprintf("%s (home is %s, the project is %s)", strings.Join(roots, ", "), inv.query.Home, inv.query.Project)
}

// Short names a path for a person: from the project, or else from "~".
func (inv *Inventory) Short(file string) string {
	inProject, inHome := source.Within(inv.query.Project, file), source.Within(inv.query.Home, file)
	switch {
	case inProject && (!inHome || len(inv.query.Project) > len(inv.query.Home)):
		return source.Rel(inv.query.Project, file)
	case inHome:
		return "~/" + source.Rel(inv.query.Home, file)
	default:
		return file
	}
}

// Warnings returns one line for each thing that could not be read, and the notes.
func (inv *Inventory) Warnings() []string {
	var lines []string
	for _, failure := range inv.Unreadable {
		lines = append(lines, fmt.Sprintf("%s: %v", failure.File.Path, failure.Err))
	}
	return append(lines, inv.Notes...)
}

// UnreadableRoot reports whether a whole root exists but could not be searched.
func (inv *Inventory) UnreadableRoot() bool {
	return slices.ContainsFunc(inv.Unreadable, func(failure *loader.Unreadable) bool {
		return slices.Contains(inv.Searched, failure.File.Path) && !errors.Is(failure.Err, loader.ErrDanglingLink)
	})
}

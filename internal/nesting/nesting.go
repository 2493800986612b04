// Package nesting tells whether a host finds a skill that lies inside another.
package nesting

import (
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

// Reach reports whether an observed target reads a root that holds file, a path of s,
// and whether one of those does not pass over it for lying inside another skill.
func Reach(root string, targets host.Targets, s *skill.Skill, file string) (inRoot, reached bool) {
	scene := host.SceneOf(root, targets)
	for m := range targets.Each {
		if site, found := m.Layout.Locate(file, scene); found && m.Evidence == host.Observed {
			inner := host.Candidate{Skill: s, Path: file, Site: site}
			if !slices.Contains(m.Layout.Drops, host.Nested) || inner.Parent() == "" {
				return true, true
			}
			inRoot = true
		}
	}
	return inRoot, false
}

// IsUnloadedPart reports whether the skill lies inside another, and no target loads
// it from there. A SKILL.md at the top of a project, or in or above "skills", is an index, and has no parts.
func IsUnloadedPart(root string, targets host.Targets, s *skill.Skill) bool {
	for dir := range places.UpTo(root, path.Dir(s.Dir)) {
		if dir == root || path.Base(dir) == "skills" {
			break
		}
		if places.Has(s.FS, dir, skill.FileName) {
			_, reached := Reach(root, targets, s, s.File.Path)
			return !reached
		}
	}
	return false
}

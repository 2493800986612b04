package hostcheck

import (
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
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

// ExcusesPart reports whether the skill is only a page of another, and the user
// neither named it nor chose the targets.
func ExcusesPart(p *rules.Pass, s *skill.Skill) bool {
	return p.Targets.Origin() != host.Chosen && !slices.Contains(p.Paths, s.Dir) && isUnloadedPart(p, s)
}

// isUnloadedPart reports whether the skill lies inside another, and no target loads
// it from there. A SKILL.md at the top of a project, or in or above "skills", is an index, and has no parts.
func isUnloadedPart(p *rules.Pass, s *skill.Skill) bool {
	for dir := range places.UpTo(p.Root, path.Dir(s.Dir)) {
		if dir == p.Root || path.Base(dir) == "skills" {
			break
		}
		if places.Has(s.FS, dir, skill.FileName) {
			_, reached := Reach(p.Root, p.Targets, s, s.File.Path)
			return !reached
		}
	}
	return false
}

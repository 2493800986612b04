package hostcheck

import (
	"slices"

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

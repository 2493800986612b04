package rules

import (
	"io/fs"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/readme"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

const ownFileName = "skill.md"

// isInOwnFormat recognises the "skill.md" of a program that loads its skills itself, as a
// Rasa assistant does: the project is a program, names no host, and has that name throughout.
func isInOwnFormat(c *Context, file string) bool {
	return path.Base(file) == ownFileName && c.Targets.Origin() == host.Guessed &&
		!slices.Contains(c.Paths, path.Dir(file)) && loadsOwnSkills.Of(c, c.Root)
}

// minOwnSkills tells a format from a slip that was copied once.
const minOwnSkills = 3

var loadsOwnSkills = NewRunFact(func(env *Env, root string) bool {
	if named, found := readme.Hosts(env.FS, root); !found || len(named) > 0 || !places.IsPackage(env.FS, root) {
		return false
	}
	folders, _ := env.FS.ReadDir(root + "/skills")
	own := 0
	for _, folder := range folders {
		// Only a listing shows the case of a name on every disk.
		entries, _ := env.FS.ReadDir(root + "/skills/" + folder.Name())
		holds := func(name string) bool {
			return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
		}
		if holds(skill.FileName) {
			return false
		}
		if holds(ownFileName) {
			own++
		}
	}
	return own >= minOwnSkills
})

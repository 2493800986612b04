package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// isSpecimenSkill is the [Kind.Specimen] of skills.
func isSpecimenSkill(c *Context, s *skill.Skill) bool { return IsMaterial(c, s) || isUnoffered(c, s) }

// isUnoffered recognises a skill in a side folder, whatever its name, of a repository that offers its skills
// in "skills/". The installer "npx skills" searches such folders only if the usual places are empty.
func isUnoffered(c *Context, s *skill.Skill) bool {
	if c.Targets.Origin() != host.Guessed || len(s.Aliases) > 0 || !slices.Contains(c.Paths, c.Root) {
		return false
	}
	place := source.Rel(c.Root, s.Dir)
	top, below, isDeep := strings.Cut(place, "/")
	return isDeep && !mayOfferSkills(top, below) && offersSkills.Of(c, c.Root) && !places.Has(c.FS, c.Root+"/"+top, skill.FileName) &&
		!strings.Contains(textOf.Of(c, c.Root+"/README.md"), place)
}

// mayOfferSkills recognises an agent's folder, a second collection, an edition such as "kiro/skills", and the sources of packages.
func mayOfferSkills(top, below string) bool {
	return top[0] == '.' || strings.Contains(strings.ToLower(top), "skill") || strings.HasPrefix(below, "skills/") ||
		textscan.InList(" src packages plugins extensions apps ", top)
}

// minOffered tells a repository's collection from the odd skill that serves its upkeep.
const minOffered = 3

var offersSkills = NewRunFact(func(env *Env, root string) bool {
	if !places.Has(env.FS, root, ".git") {
		return false
	}
	folders, _ := env.FS.ReadDir(root + "/skills")
	offered := 0
	for i := 0; i < len(folders) && offered < minOffered; i++ {
		if places.Has(env.FS, path.Join(root, "skills", folders[i].Name()), skill.FileName) {
			offered++
		}
	}
	return offered == minOffered
})

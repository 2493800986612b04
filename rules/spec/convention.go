package spec

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// nameIsMeant reports whether a name that breaks the specification serves its author as
// it is: the skill is a plugin's or an OpenClaw collection's and that host does not mind, or a program that is none of
// the hosts knows the skill by its id or slug and shows the name as a title.
func nameIsMeant(p *rules.Pass, s *skill.Skill, harm *hostcheck.Harm) bool {
	return isKnownByID(p, s) || harm.SparesPlugin(p, s) || harm.SparesCollection(p)
}

// isDocumentTemplate recognises "templates/skill.md", the form for a kind of document called "skill".
func isDocumentTemplate(p *rules.Pass, s *skill.Skill) bool {
	return path.Base(s.File.Path) != skill.FileName && hostcheck.ExcusesTemplate(p, s)
}

// isKnownByID recognises the header of another program, which has the folder's name under a key of its own.
func isKnownByID(p *rules.Pass, s *skill.Skill) bool {
	namesFolder := func(key string) bool { return path.Base(s.Get(key).Scalar()) == s.Folder }
	return slices.ContainsFunc([]string{"id", "skill_id", "slug"}, namesFolder) && hostcheck.MayBeForOthers(p, s)
}

// folderIsShorthand recognises "seo-audit" in "seo/audit" or "acme/acme-seo-audit": in a
// tree of categories, which no host reads as it is, a folder is a label and not the name.
func folderIsShorthand(p *rules.Pass, s *skill.Skill) bool {
	parent := path.Dir(s.Dir)
	if parent == p.Root || path.Base(parent) == "skills" || !source.Within(p.Root, parent) {
		return false
	}
	split := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return r == '-' || r == '_' })
	}
	few, many := split(s.Name()), split(s.Folder)
	if len(few) > len(many) {
		few, many = many, few
	}
	return len(few) < len(many) && len(s.Name()) < maxWordedName && !slices.ContainsFunc(few, func(word string) bool { return !slices.Contains(many, word) })
}

// isInPackageSource recognises a skill in the "src" of a package, whose code installs it in a folder of its choice.
func isInPackageSource(p *rules.Pass, s *skill.Skill) bool {
	inSource := false
	for dir := range places.UpTo(p.Root, path.Dir(s.Dir)) {
		if inSource && places.IsPackage(s.FS, dir) {
			return true
		}
		inSource = inSource || path.Base(dir) == "src"
	}
	return false
}

// maxWordedName bounds the comparison of each word with each.
const maxWordedName = 200

// neighboursDifferToo reports whether this skill and those next to it have well-formed names of their own.
func neighboursDifferToo(p *rules.Pass, s *skill.Skill) bool {
	return isOwnName(s.Name(), s.Folder) && ownNames.IsShared(p, s)
}

var ownNames = hostcheck.NewHabit(func(s *skill.Skill) bool {
	return isOwnName(s.Get("name").Scalar(), s.Folder)
})

// followsHouseStyle recognises a collection that names its skills and their folders in snake_case
// or in CamelCase. Every host that we ran loads those, and to rename one breaks each mention of it.
func followsHouseStyle(p *rules.Pass, s *skill.Skill) bool {
	return hostcheck.MayBeForOthers(p, s) && (isSnakeCase(s) && snakeCase.IsShared(p, s) || isCamelCase(s) && camelCase.IsShared(p, s))
}

var snakeCase, camelCase = hostcheck.NewHabit(isSnakeCase), hostcheck.NewHabit(isCamelCase)

func isSnakeCase(s *skill.Skill) bool {
	return s.Get("name").Scalar() == s.Folder && !strings.Contains(s.Folder, "-") && strings.Contains(s.Folder, "_") &&
		host.Slug(s.Folder) == strings.ReplaceAll(s.Folder, "_", "-")
}

func isCamelCase(s *skill.Skill) bool {
	lower := strings.ToLower(s.Folder)
	return s.Get("name").Scalar() == s.Folder && lower != s.Folder && !strings.Contains(lower, "-") && host.Slug(lower) == lower
}

var noNames = hostcheck.NewHabit(func(s *skill.Skill) bool {
	return s.Get("name") == nil && s.Get("description") != nil
})

func isOwnName(name, folder string) bool {
	// A name that is wholly in another script leaves an empty slug.
	slug := host.Slug(name)
	return name != "" && name != folder && (slug == name || slug == "" && strings.IndexFunc(name, unicode.IsLetter) == 0)
}

package hostcheck

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

const (
	// minSharing tells a convention from one skill and its copy.
	minSharing = 3
	// reach is how many folders on each side are looked at; a family sorts together.
	reach = 4
)

// Habit is a trait of the frontmatter that is taken as meant when neighbouring skills share it.
type Habit struct{ shownBy *rules.Fact[string, bool] }

// NewHabit returns the habit of the skills for which shows is true.
func NewHabit(shows func(*skill.Skill) bool) Habit {
	return Habit{rules.NewRunFact(func(env *rules.Env, dir string) bool {
		file, err := source.Read(env.FS, dir+"/"+skill.FileName, source.MaxDocumentBytes)
		return err == nil && shows(skill.Parse(file, skill.Place{FS: env.FS}))
	})}
}

// IsShared reports whether enough folders next to s, which has the trait, have it too. They are
// read from the disk, so that linting one file gives what linting its folder does.
func (h Habit) IsShared(p *rules.Pass, s *skill.Skill) bool {
	parent := path.Dir(s.Dir)
	folders := entriesOf.Of(p.Context, parent)
	at, _ := slices.BinarySearchFunc(folders, s.Folder, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
	sharing := 1
	for _, folder := range folders[max(0, at-reach):min(len(folders), at+reach+1)] {
		if folder.Name() != s.Folder && h.shownBy.Of(p.Context, parent+"/"+folder.Name()) {
			sharing++
		}
	}
	return sharing >= minSharing
}

// entriesOf is empty for a folder that cannot be read, which shows no convention.
var entriesOf = rules.NewRunFact(func(env *rules.Env, dir string) []fs.DirEntry {
	entries, _ := env.FS.ReadDir(dir)
	return entries
})

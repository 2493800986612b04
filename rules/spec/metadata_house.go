package spec

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
)

const (
	// minHouseSkills tells a convention from one skill and its copy.
	minHouseSkills = 3
	// reach is how many folders on each side are looked at; a family sorts together.
	reach = 4
)

// isHouseBlock reports whether the skills next to this one have the same block,
// which a program of theirs then reads. They are read from the disk, so that
// linting one file gives what linting its folder does.
func isHouseBlock(p *rules.Pass, s *skill.Skill, entry tree.Field) bool {
	if entry.Value.Kind != tree.Map {
		return false
	}
	parent := path.Dir(s.Dir)
	folders := entriesOf.Of(p.Context, parent)
	at, _ := slices.BinarySearchFunc(folders, s.Folder, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
	sharing := 1
	for _, folder := range folders[max(0, at-reach):min(len(folders), at+reach+1)] {
		if folder.Name() != s.Folder && hasBlock(p.FS, parent+"/"+folder.Name(), entry.Key) {
			if sharing++; sharing == minHouseSkills {
				return true
			}
		}
	}
	return false
}

// entriesOf is empty for a folder that cannot be read, which shows no convention.
var entriesOf = rules.NewRunFact(func(env *rules.Env, dir string) []fs.DirEntry {
	entries, _ := env.FS.ReadDir(dir)
	return entries
})

func hasBlock(fsys source.FS, dir, key string) bool {
	file, err := source.Read(fsys, dir+"/"+skill.FileName, source.MaxDocumentBytes)
	return err == nil && strings.Contains(file.Text, key) && frontmatter.Parse(file).Root.Get("metadata", key).Is(tree.Map)
}

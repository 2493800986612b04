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

// isHouseStyle reports whether the skills next to this one give the key the same
// type, which a program of theirs then reads. They are read from the disk, so that
// linting one file gives what linting its folder does.
func isHouseStyle(p *rules.Pass, s *skill.Skill, entry tree.Field) bool {
	// No convention mends a 1.10 that is read as 1.1.
	if entry.Value.Kind < tree.List && strings.Contains(s.File.Slice(entry.Value.Span), ".") {
		return false
	}
	parent := path.Dir(s.Dir)
	folders := entriesOf.Of(p.Context, parent)
	at, _ := slices.BinarySearchFunc(folders, s.Folder, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
	sharing := 1
	for _, folder := range folders[max(0, at-reach):min(len(folders), at+reach+1)] {
		if folder.Name() != s.Folder && slices.Contains(typedKeysOf.Of(p.Context, parent+"/"+folder.Name()), typedKey{entry.Key, entry.Value.Kind}) {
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

type typedKey struct {
	key  string
	kind tree.Kind
}

// typedKeysOf holds the entries of a skill's metadata that are no strings.
var typedKeysOf = rules.NewRunFact(func(env *rules.Env, dir string) (keys []typedKey) {
	file, err := source.Read(env.FS, dir+"/"+skill.FileName, source.MaxDocumentBytes)
	if err != nil || !strings.Contains(file.Text, "metadata") {
		return nil
	}
	for _, entry := range frontmatter.Parse(file).Root.Get("metadata").Entries() {
		if entry.Value.Kind != tree.String {
			// A copy, so that the file's text is not kept for the whole run.
			keys = append(keys, typedKey{strings.Clone(entry.Key), entry.Value.Kind})
		}
	}
	return keys
})

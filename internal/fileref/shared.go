package fileref

import (
	"io/fs"
	"path"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

var (
	runFolders = rules.NewRunFact(func(env *rules.Env, _ struct{}) *Folders { return NewFolders(env.FS) })
	graphs     = rules.NewFact(func(c *rules.Context, s *skill.Skill) *Graph { return newGraph(s, runFolders.Of(c, struct{}{}), true) })
	texts      = rules.NewFact(func(_ *rules.Context, s *skill.Skill) []Text { return readTexts(s) })
)

// Of returns the graph of the skill being checked, which all rules share.
func Of(p *rules.Pass, s *skill.Skill) *Graph { return graphs.Of(p.Context, s) }

// Text is a text file of a skill, whether or not anything refers to it.
type Text struct {
	// Name is the path from the skill's folder.
	Name string
	// File is empty when the file could not be read, and Err says why.
	File *source.File
	Err  error
}

// Texts returns the text files of the skill being checked, the SKILL.md first.
func Texts(p *rules.Pass, s *skill.Skill) []Text { return texts.Of(p.Context, s) }

// sniffBytes is how far git looks for a NUL to call a file binary.
const sniffBytes = 8000

func readTexts(s *skill.Skill) []Text {
	found := []Text{{Name: path.Base(s.File.Path), File: s.File}}
	for _, bundled := range s.Files() {
		if bundled.Nested || bundled.Type.IsDir() || isBinary(bundled.Name) {
			continue
		}
		file, err := s.ReadBundled(bundled.Name)
		switch {
		case err != nil && bundled.Type&fs.ModeSymlink == 0:
			found = append(found, Text{Name: bundled.Name, File: source.Empty(s.Dir + "/" + bundled.Name), Err: err})
		case err == nil && file.Text != "" && strings.IndexByte(file.Text[:min(len(file.Text), sniffBytes)], 0) < 0:
			found = append(found, Text{Name: bundled.Name, File: file})
		}
	}
	return found
}

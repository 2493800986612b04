package loader

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// SkillKind is the kind of [*skill.Skill]. It also takes near misses such as
// skill.md, which no host finds, so that a rule can say so.
var SkillKind = &Kind{Name: "skill", Match: isSkillFileName, Parse: parseSkill, FolderFile: skill.FileName}

var skillFileSpellings = []string{skill.FileName, "skills.md", "skill.markdown", "skill.md.txt", "skill.md.md"}

func isSkillFileName(file string) bool {
	name := path.Base(file)
	return slices.ContainsFunc(skillFileSpellings, func(spelling string) bool { return strings.EqualFold(name, spelling) })
}

func parseSkill(in Input) Document {
	s := skill.Parse(in.File, skill.Place{RealDir: in.RealDir, Aliases: in.Aliases, FileIsLink: in.IsLink, FS: in.FS, Skip: in.Skip})
	if path.Base(in.Path) != skill.FileName && !isMeantAsSkill(s) {
		return nil
	}
	return s
}

// isMeantAsSkill tells a misnamed SKILL.md from a page or a command about skills.
func isMeantAsSkill(s *skill.Skill) bool {
	if s.Folder == "commands" || s.Folder == "agents" {
		return false
	}
	if _, inSkill := enclosingFolder(s.FS, s.Dir, func(name string) bool { return name == skill.FileName }); inSkill {
		return false
	}
	differsInCase := strings.EqualFold(path.Base(s.File.Path), skill.FileName)
	return s.Get("name") != nil && s.Get("description") != nil ||
		differsInCase && (path.Base(path.Dir(s.Dir)) == "skills" || s.Get("name") != nil)
}

// Skills finds and parses the skills that query names, whatever its Kinds, in
// the order of their paths. It also returns what could not be read.
func Skills(ctx context.Context, query Query) ([]*skill.Skill, []*Unreadable, error) {
	query.Kinds = []*Kind{SkillKind}
	found, err := Find(ctx, query)
	if err != nil {
		return nil, nil, err
	}
	documents := make([]Document, len(found.Entries))
	if err := pool.Each(ctx, query.Jobs, len(documents), func(i int) { documents[i] = found.Load(found.Entries[i]) }); err != nil {
		return nil, nil, err
	}
	skills, failed := make([]*skill.Skill, 0, len(documents)), found.Unreadable
	for _, document := range documents {
		switch document := document.(type) {
		case *skill.Skill:
			skills = append(skills, document)
		case *Unreadable:
			failed = append(failed, document)
		}
	}
	return skills, failed, nil
}

// ReadSkill reads the one SKILL.md at file.
func ReadSkill(fsys source.FS, file string) (*skill.Skill, error) {
	text, err := source.Read(fsys, file, source.MaxDocumentBytes)
	if err != nil {
		return nil, err
	}
	entry := EntryAt(fsys, SkillKind, file)
	return skill.Parse(text, skill.Place{RealDir: entry.RealDir, FileIsLink: entry.IsLink, FS: fsys}), nil
}

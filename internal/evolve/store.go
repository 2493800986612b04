package evolve

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Store is the output folder, .skill-evolve by default. Its paths are absolute.
type Store struct {
	Dir, WorkDir, Project string
	Writer                safefile.Writer
}

// savedChecklist is checklist.json.
type savedChecklist struct {
	Checklist
	// Base leads from the file's folder to the one that its paths start from.
	Base string `json:"base"`
	// TextSHA256 tells whether a person has edited checklist.md.
	TextSHA256 string `json:"checklist_sha256"`
}

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// ChecklistPath returns where a skill's checklist is saved.
func (s Store) ChecklistPath(name string) string { return path.Join(s.Dir, name, "checklist.md") }

func (s Store) dataPath(name string) string { return path.Join(s.Dir, name, "checklist.json") }

func (s Store) logPath(name string) string { return path.Join(s.Dir, name, "evolve-log.md") }

// SaveScan writes scan-report.md and returns its path.
func (s Store) SaveScan(scan *Scan) (string, error) {
	file := path.Join(s.Dir, "scan-report.md")
	return file, s.write(file, []byte(scan.markdown()))
}

// confine refuses a link inside the store, which came with the project and
// could lead anywhere.
func (s Store) confine(file string) error {
	for name := range source.Upward(file) {
		if name == s.Dir {
			break
		}
		if info, err := (source.Disk{}).Lstat(name); err == nil && info.Mode().Type() == fs.ModeSymlink {
			return fmt.Errorf("%s is a link, and nothing is written outside %s", source.Rel(s.WorkDir, name), source.Rel(s.WorkDir, s.Dir))
		}
	}
	return nil
}

func (s Store) write(file string, data []byte) error {
	if err := s.confine(file); err != nil {
		return err
	}
	return s.Writer.Write(file, data)
}

// load returns nil when no checklist was saved.
func (s Store) load(name string) (*savedChecklist, error) {
	var saved savedChecklist
	switch err := jsonx.ReadFile(source.Disk{}, s.dataPath(name), &saved); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case saved.Version > 1:
		return nil, fmt.Errorf("%s has version %d; only 1 is known", source.Rel(s.WorkDir, s.dataPath(name)), saved.Version)
	}
	return &saved, nil
}

// Subject is [FindSkill], but prefers the copy that the saved checklist was made
// for: once that is revised, it no longer equals an installed twin.
func (s Store) Subject(skills []*skill.Skill, name string) (*skill.Skill, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	if saved, _ := s.load(name); saved != nil { // Prepare reports a broken one.
		file := s.resolve(saved, saved.Path)
		if at := slices.IndexFunc(skills, func(other *skill.Skill) bool { return other.File.Path == file && nameOf(other) == name }); at >= 0 {
			return skills[at], nil
		}
	}
	return FindSkill(skills, name, s.WorkDir)
}

// resolve makes a path of a saved checklist absolute.
func (s Store) resolve(saved *savedChecklist, file string) string {
	return source.Abs(source.Abs(path.Join(s.Dir, saved.Skill), saved.Base), file)
}

// CheckUnedited fails when saving would overwrite a person's edits.
func (s Store) CheckUnedited(list *Checklist) error {
	file, err := source.Read(source.Disk{}, s.ChecklistPath(list.Skill), source.MaxBundledBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	// Git may have changed the line endings, and a save may have been interrupted.
	text := strings.ReplaceAll(file.Text, "\r\n", "\n")
	if saved, _ := s.load(list.Skill); text == list.Markdown() || saved != nil && saved.TextSHA256 == hashOf([]byte(text)) {
		return nil
	}
	return fmt.Errorf("%s was edited after it was saved, and is kept; --force overwrites it", source.Rel(s.WorkDir, file.Path))
}

// Save writes checklist.md and checklist.json.
func (s Store) Save(list *Checklist, force bool) error {
	file, text := s.ChecklistPath(list.Skill), []byte(list.Markdown())
	if err := s.confine(file); err != nil {
		return err
	}
	unlock, err := safefile.Lock(file)
	if err != nil {
		return err
	}
	defer unlock()
	if err := s.CheckUnedited(list); err != nil && !force {
		return err
	}
	saved := savedChecklist{*list, source.Rel(path.Dir(file), s.WorkDir), hashOf(text)}
	saved.Saved = true
	var data bytes.Buffer
	if err := term.WriteJSON(&data, saved); err != nil {
		return err
	}
	if err := s.write(file, text); err != nil {
		return err
	}
	err = s.write(s.dataPath(list.Skill), data.Bytes())
	list.Saved = err == nil
	return err
}

package evolve

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/skilllint/skilllint/loader/source"
)

// Memory is the notes of some memory folders.
type Memory struct {
	// Notes are the live ones, repeats included.
	Notes []*Note
	// Skipped counts superseded notes and unreadable files.
	Skipped  int
	Warnings []string

	workDir string
	visited map[string]bool
}

// kindOf reads the name of a folder of notes, or of a file without ".md".
func kindOf(name string) (Kind, bool) {
	switch strings.ToLower(name) {
	case "gotchas":
		return Gotcha, true
	case "learned", "patterns":
		return Learned, true
	}
	return "", false
}

func isMarkdown(name string) bool { return strings.EqualFold(path.Ext(name), ".md") }

// ReadMemory reads both layouts: a note a file under gotchas/ and learned/, and
// a note a section in gotchas.md, learned.md and patterns.md.
func ReadMemory(folders []string, workDir string) *Memory {
	m := &Memory{workDir: workDir, visited: map[string]bool{}, Warnings: []string{}}
	for _, folder := range folders {
		if kind, isNotes := kindOf(path.Base(folder)); isNotes {
			m.readFolder(folder, kind)
			continue
		}
		for _, entry := range m.list(folder) {
			name, full := entry.Name(), path.Join(folder, entry.Name())
			if kind, isNotes := kindOf(name); isNotes {
				m.readFolder(full, kind)
			} else if kind, isNotes := kindOf(strings.TrimSuffix(name, path.Ext(name))); isNotes && isMarkdown(name) {
				m.readFile(full, kind, false)
			}
		}
	}
	findRepeats(m.Notes)
	return m
}

func (m *Memory) warn(place, problem string) {
	m.Warnings = append(m.Warnings, source.Rel(m.workDir, place)+": "+problem)
}

// firstVisit keeps links and repeated flags from counting a note twice.
func (m *Memory) firstVisit(name string) bool {
	if resolved, err := (source.Disk{}).RealPath(name); err == nil {
		name = resolved
	}
	first := !m.visited[name]
	m.visited[name] = true
	return first
}

func (m *Memory) list(folder string) []fs.DirEntry {
	if !m.firstVisit(folder) {
		return nil
	}
	entries, err := source.Disk{}.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		m.warn(folder, "cannot be listed: "+source.Cause(err).Error())
	}
	return entries
}

func (m *Memory) readFolder(folder string, kind Kind) {
	for _, entry := range m.list(folder) {
		name, full := entry.Name(), path.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(name, ".") || slices.Contains([]string{"archive", "index.md"}, strings.ToLower(name)):
		case isMarkdown(name) && !entry.IsDir():
			m.readFile(full, kind, true)
		case entry.IsDir() || entry.Type() == fs.ModeSymlink:
			m.readFolder(full, kind)
		}
	}
}

func (m *Memory) readFile(name string, kind Kind, wholeFile bool) {
	if !m.firstVisit(name) {
		return
	}
	var notes []*Note
	file, err := source.Read(source.Disk{}, name, source.MaxBundledBytes)
	if err == nil {
		notes, err = parseNotes(file, kind, wholeFile)
	}
	if err != nil {
		m.Skipped++
		m.warn(name, "skipped: "+source.Cause(err).Error())
		return
	}
	if file.InvalidAt >= 0 {
		m.warn(fmt.Sprintf("%s:%d", name, file.LineOf(file.InvalidAt)), "the text is not valid UTF-8, so some words may be misread")
	}
	for _, note := range notes {
		if note.isSuperseded() {
			m.Skipped++
			continue
		}
		m.Notes = append(m.Notes, note)
		for _, problem := range note.problems() {
			m.warn(fmt.Sprintf("%s:%d", name, note.Line), problem)
		}
	}
}

package evolve

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/engine/fix"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

const (
	byKey     = "evolved-by"
	resultKey = "evolved-result"
	byValue   = "skill-evolve"
)

// markNotes writes each file once, so its notes are marked all or not at all.
func (s Store) markNotes(r *Record) error {
	log, byFile := source.Rel(s.Project, s.logPath(r.Skill)), map[string][]Source{}
	for _, from := range r.Notes {
		byFile[from.File] = append(byFile[from.File], from)
	}
	var failures []error
	for _, name := range slices.Sorted(maps.Keys(byFile)) {
		file, gone := source.Abs(s.WorkDir, name), byFile[name]
		// checklist.json is not trusted to name a note.
		if _, missing := (source.Disk{}).Stat(file); missing == nil && isMarkdown(file) && !strings.EqualFold(path.Base(file), skill.FileName) {
			err := s.Writer.Update(file, func(old []byte) (_ []byte, err error) {
				old, gone, err = marked(file, old, byFile[name], log)
				return old, err
			})
			if err != nil {
				failures = append(failures, fmt.Errorf("the log is written, but %s is not marked: %w", name, err))
				continue
			}
		}
		for _, from := range gone {
			r.Warnings = append(r.Warnings, fmt.Sprintf("%s: %s is not marked: the note is no longer there", from.place(), from.name()))
		}
	}
	return errors.Join(failures...)
}

// marked returns a file with both marks on some of its notes, each in its own
// style, and the notes that it no longer has.
func marked(name string, raw []byte, sources []Source, log string) (_ []byte, gone []Source, err error) {
	for _, mark := range [][2]string{{byKey, byValue}, {resultKey, log}} {
		var notes []*Note
		var fixes []*diag.Fix
		file := source.New(name, raw)
		notes, gone = findNotes(file, sources)
		for _, note := range notes {
			if note.hasMark(mark[0], mark[1]) {
				continue
			}
			edit, err := note.markEdit(mark[0], mark[1])
			if err != nil {
				return nil, nil, err
			}
			fixes = append(fixes, diag.Replace("", edit.Span, edit.Text))
		}
		if len(fixes) > 0 {
			if raw, err = edited(file, fixes...); err != nil {
				return nil, nil, err
			}
		}
	}
	return raw, gone, nil
}

// findNotes goes by the title, since lines and numbers move as a file is edited,
// and by the number only among notes of one title.
func findNotes(file *source.File, sources []Source) (found []*Note, gone []Source) {
	notes, _ := parseNotes(file, sources[0].Kind, sources[0].WholeFile) // An unreadable file has none.
	byTitle, taken := map[string]map[int]*Note{}, map[*Note]bool{}
	for _, note := range slices.DeleteFunc(notes, func(n *Note) bool { return len(n.list("tags")) == 0 }) {
		title := note.Title
		if note.WholeFile {
			title = sources[0].Title
		}
		if byTitle[title] == nil {
			byTitle[title] = map[int]*Note{}
		}
		byTitle[title][note.Number] = note
	}
	for _, from := range sources {
		namesakes := byTitle[from.Title]
		note := namesakes[from.Number]
		if len(namesakes) == 1 {
			note = slices.Collect(maps.Values(namesakes))[0]
		}
		if note == nil {
			gone = append(gone, from)
		} else if !taken[note] {
			taken[note], found = true, append(found, note)
		}
	}
	return found, gone
}

func (n *Note) hasMark(key, value string) bool {
	known := n.list(key)
	return slices.Contains(n.meta[key], value) || slices.Contains(known, value) || key == byKey && len(known) > 0
}

// markEdit adds a value to the note's metadata.
func (n *Note) markEdit(key, value string) (frontmatter.Edit, error) {
	if n.inYAML {
		return frontmatter.Set(n.File, frontmatter.Parse(n.File), strings.Join(append(n.list(key), value), ", "), key)
	}
	prefix, rest, _ := strings.Cut(n.File.Slice(n.File.LineAt(n.metaEnd)), "`")
	suffix := rest[len(strings.TrimRight(rest, " ")):]
	return frontmatter.Edit{Span: source.Span{Start: n.metaEnd, End: n.metaEnd}, Text: fmt.Sprintf("\n%s`%s: %s`%s", prefix, key, value, suffix)}, nil
}

func edited(file *source.File, fixes ...*diag.Fix) ([]byte, error) {
	raw, used := fix.Apply(file, fixes)
	if len(used) < len(fixes) {
		return nil, errors.New("the file holds bytes that cannot be decoded, and an edit would lose them")
	}
	return raw, nil
}

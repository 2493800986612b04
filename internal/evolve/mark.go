package evolve

import (
	"errors"
	"fmt"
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

var errNoteGone = errors.New("the note is no longer there")

func (s Store) markNotes(r *Record) error {
	log := source.Rel(s.Project, s.logPath(r.Skill))
	var failures []error
	for _, from := range r.Notes {
		file := source.Abs(s.WorkDir, from.File)
		err := errNoteGone
		if _, missing := (source.Disk{}).Stat(file); missing == nil {
			err = s.Writer.Update(file, func(old []byte) ([]byte, error) { return marked(file, old, from, log) })
		}
		if errors.Is(err, errNoteGone) {
			r.Warnings = append(r.Warnings, fmt.Sprintf("%s: %s is not marked: %v", from.place(), from.name(), err))
		} else if err != nil {
			failures = append(failures, fmt.Errorf("the log is written, but %s is not marked: %w", from.place(), err))
		}
	}
	return errors.Join(failures...)
}

// marked returns the file with both marks on a note, in the note's own style.
func marked(name string, raw []byte, from Source, log string) ([]byte, error) {
	for _, mark := range [][2]string{{byKey, byValue}, {resultKey, log}} {
		note, err := findNote(source.New(name, raw), from)
		if err != nil {
			return nil, err
		}
		if raw, err = note.with(mark[0], mark[1], raw); err != nil {
			return nil, err
		}
	}
	return raw, nil
}

// findNote goes by the title first, since earlier marks move the lines.
func findNote(file *source.File, from Source) (*Note, error) {
	notes, err := parseNotes(file, from.Kind, from.WholeFile)
	if err != nil || !isMarkdown(file.Path) {
		return nil, errors.Join(errNoteGone, err)
	}
	// Only a note has tags; checklist.json is not trusted to name one.
	notes = slices.DeleteFunc(notes, func(n *Note) bool { return !n.WholeFile && n.Title != from.Title || len(n.list("tags")) == 0 })
	if at := slices.IndexFunc(notes, func(n *Note) bool { return len(notes) == 1 || n.Number == from.Number }); at >= 0 && !isSkillFile(file.Path) {
		return notes[at], nil
	}
	return nil, errNoteGone
}

func isSkillFile(name string) bool { return strings.EqualFold(path.Base(name), skill.FileName) }

// with returns the stored bytes, raw, with a value added to the note's metadata.
func (n *Note) with(key, value string, raw []byte) ([]byte, error) {
	known := n.list(key)
	if slices.Contains(n.meta[key], value) || slices.Contains(known, value) || key == byKey && len(known) > 0 {
		return raw, nil
	}
	if n.inYAML {
		edit, err := frontmatter.Set(n.File, frontmatter.Parse(n.File), strings.Join(append(known, value), ", "), key)
		if err != nil {
			return nil, err
		}
		return edited(n.File, edit.Span, edit.Text)
	}
	prefix, rest, _ := strings.Cut(n.File.Slice(n.File.LineAt(n.metaEnd)), "`")
	suffix := rest[len(strings.TrimRight(rest, " ")):]
	return edited(n.File, source.Span{Start: n.metaEnd, End: n.metaEnd}, fmt.Sprintf("\n%s`%s: %s`%s", prefix, key, value, suffix))
}

func edited(file *source.File, span source.Span, text string) ([]byte, error) {
	raw, used := fix.Apply(file, []*diag.Fix{diag.Replace("", span, text)})
	if len(used) == 0 {
		return nil, errors.New("the file holds bytes that cannot be decoded, and an edit would lose them")
	}
	return raw, nil
}

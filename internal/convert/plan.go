package convert

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/source"
)

// Action is what a conversion does to a file.
type Action string

// The actions.
const (
	Create    Action = "create"
	Update    Action = "update"
	Unchanged Action = "unchanged"
	Remove    Action = "remove"
	// Conflict marks a file that convert did not make from this skill.
	Conflict Action = "conflict"
)

// File is one output.
type File struct {
	Path   string `json:"path"`
	Lines  int    `json:"lines"`
	Chars  int    `json:"chars"`
	Action Action `json:"action"`

	old, data []byte
}

// Plan is the outcome of a conversion, before it is written.
type Plan struct {
	Version  int      `json:"version"`
	Target   string   `json:"target"`
	Files    []File   `json:"files"`
	Dropped  []string `json:"dropped"`
	Warnings []string `json:"warnings"`
	Error    string   `json:"error,omitempty"`

	// write, if set, replaces the writing of Files one by one.
	write func() error
}

func newPlan(target string) *Plan {
	return &Plan{Version: 1, Target: target, Files: []File{}, Dropped: []string{}, Warnings: []string{}}
}

func newFile(path string, old, data []byte, action Action) File {
	file := File{Path: path, Action: action, old: old, data: data}
	if text := source.New(path, data); text.InvalidAt < 0 {
		file.Lines, file.Chars = text.LineCount(), utf8.RuneCountInString(text.Text)
	}
	return file
}

// readOld returns nil for a missing file.
func readOld(path string, limit int64) ([]byte, error) {
	old, err := source.Disk{}.ReadFile(path, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, source.Cause(err))
	}
	return append([]byte{}, old...), nil
}

// addText plans a generated file. A checkout may have changed its line endings.
func (c *converter) addText(path, text string) error {
	old, err := readOld(path, source.MaxBundledBytes)
	if err != nil {
		return err
	}
	data := []byte(strings.ReplaceAll(text, "\n", source.New(path, old).Newline()))
	c.plan.Files = append(c.plan.Files, newFile(path, old, data, c.action(old, data, c.owns(old))))
	return nil
}

func (c *converter) action(old, data []byte, owned bool) Action {
	switch {
	case old == nil:
		return Create
	case bytes.Equal(old, data):
		return Unchanged
	case owned || c.Force:
		return Update
	}
	return Conflict
}

// owns reports whether a file's body starts with this skill's marker.
func (c *converter) owns(raw []byte) bool {
	file := source.New("", raw)
	return strings.HasPrefix(strings.TrimSpace(file.Text[frontmatter.Split(file).BodyStart:]), markerStart+c.name+" from ")
}

// Has reports whether some file has the action.
func (p *Plan) Has(action Action) bool {
	return slices.ContainsFunc(p.Files, func(f File) bool { return f.Action == action })
}

// IsStale reports whether writing would change anything.
func (p *Plan) IsStale() bool {
	return slices.ContainsFunc(p.Files, func(f File) bool { return f.Action != Unchanged })
}

// Write carries out a plan that has no [Conflict].
func (p *Plan) Write() error {
	if p.write != nil && p.IsStale() {
		return p.write()
	}
	for _, file := range p.Files {
		var err error
		switch file.Action {
		case Create, Update:
			err = safefile.Replace(file.Path, file.old, file.data)
		case Remove:
			err = os.Remove(file.Path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Shown returns the plan with its paths worded by rel.
func (p *Plan) Shown(rel func(string) string) *Plan {
	shown := *p
	shown.Files = slices.Clone(p.Files)
	for i := range shown.Files {
		shown.Files[i].Path = rel(p.Files[i].Path)
	}
	return &shown
}

// Text lists the files and all that is dropped.
func (p *Plan) Text() string {
	var rows [][]string
	for _, file := range p.Files {
		row := []string{string(file.Action), term.Clean(file.Path), ""}
		if file.Lines > 0 {
			row[2] = words.Count(file.Lines, "line") + ", " + words.Count(file.Chars, "character")
		}
		rows = append(rows, row)
	}
	var text strings.Builder
	text.WriteString(term.Table(rows))
	for _, dropped := range p.Dropped {
		text.WriteString("dropped: " + term.Clean(dropped) + "\n")
	}
	return text.String()
}

// Package skill is the parsed form of an agent skill: a folder with a SKILL.md.
// Every part carries its byte range, and syntax problems are data, not errors.
package skill

import (
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/skilllint/skilllint/internal/slab"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// FileName is the name that hosts look for.
const FileName = "SKILL.md"

// Skill is one skill. It is safe for concurrent use.
type Skill struct {
	// File is the SKILL.md, or the near miss (skill.md) that stands for it.
	File *source.File
	// Dir is the folder as it was found, and Folder its name.
	Dir, Folder string
	Place
	Frontmatter frontmatter.Block
	// Trigger is the trigger block, or nil; most skills have none.
	Trigger *Trigger

	bodyOnce sync.Once
	body     *markdown.Doc
	bundled  atomic.Pointer[bundle]
}

// Place is how a skill's file is reached on disk.
type Place struct {
	// RealDir is the folder with every link resolved.
	RealDir string
	// Aliases are other paths of the file, through linked folders.
	Aliases []string
	// FileIsLink reports that the SKILL.md itself is a symbolic link.
	FileIsLink bool
	// FS is the file system that the skill was read from.
	FS source.FS
	// Skip, if set, says which paths are left out of [Skill.Files].
	Skip func(path string) bool
}

// Parse parses file as a SKILL.md. A zero Place means a plain file on disk.
// The body and the bundled files are read only on demand.
func Parse(file *source.File, place Place) *Skill {
	dir := path.Dir(file.Path)
	if place.RealDir == "" {
		place.RealDir = dir
	}
	if place.FS == nil {
		place.FS = source.Disk{}
	}
	s := &Skill{File: file, Dir: dir, Folder: path.Base(dir), Place: place, Frontmatter: frontmatter.Parse(file)}
	s.Trigger = s.findTrigger()
	return s
}

// Source returns the skill's main file.
func (s *Skill) Source() *source.File { return s.File }

// Parsed reports whether the frontmatter is a valid map.
func (s *Skill) Parsed() bool { return s.Frontmatter.Root != nil }

// Paths returns every path by which the main file was found, its own first.
func (s *Skill) Paths() []string { return append([]string{s.File.Path}, s.Aliases...) }

// Field returns a top-level entry of the frontmatter.
func (s *Skill) Field(key string) (tree.Field, bool) { return s.Frontmatter.Root.Field(key) }

// Get follows keys into the frontmatter; it returns nil where one is absent.
func (s *Skill) Get(keys ...string) *tree.Node { return s.Frontmatter.Root.Get(keys...) }

// Name returns the declared name, or else the folder's.
func (s *Skill) Name() string {
	if name := strings.TrimSpace(s.Get("name").Scalar()); name != "" {
		return name
	}
	return s.Folder
}

// Description returns the description as YAML reads it, without outer blanks.
// What a host ends up with may differ; its model says how.
func (s *Skill) Description() string { return strings.TrimSpace(s.Get("description").Scalar()) }

// SpanOf returns the value of a top-level key, or the first line without it.
func (s *Skill) SpanOf(key string) source.Span {
	field, ok := s.Field(key)
	switch {
	case !ok:
		return s.File.LineSpan(1)
	case field.Value.Span.Len() == 0:
		return field.KeySpan
	default:
		return field.Value.Span
	}
}

// BodySpan returns the text after the frontmatter.
func (s *Skill) BodySpan() source.Span {
	return source.Span{Start: s.Frontmatter.BodyStart, End: len(s.File.Text)}
}

// Body returns the parsed Markdown after the frontmatter.
func (s *Skill) Body() *markdown.Doc {
	s.bodyOnce.Do(func() { s.body = markdown.Parse(s.File, s.BodySpan()) })
	return s.body
}

var heads slab.Of[Skill]

// Head returns a copy whose text ends with the first non-blank line of the
// body, or with the trigger block. That is all a host's listing can show, and
// it lets a hundred thousand skills be compared in little memory.
func (s *Skill) Head() *Skill {
	body := s.BodySpan()
	// For hosts, only LF ends the body's first line, and any white space may precede it.
	_, rest, _ := strings.Cut(strings.TrimLeftFunc(s.File.Slice(body), func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }), "\n")
	end := body.End - len(rest)
	if s.Trigger != nil {
		end = max(end, s.File.NextLine(s.Trigger.Span.End))
	}
	if s.Frontmatter.State != frontmatter.Present {
		// Hosts disagree on where such a header ends, so keep all they may read.
		end = max(end, s.File.NextLine(min(body.End, maxFrontmatterBytes)))
	}
	head := heads.One()
	*head = Skill{File: s.File.Head(end), Dir: s.Dir, Folder: s.Folder, Place: s.Place, Frontmatter: s.Frontmatter, Trigger: s.Trigger}
	head.Frontmatter.Root = s.Frontmatter.Root.Pack(head.File.Text)
	return head
}

const maxFrontmatterBytes = 32 << 10

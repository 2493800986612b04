// Package source holds the text of a file, ranges within it, and the file
// system that it is read from.
//
// Paths are absolute and separated by "/" on every system. Offsets count bytes
// of [File.Text]; lines and columns are computed only for output.
package source

import (
	"sync"
	"sync/atomic"

	"github.com/skilllint/skilllint/internal/slab"
)

// Span is the half-open byte range [Start, End) of a [File.Text].
type Span struct {
	Start, End int
}

// Len returns the number of bytes in the span.
func (s Span) Len() int { return s.End - s.Start }

// Contains reports whether the byte at offset lies in the span.
func (s Span) Contains(offset int) bool { return s.Start <= offset && offset < s.End }

// File is a decoded text file. It is immutable and safe for concurrent use.
type File struct {
	// Path is where the file was found; links in it are not resolved.
	Path string
	// Text is the content as UTF-8, without a byte order mark. Line endings,
	// and bytes that are not valid UTF-8, are kept.
	Text string
	// Encoding is how the file was stored.
	Encoding Encoding
	// Size is the number of bytes stored.
	Size int64
	// InvalidAt is the offset of the first character that could not be
	// decoded, or -1.
	InvalidAt int

	counted   atomic.Int64
	linesOnce sync.Once
	lines     []int
	marksOnce sync.Once
	marks     []mark
}

// New decodes raw, the stored bytes of the file at path.
func New(path string, raw []byte) *File { return fromStored(path, string(raw)) }

func fromStored(path, raw string) *File {
	encoding := detectEncoding(raw)
	text, invalidAt := encoding.decode(raw)
	return &File{Path: path, Text: text, Encoding: encoding, Size: int64(len(raw)), InvalidAt: invalidAt}
}

// Empty returns a file with no text, to report on a path that was not read.
func Empty(path string) *File { return &File{Path: path, InvalidAt: -1} }

// All returns the span of the whole text.
func (f *File) All() Span { return Span{End: len(f.Text)} }

// Slice returns the text of span.
func (f *File) Slice(span Span) string { return f.Text[span.Start:span.End] }

var heads slab.Of[File]

// Head returns a copy that keeps only the first n bytes of the text, so that
// the rest can be freed. Offsets up to n mean the same in both.
func (f *File) Head(n int) *File {
	head := heads.One()
	*head = File{Path: f.Path, Text: slab.Clone(f.Text[:n]), Encoding: f.Encoding, Size: f.Size, InvalidAt: f.InvalidAt}
	return head
}

// Newline returns the line ending that the file uses first, or "\n".
func (f *File) Newline() string {
	_, ending := cutLine(f.Text)
	if ending == "" {
		return "\n"
	}
	return ending
}

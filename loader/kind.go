// Package loader finds documents under paths and parses them. It knows no host
// and reports nothing itself: what cannot be read becomes an [Unreadable].
package loader

import (
	"errors"

	"github.com/skilllint/skilllint/loader/source"
)

// Document is a parsed file of some [Kind]. It must be a pointer.
type Document interface {
	Source() *source.File
}

// Kind says how one kind of document is recognised and parsed.
type Kind struct {
	// Name is a singular noun for messages: "skill", "rule file".
	Name string
	// Match reports, from the path alone, whether a file may be of this kind.
	// It runs on every file under the searched paths.
	Match func(path string) bool
	// Parse returns nil when the content shows that the file is something else.
	Parse func(Input) Document
	// FolderFile, if set, is the name of the file that makes its folder one
	// document: any file in the folder then stands for it.
	FolderFile string
	// MaxBytes defaults to [source.MaxDocumentBytes].
	MaxBytes int64
}

// Entry is a file that was found and is not yet read.
type Entry struct {
	Kind *Kind
	// Path is where the file was found. When several paths lead to it, this is
	// one with the fewest links, and Aliases are the others.
	Path    string
	Aliases []string
	// RealDir is the file's folder with every link resolved.
	RealDir string
	// IsLink reports that the file itself is a symbolic link.
	IsLink bool
	// Context marks a neighbour that was loaded only to be compared with.
	Context bool
}

// Input is what a [Kind] parses.
type Input struct {
	Entry
	File *source.File
	FS   source.FS
	// Skip reports whether a path is excluded, or ignored by git.
	Skip func(path string) bool
}

// ErrDanglingLink is the cause for a symbolic link that leads nowhere.
var ErrDanglingLink = errors.New("the symbolic link leads nowhere")

// Unreadable is a document, folder or link that could not be read.
type Unreadable struct {
	// File has the path and no text.
	File *source.File
	// Kind is nil unless the path is that of a document.
	Kind *Kind
	// Err is the cause, such as [ErrDanglingLink] or a [source.TooLargeError].
	Err error
}

// Source implements [Document].
func (u *Unreadable) Source() *source.File { return u.File }

func unreadable(path string, kind *Kind, err error) *Unreadable {
	return &Unreadable{File: source.Empty(path), Kind: kind, Err: source.Cause(err)}
}

// Load reads and parses an entry. It returns an [*Unreadable] when the file
// cannot be read, and nil when it is not of the entry's kind after all.
func (f *Found) Load(entry Entry) Document {
	limit := entry.Kind.MaxBytes
	if limit == 0 {
		limit = source.MaxDocumentBytes
	}
	file, err := source.Read(f.fs, entry.Path, limit)
	if err != nil {
		return unreadable(entry.Path, entry.Kind, err)
	}
	return entry.Kind.Parse(Input{Entry: entry, File: file, FS: f.fs, Skip: f.skip})
}

// IsParsed reports whether a document is free of syntax faults that hide its
// content. A document says so with a method Parsed() bool; one without it is.
func IsParsed(document Document) bool {
	parser, ok := document.(interface{ Parsed() bool })
	return document != nil && (!ok || parser.Parsed())
}

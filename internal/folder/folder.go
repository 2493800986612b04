// Package folder holds a skill's folder in memory, reads one from disk or from
// a zip, and puts one in the place of another without ever losing either.
package folder

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
)

// The limits on a folder, and on an archive once unpacked.
const (
	MaxBytes = 100 << 20
	maxFiles = skill.MaxFiles
)

var (
	errTooLarge = fmt.Errorf("the files are past the limit of %d MiB in all", MaxBytes>>20)
	errTooMany  = fmt.Errorf("past the limit of %s files", words.Number(maxFiles))
)

// Kind is what a [File] is.
type Kind uint8

// The kinds.
const (
	Plain Kind = iota
	Executable
	Dir
	Link
	// Other is a pipe, a device or a .git folder. Its content is not read.
	Other
)

// File is a file, folder or link.
type File struct {
	// Name is the path from the top, separated by "/".
	Name string
	Kind Kind
	// Data is a file's content, or a link's target.
	Data []byte
}

// isRegular reports whether the file has content of its own.
func (f File) isRegular() bool { return f.Kind == Plain || f.Kind == Executable }

// isLitter reports whether the file is one that merely using or viewing a
// skill leaves behind, and that nobody would miss.
func (f File) isLitter() bool {
	base := path.Base(f.Name)
	inCache := path.Base(path.Dir(f.Name)) == "__pycache__" && path.Ext(base) == ".pyc"
	return inCache || base == ".DS_Store" || base == "Thumbs.db"
}

// Content is all that a folder holds, sorted by name.
type Content []File

func (c Content) sorted() Content {
	slices.SortStableFunc(c, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return c
}

// Get returns the file of that name.
func (c Content) Get(name string) (File, bool) {
	at, found := slices.BinarySearchFunc(c, name, func(f File, name string) int { return strings.Compare(f.Name, name) })
	if !found {
		return File{}, false
	}
	return c[at], true
}

// Without returns a copy that lacks the files for which drop is true.
func (c Content) Without(drop func(File) bool) Content {
	return slices.DeleteFunc(slices.Clone(c), drop)
}

// With returns a copy in which name is a regular file that holds data.
func (c Content) With(name string, data []byte) Content {
	file := File{Name: name, Data: data}
	if old, _ := c.Get(name); old.Kind == Executable {
		file.Kind = Executable
	}
	return append(c.Without(func(f File) bool { return f.Name == name }), file).sorted()
}

// Substance returns what counts when two folders are compared: all but litter
// and the folders themselves.
func (c Content) Substance() Content {
	return c.Without(func(f File) bool { return f.Kind == Dir || f.isLitter() })
}

// Changes names the files in which two folders differ.
type Changes struct {
	Added    []string `json:"added"`
	Removed  []string `json:"removed"`
	Modified []string `json:"modified"`
}

// Compare returns how the [Content.Substance] of after differs from before's.
func Compare(before, after Content) Changes {
	before, after = before.Substance(), after.Substance()
	changes := Changes{Added: []string{}, Removed: []string{}, Modified: []string{}}
	for _, file := range after {
		if old, found := before.Get(file.Name); !found {
			changes.Added = append(changes.Added, file.Name)
		} else if old.Kind != file.Kind || !bytes.Equal(old.Data, file.Data) {
			changes.Modified = append(changes.Modified, file.Name)
		}
	}
	for _, file := range before {
		if _, found := after.Get(file.Name); !found {
			changes.Removed = append(changes.Removed, file.Name)
		}
	}
	return changes
}

// Equal reports whether [Compare] finds nothing.
func (c Content) Equal(other Content) bool {
	changes := Compare(c, other)
	return len(changes.Added)+len(changes.Removed)+len(changes.Modified) == 0
}

// Slug makes a name that is safe for a file: lower-case letters and digits of
// any script, with single hyphens between them. It may be empty.
func Slug(text string) string {
	const maxLength = 64
	slug := []rune(strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	}), "-"))
	return strings.TrimSuffix(string(slug[:min(len(slug), maxLength)]), "-")
}

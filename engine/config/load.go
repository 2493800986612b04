package config

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// Version is the newest version of the format.
const Version = 1

// FileNames are the names that [Find] looks for.
var FileNames = []string{".skilllint.yml", ".skilllint.yaml"}

// Error is a fault in a config file.
type Error struct {
	Path         string
	Line, Column int
	Span         source.Span
	Message      string
}

// Faults returns the faults that an error of [Load] or [Parse] joins.
func Faults(err error) []*Error {
	var faults []*Error
	if joined, ok := errors.AsType[joinedError](err); ok {
		for _, part := range joined.Unwrap() {
			if fault, ok := errors.AsType[*Error](part); ok {
				faults = append(faults, fault)
			}
		}
	}
	return faults
}

type joinedError interface {
	error
	Unwrap() []error
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Message)
}

// Find returns the config file in dir or the nearest folder above it, up to the
// repository's root. It returns "" when there is none.
func Find(fsys source.FS, dir string) (string, error) {
	exists := func(name string) bool {
		_, err := fsys.Lstat(name)
		return err == nil
	}
	for current := range source.Upward(dir) {
		short, long := source.Abs(current, FileNames[0]), source.Abs(current, FileNames[1])
		switch hasShort, hasLong := exists(short), exists(long); {
		case hasShort && hasLong:
			return "", fmt.Errorf("%s holds both %s and %s; keep one", current, FileNames[0], FileNames[1])
		case hasShort:
			return short, nil
		case hasLong:
			return long, nil
		case exists(source.Abs(current, ".git")):
			return "", nil
		}
	}
	return "", nil
}

// Load reads a config file that may name the known rules. When the content is
// at fault, the error joins an [*Error] for each fault.
func Load(fsys source.FS, file string, known []*rules.Rule) (*Config, error) {
	text, err := source.Read(fsys, file, source.MaxDocumentBytes)
	if err != nil {
		return nil, err
	}
	return Parse(text, known)
}

// Parse is [Load] for a file that is already read.
func Parse(file *source.File, known []*rules.Rule) (*Config, error) {
	config := &Config{Dir: path.Dir(file.Path)}
	d := &decoder{file: file, dir: config.Dir, known: known}
	root, problems := yamlx.ParseLarge(file.Text, file.All())
	for _, problem := range problems {
		d.fail(problem.Span, "%s", problem.Message)
	}
	// A newer file's keys would all look like mistakes.
	if root != nil && d.checkVersion(root.Get("version")) {
		decodeMap(d, root, configFields(), config)
	}
	if len(d.errors) == 0 {
		return config, nil
	}
	slices.SortStableFunc(d.errors, func(a, b *Error) int { return cmp.Compare(a.Line, b.Line) })
	joined := make([]error, len(d.errors))
	for i, err := range d.errors {
		joined[i] = err
	}
	return nil, errors.Join(joined...)
}

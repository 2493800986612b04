package gate

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"syscall"

	"github.com/skilllint/skilllint/loader/source"
)

const tableFileName = "CLAUDE.md"

// Paths returns where gates are declared for a project and a home folder,
// the project's first. Either folder may be "".
func Paths(project, home string) []string {
	var paths []string
	for _, name := range [...]string{FileName, tableFileName} {
		if project != "" {
			paths = append(paths, path.Join(project, name), path.Join(project, ".claude", name))
		}
		if home != "" && home != project {
			paths = append(paths, path.Join(home, ".claude", name))
		}
	}
	return paths
}

// FilesIn returns the places of a folder's own gate file.
func FilesIn(dir string) []string {
	return []string{path.Join(dir, FileName), path.Join(dir, ".claude", FileName)}
}

// Read reads a gate file or, for a name that ends in ".md", the gates of its
// tables. The error is for a file that is unreadable or malformed.
func Read(fsys source.FS, name string) (*File, error) {
	file, err := source.Read(fsys, name, source.MaxDocumentBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, source.Cause(err))
	}
	if path.Ext(name) == ".md" {
		return parseTable(file), nil
	}
	f := Parse(file)
	return f, f.err()
}

// ReadAll reads those of the files that exist.
func ReadAll(fsys source.FS, names []string) ([]*File, error) {
	var files []*File
	for _, name := range names {
		file, err := Read(fsys, name)
		switch {
		case err == nil:
			files = append(files, file)
		case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR):
			return nil, err
		}
	}
	return files, nil
}

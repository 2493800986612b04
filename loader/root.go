package loader

import (
	"io/fs"
	"slices"

	"github.com/skilllint/skilllint/loader/source"
)

// RepositoryRoot returns the nearest folder at or above dir that holds .git.
func RepositoryRoot(fsys source.FS, dir string) (string, bool) {
	for current := range source.Upward(dir) {
		if isRepository(fsys, current) {
			return current, true
		}
	}
	return "", false
}

func isRepository(fsys source.FS, dir string) bool {
	_, err := fsys.Lstat(source.Abs(dir, ".git"))
	return err == nil
}

// enclosingFolder returns the path of the nearest file with an accepted name
// in dir or above it, within the repository. Names are read from the listing
// because a disk that ignores case would confirm any spelling.
func enclosingFolder(fsys source.FS, dir string, accept func(name string) bool) (string, bool) {
	for current := range source.Upward(dir) {
		entries, _ := fsys.ReadDir(current)
		if at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return !entry.IsDir() && accept(entry.Name()) }); at >= 0 {
			return source.Abs(current, entries[at].Name()), true
		}
		if isRepository(fsys, current) {
			break
		}
	}
	return "", false
}

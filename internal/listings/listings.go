// Package listings spares a run from reading a folder twice.
package listings

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/skilllint/skilllint/loader/source"
)

// maxRememberedEntries keeps the listings to about 50 MB.
const maxRememberedEntries = 400_000

// FS is a file system that reads each folder once, for a run in which
// discovery and the rules look at the same folders.
type FS struct {
	source.FS

	mutex   sync.RWMutex
	folders map[string][]fs.DirEntry
	entries int
}

// ReadDir implements [source.FS].
func (l *FS) ReadDir(path string) ([]fs.DirEntry, error) {
	l.mutex.RLock()
	entries, known := l.folders[path]
	l.mutex.RUnlock()
	if known {
		return entries, nil
	}
	entries, err := l.FS.ReadDir(path)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.entries += 1 + len(entries); err == nil && l.entries <= maxRememberedEntries {
		if l.folders == nil {
			l.folders = map[string][]fs.DirEntry{}
		}
		l.folders[path] = entries
	}
	return entries, err
}

// Lstat implements [source.FS].
func (l *FS) Lstat(path string) (fs.FileInfo, error) {
	if l.lacks(path) {
		return nil, &fs.PathError{Op: "lstat", Path: path, Err: syscall.ENOENT}
	}
	return l.FS.Lstat(path)
}

// Stat implements [source.FS].
func (l *FS) Stat(path string) (fs.FileInfo, error) {
	if l.lacks(path) {
		return nil, &fs.PathError{Op: "stat", Path: path, Err: syscall.ENOENT}
	}
	return l.FS.Stat(path)
}

// ReadFile implements [source.FS].
func (l *FS) ReadFile(path string, limit int64) ([]byte, error) {
	if l.lacks(path) {
		return nil, &fs.PathError{Op: "open", Path: path, Err: syscall.ENOENT}
	}
	return l.FS.ReadFile(path, limit)
}

// maxSearched keeps a look through a listing cheaper than asking the disk.
const maxSearched = 32

// lacks reports whether the listing of a file's folder, or of the one above,
// shows that no disk has the file, however loosely it compares names.
func (l *FS) lacks(file string) bool {
	l.mutex.RLock()
	defer l.mutex.RUnlock()
	for range 2 {
		slash := strings.LastIndexByte(file, '/')
		if slash < 0 {
			return false
		}
		name := file[slash+1:]
		file = file[:slash]
		if entries, known := l.folders[file]; known {
			return len(entries) <= maxSearched && isPlain(name) &&
				!slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) })
		}
	}
	return false
}

// isPlain is false for a name that some system takes as another: a Unicode
// form on macOS, a short name or a last dot on Windows.
func isPlain(name string) bool {
	return name != "" && !strings.HasSuffix(name, ".") && !strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r >= '~' })
}

// Drop frees the listing of a folder and of those in it.
func (l *FS) Drop(dir string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.drop(dir)
}

func (l *FS) drop(dir string) {
	entries := l.folders[dir]
	delete(l.folders, dir)
	for _, entry := range entries {
		if entry.IsDir() {
			l.drop(dir + "/" + entry.Name())
		}
	}
}

// Forget frees the listings; later calls read the folders afresh, every time.
func (l *FS) Forget() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.folders, l.entries = nil, maxRememberedEntries
}

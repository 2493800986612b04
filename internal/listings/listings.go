// Package listings spares a run from reading a folder twice.
package listings

import (
	"io/fs"
	"sync"

	"github.com/skilllint/skilllint/loader/source"
)

// maxRememberedEntries keeps the listings to about 20 MB.
const maxRememberedEntries = 200_000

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

// Forget frees the listings; later calls read the folders afresh, every time.
func (l *FS) Forget() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.folders, l.entries = nil, maxRememberedEntries
}

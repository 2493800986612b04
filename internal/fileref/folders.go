package fileref

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// Folders remembers folder listings, so that the skills of one run share the
// cost of looking outside themselves. It is safe for concurrent use.
//
// Names are compared with listings because a disk that ignores case would
// confirm any spelling, and a laptop would then disagree with CI.
type Folders struct {
	fsys     source.FS
	mutex    sync.Mutex
	listings map[string]func() *listing
}

// NewFolders returns an empty memory of fsys.
func NewFolders(fsys source.FS) *Folders { return &Folders{fsys: fsys} }

type listing struct {
	// entries are sorted by name.
	entries []fs.DirEntry
	// byFold finds an entry whatever its case and Unicode form.
	byFold func() map[string]fs.DirEntry
}

func (f *Folders) list(dir string) *listing {
	f.mutex.Lock()
	read, known := f.listings[dir]
	if !known {
		read = sync.OnceValue(func() *listing { return readListing(f.fsys, dir) })
		if f.listings == nil {
			f.listings = map[string]func() *listing{}
		}
		f.listings[dir] = read
	}
	f.mutex.Unlock()
	return read()
}

func readListing(fsys source.FS, dir string) *listing {
	// What cannot be listed holds nothing that an agent could read.
	entries, _ := fsys.ReadDir(dir)
	return &listing{entries: entries, byFold: sync.OnceValue(func() map[string]fs.DirEntry {
		folded := make(map[string]fs.DirEntry, len(entries))
		for _, entry := range slices.Backward(entries) {
			folded[fold(entry.Name())] = entry
		}
		return folded
	})}
}

func fold(name string) string {
	if !textscan.IsASCII(name) {
		name = norm.NFC.String(name)
	}
	return strings.ToLower(name)
}

// find returns the entry of that name, or else one that differs only in case.
func (l *listing) find(name string) (entry fs.DirEntry, state State) {
	const fewEntries = 16
	if len(l.entries) <= fewEntries && textscan.IsASCII(name) {
		mayMatch := func(e fs.DirEntry) bool { return !textscan.IsASCII(e.Name()) || strings.EqualFold(e.Name(), name) }
		if !slices.ContainsFunc(l.entries, mayMatch) {
			return nil, Missing
		}
	} else if l.byFold()[fold(name)] == nil {
		return nil, Missing
	}
	at, exact := slices.BinarySearchFunc(l.entries, name, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
	if exact {
		return l.entries[at], Found
	}
	entry, found := l.byFold()[fold(name)]
	switch {
	case !found:
		return nil, Missing
	case norm.NFC.String(entry.Name()) == norm.NFC.String(name):
		// macOS stores accents decomposed, and git composes them again.
		return entry, Found
	}
	return entry, WrongCase
}

// descend follows a clean relative path without ".." down from dir.
func (f *Folders) descend(dir, name string) Target {
	target := Target{State: Found, Path: dir, IsDir: true}
	for part := range strings.SplitSeq(name, "/") {
		if !target.IsDir {
			return Target{State: Missing}
		}
		entry, state := f.list(target.Path).find(part)
		if state == Missing {
			return Target{State: Missing}
		}
		target = Target{State: min(target.State, state), Path: join(target.Path, entry.Name()), IsDir: entry.IsDir()}
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := f.fsys.Stat(target.Path)
			if err != nil {
				return Target{State: Missing}
			}
			target.IsDir = info.IsDir()
		}
	}
	return target
}

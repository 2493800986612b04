package loader

import (
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"

	"github.com/skilllint/skilllint/loader/source"
)

// Query says where to look and for what.
type Query struct {
	// FS defaults to the disk.
	FS source.FS
	// Paths are absolute files and folders. They are never skipped.
	Paths []string
	Kinds []*Kind
	// Exclude, if set, says which paths below Paths to skip.
	Exclude func(path string) bool
	// NoIgnore also searches what git ignores, as hosts do.
	NoIgnore bool
	// Neighbours also finds, as [Entry.Context], the folders beside a document
	// that was named by one of its files.
	Neighbours bool
	// Jobs bounds the workers; 0 means one for each processor.
	Jobs int
}

// Found is the result of [Find].
type Found struct {
	// Entries are sorted by path, one for each real file and kind.
	Entries []Entry
	// Unreadable holds folders that could not be listed, and dangling links.
	Unreadable []*Unreadable
	// Foreign are the named files that are no document and belong to none.
	Foreign []string

	fs   source.FS
	skip func(path string) bool
}

// Find looks for documents. It fails only when a named path is missing, with
// an [fs.PathError], or when ctx ends.
func Find(ctx context.Context, query Query) (*Found, error) {
	if query.FS == nil {
		query.FS = source.Disk{}
	}
	w := newWalker(query)
	found := &Found{fs: query.FS, skip: w.skips}
	var folders, neighbourhoods []string
	for _, named := range query.Paths {
		info, err := query.FS.Stat(named)
		if err != nil {
			if _, linkErr := query.FS.Lstat(named); linkErr != nil {
				return nil, &fs.PathError{Op: "find", Path: named, Err: source.Cause(err)}
			}
			w.addDangling(named)
			continue
		}
		if info.IsDir() {
			folders = append(folders, named)
			continue
		}
		entries := w.documentsFor(named)
		if len(entries) == 0 {
			found.Foreign = append(found.Foreign, named)
		}
		for _, entry := range entries {
			w.add(entry, 0)
			if query.Neighbours && entry.Kind.FolderFile != "" {
				neighbourhoods = append(neighbourhoods, path.Dir(path.Dir(entry.Path)))
			}
		}
	}
	w.walkAll(ctx, folders)
	w.addOwnersOfBareFolders(folders)
	slices.Sort(neighbourhoods)
	for _, parent := range slices.Compact(neighbourhoods) {
		w.addNeighbours(ctx, parent)
	}
	found.Entries, found.Unreadable = mergeAliases(w.sightings), w.unreadable
	w.sightings = nil // every document holds on to the walker
	slices.SortFunc(found.Unreadable, func(a, b *Unreadable) int { return cmp.Compare(a.File.Path, b.File.Path) })
	return found, ctx.Err()
}

// EntryAt describes the file at a known path as a document of the given kind.
func EntryAt(fsys source.FS, kind *Kind, file string) Entry {
	entry := Entry{Kind: kind, Path: file, RealDir: source.Resolved(fsys, path.Dir(file))}
	if info, err := fsys.Lstat(file); err == nil {
		entry.IsLink = info.Mode()&fs.ModeSymlink != 0
	}
	return entry
}

// Owner returns the main file of the folder document, such as a skill, that
// holds file. The file need not exist.
func Owner(fsys source.FS, kind *Kind, file string) (string, bool) {
	if kind.FolderFile == "" {
		return "", false
	}
	for dir := range source.Upward(path.Dir(file)) {
		main := source.Abs(dir, kind.FolderFile)
		if _, err := fsys.Lstat(main); err == nil {
			return main, true
		}
		if isRepository(fsys, dir) {
			break
		}
	}
	return "", false
}

// documentsFor returns the documents that a named file is, or stands for.
func (w *walker) documentsFor(file string) []Entry {
	var entries []Entry
	for _, kind := range w.Kinds {
		if kind.Match(file) {
			entries = append(entries, EntryAt(w.FS, kind, file))
		}
		if main, ok := Owner(w.FS, kind, file); ok && main != file {
			entries = append(entries, EntryAt(w.FS, kind, main))
		}
	}
	return entries
}

// addOwnersOfBareFolders lets a folder such as my-skill/references stand for
// its skill, as the files in it do.
func (w *walker) addOwnersOfBareFolders(folders []string) {
	for _, folder := range folders {
		if w.fruitful[folder] || isRepository(w.FS, folder) {
			continue
		}
		for _, kind := range w.Kinds {
			if main, ok := Owner(w.FS, kind, folder); ok {
				w.add(EntryAt(w.FS, kind, main), 0)
			}
		}
	}
}

func (w *walker) addNeighbours(ctx context.Context, parent string) {
	if _, inRepository := RepositoryRoot(w.FS, parent); !inRepository && path.Base(parent) != "skills" {
		return // the folders beside a project are strangers
	}
	w.loadIgnored(ctx, parent)
	siblings, _ := w.FS.ReadDir(parent)
	for _, sibling := range siblings {
		for _, kind := range w.Kinds {
			if kind.FolderFile == "" {
				continue
			}
			dir := source.Abs(parent, sibling.Name())
			if _, err := w.FS.Stat(dir + "/" + kind.FolderFile); err == nil && !w.skips(dir) {
				entry := EntryAt(w.FS, kind, dir+"/"+kind.FolderFile)
				entry.Context = true
				w.add(entry, 1)
			}
		}
	}
}

// sighting is an entry and the number of linked folders on the way to it.
type sighting struct {
	Entry
	links int
}

// mergeAliases keeps one entry for each real file and kind.
func mergeAliases(sightings []sighting) []Entry {
	slices.SortFunc(sightings, func(a, b sighting) int {
		if a.links != b.links {
			return a.links - b.links
		}
		return cmp.Compare(a.Path, b.Path)
	})
	type identity struct {
		kind          *Kind
		realDir, name string
	}
	positions := make(map[identity]int, len(sightings))
	entries := make([]Entry, 0, len(sightings))
	for _, seen := range sightings {
		id := identity{seen.Kind, seen.RealDir, path.Base(seen.Path)}
		at, known := positions[id]
		if !known {
			positions[id] = len(entries)
			entries = append(entries, seen.Entry)
		} else if first := &entries[at]; first.Path != seen.Path && !slices.Contains(first.Aliases, seen.Path) {
			first.Aliases = append(first.Aliases, seen.Path)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Kind.Name, b.Kind.Name))
	})
	return entries
}

package loader

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/git"
	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/loader/source"
)

const (
	// maxWalksOfTarget bounds how often links lead into one folder. A few are
	// normal, one for each host; a web of links would multiply without end.
	maxWalksOfTarget = 32
	// maxDepthBelowLink stops a link to a home folder from walking all of it.
	// No host looks deeper.
	maxDepthBelowLink = 8
)

// walker searches folders a level at a time, each level in parallel.
type walker struct {
	Query

	mutex      sync.RWMutex
	sightings  []sighting
	unreadable []*Unreadable
	ignored    map[string]bool
	// fruitful holds the named folders in which something was found.
	fruitful map[string]bool
	walks    map[string]int
}

type folder struct {
	path, real string
	// named is the path from the query that this folder lies in.
	named string
	// via holds the real folders whose links were followed to get here.
	via            []string
	depthBelowLink int
}

func newWalker(query Query) *walker {
	return &walker{Query: query, ignored: map[string]bool{}, fruitful: map[string]bool{}, walks: map[string]int{}}
}

func (w *walker) walkAll(ctx context.Context, named []string) {
	level := make([]folder, len(named))
	for i, dir := range named {
		level[i] = folder{path: dir, real: source.Resolved(w.FS, dir), named: dir}
	}
	for len(level) > 0 {
		below := make([][]folder, len(level))
		if pool.Each(ctx, w.Jobs, len(level), func(i int) { below[i] = w.visit(ctx, level[i]) }) != nil {
			return
		}
		level = slices.DeleteFunc(slices.Concat(below...), w.walkedEnough)
	}
}

func (w *walker) walkedEnough(dir folder) bool {
	if dir.depthBelowLink != 1 {
		return dir.depthBelowLink > maxDepthBelowLink
	}
	w.walks[dir.real]++
	return w.walks[dir.real] > maxWalksOfTarget
}

// visit records the documents in dir and returns the folders to search next.
func (w *walker) visit(ctx context.Context, dir folder) (next []folder) {
	entries, err := w.FS.ReadDir(dir.path)
	if err != nil {
		w.addUnreadable(unreadable(dir.path, nil, err))
	}
	_, hasGit := slices.BinarySearchFunc(entries, ".git", func(entry fs.DirEntry, name string) int { return cmp.Compare(entry.Name(), name) })
	if hasGit || dir.path == dir.named {
		w.loadIgnored(ctx, dir.path)
	}
	prefix, realPrefix := strings.TrimSuffix(dir.path, "/")+"/", strings.TrimSuffix(dir.real, "/")+"/"
	for _, entry := range entries {
		name := prefix + entry.Name()
		if source.IsVendored(entry.Name()) || w.skips(name) {
			continue
		}
		switch {
		case entry.IsDir():
			child := folder{path: name, real: realPrefix + entry.Name(), named: dir.named, via: dir.via}
			if dir.depthBelowLink > 0 {
				child.depthBelowLink = dir.depthBelowLink + 1
			}
			next = append(next, child)
		case entry.Type()&fs.ModeSymlink != 0:
			next = append(next, w.visitLink(dir, name)...)
		default:
			w.visitFile(dir, name, false)
		}
	}
	return next
}

func (w *walker) visitLink(dir folder, link string) []folder {
	info, err := w.FS.Stat(link)
	if err != nil {
		w.addDangling(link)
		return nil
	}
	if !info.IsDir() {
		w.visitFile(dir, link, true)
		return nil
	}
	target, via := source.Resolved(w.FS, link), append(slices.Clip(dir.via), dir.real)
	if loops := slices.ContainsFunc(via, func(visited string) bool { return source.Within(target, visited) }); loops {
		return nil
	}
	return []folder{{path: link, real: target, named: dir.named, via: via, depthBelowLink: 1}}
}

func (w *walker) visitFile(dir folder, file string, isLink bool) {
	for _, kind := range w.Kinds {
		if !kind.Match(file) {
			continue
		}
		w.add(Entry{Kind: kind, Path: file, RealDir: dir.real, IsLink: isLink}, len(dir.via))
		w.mutex.Lock()
		w.fruitful[dir.named] = true
		w.mutex.Unlock()
	}
}

func (w *walker) add(entry Entry, links int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.sightings = append(w.sightings, sighting{entry, links})
}

func (w *walker) addDangling(link string) {
	var kind *Kind
	if at := slices.IndexFunc(w.Kinds, func(kind *Kind) bool { return kind.Match(link) }); at >= 0 {
		kind = w.Kinds[at]
	}
	w.addUnreadable(unreadable(link, kind, ErrDanglingLink))
}

func (w *walker) addUnreadable(failure *Unreadable) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.unreadable = append(w.unreadable, failure)
}

func (w *walker) skips(name string) bool {
	w.mutex.RLock()
	ignored := w.ignored[name]
	w.mutex.RUnlock()
	return ignored || w.Exclude != nil && w.Exclude(name)
}

func (w *walker) loadIgnored(ctx context.Context, dir string) {
	if w.NoIgnore {
		return
	}
	if _, inRepository := RepositoryRoot(w.FS, dir); !inRepository {
		return
	}
	names := git.Ignored(ctx, dir)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, name := range names {
		w.ignored[source.Abs(dir, name)] = true
	}
}

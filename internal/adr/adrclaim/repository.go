package adrclaim

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/git"
	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/source"
)

// Repository is the code under a root. It reads nothing outside that root, not
// through a link either, and is safe for concurrent use.
type Repository struct {
	fs             source.FS
	root, realRoot string
	// files are sorted, and relative to the root.
	files  []string
	byBase map[string][]string
	// index reads every file, so it waits until it is needed.
	index func() *index

	mentions memo[*decision.Record, []mention]
	texts    memo[string, *source.File]
	paths    memo[citedPath, []string]
	lines    memo[string, map[string][]int]
	// folders says of each whether it is inside the root, with links resolved.
	folders memo[string, bool]
}

// Open lists the files that git tracks under root, or all of them when it
// tracks none there.
func Open(fsys source.FS, root string) *Repository {
	r := &Repository{fs: fsys, root: root, realRoot: root, byBase: map[string][]string{}}
	if resolved, err := fsys.RealPath(root); err == nil {
		r.realRoot = resolved
	}
	if r.files, _ = git.Names(context.Background(), root, "ls-files", "-z"); len(r.files) == 0 {
		r.walk("")
	}
	slices.Sort(r.files)
	r.files = slices.Compact(r.files)
	for _, file := range r.files {
		r.byBase[path.Base(file)] = append(r.byBase[path.Base(file)], file)
	}
	r.index = sync.OnceValue(r.buildIndex)
	return r
}

func (r *Repository) walk(dir string) {
	entries, _ := r.fs.ReadDir(path.Join(r.root, dir))
	for _, entry := range entries {
		if name := path.Join(dir, entry.Name()); !entry.IsDir() {
			r.files = append(r.files, name)
		} else if !source.IsVendored(entry.Name()) {
			r.walk(name)
		}
	}
}

// has reports whether a path from the root exists, and stays inside it.
func (r *Repository) has(file string) bool {
	full := path.Join(r.root, file)
	if !source.Within(r.root, full) {
		return false
	}
	dir := path.Dir(full)
	if !r.folders.get(dir, func() bool { return r.staysInside(dir) }) {
		return false
	}
	info, err := r.fs.Lstat(full)
	return err == nil && (info.Mode()&fs.ModeSymlink == 0 || r.staysInside(full))
}

func (r *Repository) staysInside(name string) bool {
	resolved, err := r.fs.RealPath(name)
	return err == nil && source.Within(r.realRoot, resolved)
}

// hasFolder reports whether a path from the root has a listed file below it.
func (r *Repository) hasFolder(dir string) bool {
	at, _ := slices.BinarySearch(r.files, dir+"/")
	return at < len(r.files) && strings.HasPrefix(r.files[at], dir+"/")
}

// read returns nil for what is no text file within the size limit.
func (r *Repository) read(file string) *source.File {
	if !r.has(file) {
		return nil
	}
	text, err := source.Read(r.fs, path.Join(r.root, file), source.MaxBundledBytes)
	if err != nil || strings.Contains(text.Text[:min(len(text.Text), 8000)], "\x00") {
		return nil
	}
	return text
}

// cited is read for a file whose lines are cited, which is kept.
func (r *Repository) cited(file string) *source.File {
	return r.texts.get(file, func() *source.File { return r.read(file) })
}

// citedPath is all that decides which files a mention means.
type citedPath struct {
	path, recordDir string
	isLink          bool
}

// resolve returns the files that a cited path may mean, relative to the root.
func (r *Repository) resolve(m mention, recordDir string) []string {
	cited := citedPath{m.path, recordDir, m.isLink}
	return r.paths.get(cited, func() []string { return r.find(cited) })
}

// find starts a link from the record's folder; other paths try the root first.
func (r *Repository) find(m citedPath) []string {
	fromRoot, fromRecord := path.Clean("./"+m.path), source.Rel(r.root, path.Join(m.recordDir, m.path))
	direct := []string{fromRoot, fromRecord}
	if path.IsAbs(m.path) {
		direct = []string{fromRoot, source.Rel(r.root, path.Clean(m.path))}
	} else if m.isLink {
		direct = []string{fromRecord, fromRoot}
	}
	for _, file := range direct {
		if !path.IsAbs(file) && r.has(file) {
			return []string{file}
		}
	}
	if !m.isLink && leavesRoot(m.path, fromRecord) {
		return nil
	}
	suffix := fromRoot
	for _, prefix := range []string{"../", "@/", "~/", ".../", "…/"} {
		for strings.HasPrefix(suffix, prefix) {
			suffix = suffix[len(prefix):]
		}
	}
	return r.endingIn(suffix)
}

func leavesRoot(cited, fromRecord string) bool {
	return strings.HasPrefix(cited, "../") && strings.HasPrefix(fromRecord, "../")
}

// endingIn matches whole path elements. "*" is a wildcard, and "..." stands for
// whatever the author left out.
func (r *Repository) endingIn(suffix string) []string {
	suffix = strings.ReplaceAll(suffix, "…", "...")
	isLiteral := func(text string) bool { return !strings.Contains(text, "*") && !strings.Contains(text, "...") }
	candidates := r.files
	if base := path.Base(suffix); isLiteral(base) {
		candidates = r.byBase[base]
	}
	wildcard, ending := wildcardFor(suffix, isLiteral(suffix)), path.Ext(suffix)
	var found []string
	for _, file := range candidates {
		if (file == suffix || strings.HasSuffix(file, "/"+suffix) || strings.HasSuffix(file, ending) && wildcard != nil && wildcard.Match(file)) && r.has(file) {
			found = append(found, file)
		}
	}
	return found
}

func wildcardFor(suffix string, isLiteral bool) *globs.Glob {
	if isLiteral {
		return nil
	}
	pieces := strings.Split(strings.ReplaceAll(strings.ReplaceAll(suffix, "/.../", "/**/"), "...", "*"), "*")
	for i, piece := range pieces {
		pieces[i] = globs.Quote(piece)
	}
	glob, err := globs.Parse("**/" + strings.Join(pieces, "*"))
	if err != nil {
		return nil
	}
	return glob
}

// linesWith returns the lines of a cited file that hold a whole word.
func (r *Repository) linesWith(file, word string) []int {
	return r.lines.get(file, func() map[string][]int {
		lines, number := map[string][]int{}, 0
		if text := r.cited(file); text != nil {
			for _, line := range text.Lines(text.All()) {
				number++
				for word := range wordsOf(line) {
					lines[word] = append(lines[word], number)
				}
			}
		}
		return lines
	})[word]
}

// memo computes the value of each key once.
type memo[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]func() V
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mutex.Lock()
	if m.values == nil {
		m.values = map[K]func() V{}
	}
	if m.values[key] == nil {
		m.values[key] = sync.OnceValue(compute)
	}
	value := m.values[key]
	m.mutex.Unlock()
	return value()
}

package skill

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// MaxFiles is the number of bundled files that are listed.
const MaxFiles = 20_000

// BundledFile is a file or folder inside a skill.
type BundledFile struct {
	// Name is the path from the skill's folder: "scripts/run.sh".
	Name string
	// Type is 0 for a regular file, else [fs.ModeDir], [fs.ModeSymlink] and so on.
	Type fs.FileMode
	// Nested reports that it belongs to another skill inside this one.
	Nested bool
}

type bundle struct {
	listOnce  sync.Once
	files     []BundledFile
	count     int
	truncated bool

	mutex     sync.Mutex
	texts     map[string]bundledText
	documents map[string]*markdown.Doc
}

type bundledText struct {
	file *source.File
	err  error
}

// bundle is made on first use, which for most heads is never.
func (s *Skill) bundle() *bundle {
	if s.bundled.Load() == nil {
		s.bundled.CompareAndSwap(nil, &bundle{})
	}
	return s.bundled.Load()
}

// Files lists what the skill's folder holds besides its main file, sorted by
// name. Links are not followed; .git and node_modules are left out.
func (s *Skill) Files() []BundledFile {
	b := s.bundle()
	b.listOnce.Do(func() {
		s.listFolder("", false)
		slices.SortFunc(b.files, func(x, y BundledFile) int { return strings.Compare(x.Name, y.Name) })
	})
	return b.files
}

// TooManyFiles reports that [Skill.Files] stopped at [MaxFiles].
func (s *Skill) TooManyFiles() bool {
	s.Files()
	return s.bundle().truncated
}

// Bundled looks up a file or folder by its exact name.
func (s *Skill) Bundled(name string) (BundledFile, bool) {
	files := s.Files()
	at, found := slices.BinarySearchFunc(files, name, func(file BundledFile, name string) int {
		return strings.Compare(file.Name, name)
	})
	if !found {
		return BundledFile{}, false
	}
	return files[at], true
}

// ReadBundled reads, once, the file at a path from the skill's folder.
func (s *Skill) ReadBundled(name string) (*source.File, error) {
	b := s.bundle()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	text, ok := b.texts[name]
	if !ok {
		text.file, text.err = source.Read(s.FS, source.Abs(s.Dir, name), source.MaxBundledBytes)
		if errors.Is(text.err, fs.ErrNotExist) {
			return nil, text.err // asked of every skill, and not worth the memory
		}
		if b.texts == nil {
			b.texts, b.documents = map[string]bundledText{}, map[string]*markdown.Doc{}
		}
		b.texts[name] = text
	}
	return text.file, text.err
}

// BundledMarkdown reads and parses, once, a Markdown file of the skill.
func (s *Skill) BundledMarkdown(name string) (*markdown.Doc, error) {
	b := s.bundle()
	file, err := s.ReadBundled(name)
	if err != nil {
		return nil, err
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	doc, ok := b.documents[name]
	if !ok {
		doc = markdown.Parse(file, frontmatter.Below(file))
		b.documents[name] = doc
	}
	return doc, nil
}

// Opened returns the bundled files that have been read so far, in no order.
func (s *Skill) Opened() []*source.File {
	b := s.bundle()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	var files []*source.File
	for _, text := range b.texts {
		if text.file != nil {
			files = append(files, text.file)
		}
	}
	return files
}

func (s *Skill) listFolder(prefix string, nested bool) {
	b := s.bundle()
	// Discovery walks the same folders and reports those that cannot be read.
	entries, _ := s.FS.ReadDir(strings.TrimSuffix(s.Dir+"/"+prefix, "/"))
	nested = nested || prefix != "" && slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == FileName })
	for _, entry := range entries {
		name := prefix + entry.Name()
		full := s.Dir + "/" + name
		if full == s.File.Path || source.IsVendored(entry.Name()) || s.Skip != nil && s.Skip(full) {
			continue
		}
		if !entry.IsDir() {
			b.count++
		}
		// Folders have an allowance of their own, or empty ones would be endless.
		if b.count > MaxFiles || len(b.files)-b.count >= MaxFiles {
			b.truncated = true
			return
		}
		b.files = append(b.files, BundledFile{Name: name, Type: entry.Type(), Nested: nested})
		if entry.IsDir() {
			s.listFolder(name+"/", nested)
		}
	}
}

package source

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// Overlay returns a file system in which files, a map from path to stored
// bytes, replace those of base: an editor's buffers, standard input, or fixes
// that are not written yet. Neither they nor their folders need exist in base.
func Overlay(base FS, files map[string][]byte) FS {
	o := overlay{base: base, files: maps.Clone(files), infos: map[string]memoryInfo{}, children: map[string][]memoryInfo{}}
	for file, raw := range files {
		for current := range Upward(file) {
			if _, seen := o.infos[current]; seen || current == path.Dir(current) {
				break
			}
			info := memoryInfo{name: path.Base(current), isDir: current != file}
			if !info.isDir {
				info.size = int64(len(raw))
			}
			o.infos[current] = info
			o.children[path.Dir(current)] = append(o.children[path.Dir(current)], info)
		}
	}
	return o
}

type overlay struct {
	base     FS
	files    map[string][]byte
	infos    map[string]memoryInfo
	children map[string][]memoryInfo
}

func (o overlay) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := o.base.ReadDir(dir)
	for _, info := range o.children[dir] {
		at, listed := slices.BinarySearchFunc(entries, info.name, func(entry fs.DirEntry, name string) int {
			return strings.Compare(entry.Name(), name)
		})
		if !listed {
			entries, err = slices.Insert(entries, at, fs.FileInfoToDirEntry(info)), nil
		}
	}
	return entries, err
}

func (o overlay) Stat(name string) (fs.FileInfo, error) { return o.describe(name, o.base.Stat) }

func (o overlay) Lstat(name string) (fs.FileInfo, error) { return o.describe(name, o.base.Lstat) }

func (o overlay) describe(name string, stat func(string) (fs.FileInfo, error)) (fs.FileInfo, error) {
	info, err := stat(name)
	if err == nil {
		return info, nil
	}
	if info, ok := o.infos[name]; ok {
		return info, nil
	}
	return nil, err
}

func (o overlay) RealPath(name string) (string, error) {
	resolved, err := o.base.RealPath(name)
	if err == nil {
		return resolved, nil
	}
	if _, ok := o.infos[name]; ok {
		return name, nil
	}
	return "", err
}

func (o overlay) ReadFile(name string, limit int64) ([]byte, error) {
	raw, ok := o.files[name]
	if !ok {
		return o.base.ReadFile(name, limit)
	}
	if int64(len(raw)) > limit {
		return nil, tooLarge(name, int64(len(raw)), limit)
	}
	return raw, nil
}

type memoryInfo struct {
	name  string
	size  int64
	isDir bool
}

func (m memoryInfo) Name() string     { return m.name }
func (m memoryInfo) Size() int64      { return m.size }
func (m memoryInfo) IsDir() bool      { return m.isDir }
func (memoryInfo) ModTime() time.Time { return time.Time{} }
func (memoryInfo) Sys() any           { return nil }

func (m memoryInfo) Mode() fs.FileMode {
	if m.isDir {
		return fs.ModeDir | 0o755
	}
	return 0o644
}

package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// allowance counts what has been read against the limits.
type allowance struct {
	bytes       int64
	files, dirs int
}

func (a *allowance) take(file File) error {
	if file.Kind == Dir {
		a.dirs++
	} else {
		a.files++
	}
	switch a.bytes += int64(len(file.Data)); {
	case a.bytes > MaxBytes:
		return errTooLarge
	case max(a.files, a.dirs) > maxFiles:
		return errTooMany
	}
	return nil
}

// Read reads dir as it is, without following the links inside it.
func Read(dir string) (Content, error) {
	top, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, err
	}
	var content Content
	var used allowance
	err = filepath.WalkDir(top, func(full string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil, full == top && entry.IsDir():
			return err
		case full == top:
			return fmt.Errorf("%s is not a folder", dir)
		}
		file, err := readEntry(full, entry, MaxBytes-used.bytes)
		if err == nil {
			err = used.take(file)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", filepath.ToSlash(full), source.Cause(err))
		}
		file.Name = source.Rel(filepath.ToSlash(top), filepath.ToSlash(full))
		if content = append(content, file); file.Kind == Other && entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return content.sorted(), err
}

func readEntry(full string, entry fs.DirEntry, limit int64) (File, error) {
	info, err := entry.Info()
	switch {
	case err != nil:
		return File{}, err
	case isGit(entry.Name()):
		return File{Kind: Other}, nil
	case info.IsDir():
		return File{Kind: Dir}, nil
	case info.Mode()&fs.ModeSymlink != 0:
		target, err := os.Readlink(full)
		return File{Kind: Link, Data: []byte(filepath.ToSlash(target))}, err
	case !info.Mode().IsRegular():
		return File{Kind: Other}, nil
	case info.Size() > limit:
		return File{}, errTooLarge
	}
	data, err := source.Disk{}.ReadFile(full, limit)
	return File{Kind: regularKind(info.Mode()), Data: data}, err
}

func isGit(name string) bool { return strings.EqualFold(name, ".git") }

func regularKind(mode fs.FileMode) Kind {
	if mode&0o100 != 0 {
		return Executable
	}
	return Plain
}

// ReadToCopy reads dir for use elsewhere: it leaves out .git and litter, and
// refuses pipes, devices and links that lead out of dir.
func ReadToCopy(dir string) (Content, error) {
	content, err := Read(dir)
	if err != nil {
		return nil, err
	}
	content = content.Without(func(f File) bool { return isGit(path.Base(f.Name)) || f.isLitter() })
	top := Resolve(dir)
	for i, file := range content {
		if file.Kind == Other {
			return nil, fmt.Errorf("%s: %w", file.Name, source.ErrNotRegular)
		}
		// An absolute link within the folder would lead back to the original.
		if file.Kind == Link && filepath.IsAbs(string(file.Data)) {
			if target := Resolve(string(file.Data)); source.Within(top, target) {
				content[i].Data = []byte(source.Rel(path.Dir(path.Join(top, file.Name)), target))
			}
		}
	}
	return content, content.checkLinks()
}

// Write makes the folder dir, which must not exist, for as long as a run lasts.
// [Swap] makes one that is meant to stay.
func (c Content) Write(dir string) error {
	return c.write(dir, func(*os.File) error { return nil })
}

// write calls finish on each regular file before closing it.
func (c Content) write(dir string, finish func(*os.File) error) error {
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	// A root keeps every write inside dir, however the system folds names.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, file := range c {
		if err := file.write(root, finish); err != nil {
			return fmt.Errorf("%s: %w", file.Name, cause(err))
		}
	}
	return nil
}

func (f File) write(root *os.Root, finish func(*os.File) error) error {
	if err := root.MkdirAll(path.Dir(f.Name), 0o777); err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	switch f.Kind {
	case Dir:
		return root.MkdirAll(f.Name, 0o777)
	case Link:
		return root.Symlink(filepath.FromSlash(string(f.Data)), f.Name)
	case Other:
		return source.ErrNotRegular
	case Executable:
		mode = 0o777
	}
	out, err := root.OpenFile(f.Name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if _, err = out.Write(f.Data); err == nil {
		err = finish(out)
	}
	return errors.Join(err, out.Close())
}

// cause strips the names of temporary files from a file system's error.
func cause(err error) error {
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return source.Cause(err)
}

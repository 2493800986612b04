// Package safefile is the one way that a file is written: whole or not at
// all, and without losing what another run wrote.
package safefile

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/skilllint/skilllint/loader/source"
)

// ErrChanged means that a file no longer holds what a change was based on.
var ErrChanged = errors.New("the file changed since it was read")

// Step is a stage of a write, at which a test can make it fail.
type Step int

// The steps, in order.
const (
	Create Step = iota
	Fill
	Sync
	Rename
)

func (s Step) String() string { return [...]string{"create", "fill", "sync", "rename"}[s] }

// Writer writes files. The zero value is ready to use.
type Writer struct {
	// Fail, when set, is called before each step with the path being written.
	// An error from it is taken as that step's own: a full disk, say.
	Fail func(step Step, path string) error
	// NewMode is the mode, before the umask, of a file that does not exist
	// yet. Zero means 0o666.
	NewMode fs.FileMode
}

// Write calls [Writer.Write] on the zero Writer.
func Write(path string, data []byte) error { return Writer{}.Write(path, data) }

// Replace calls [Writer.Replace] on the zero Writer.
func Replace(path string, old, data []byte) error { return Writer{}.Replace(path, old, data) }

// Write stores data at path through a temporary sibling that is synced and
// renamed. It keeps the mode, writes through links and makes missing folders.
func (w Writer) Write(path string, data []byte) error {
	return cannotWrite(path, w.write(path, data, nil))
}

// Replace writes data only if the file still holds the bytes old, and fails
// with [ErrChanged] otherwise. A missing file equals a nil old.
func (w Writer) Replace(path string, old, data []byte) error {
	release, err := acquire(path, "swap")
	if err != nil {
		return cannotWrite(path, err)
	}
	defer release()
	return cannotWrite(path, w.write(path, data, func() error { return holds(path, old) }))
}

// Update replaces the file's bytes, nil when it is missing, with what change
// makes of them. It holds the path's [Lock], so runs at once lose nothing.
func (w Writer) Update(path string, change func(old []byte) ([]byte, error)) error {
	const maxBytes = 256 << 20
	unlock, err := Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	old, err := source.Disk{}.ReadFile(path, maxBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read %s: %w", path, source.Cause(err))
	}
	data, err := change(old)
	if err != nil || bytes.Equal(old, data) {
		return err
	}
	return w.Replace(path, old, data)
}

func holds(path string, want []byte) error {
	got, err := source.Disk{}.ReadFile(path, int64(len(want)))
	_, grew := errors.AsType[*source.TooLargeError](err)
	missing := errors.Is(err, fs.ErrNotExist)
	switch {
	case missing && want == nil:
		return nil
	case missing, grew, err == nil && !bytes.Equal(got, want):
		return ErrChanged
	}
	return err
}

// write calls check as late as it can, just before the rename.
func (w Writer) write(path string, data []byte, check func() error) error {
	target, err := prepare(path)
	if err != nil {
		return err
	}
	existing, err := os.Stat(target)
	switch {
	case err == nil && !existing.Mode().IsRegular():
		return source.ErrNotRegular
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	temp := filepath.Join(filepath.Dir(target), ".skilllint-"+rand.Text()[:12]+".tmp")
	err = w.fill(path, temp, data, existing)
	if err == nil {
		err = w.before(Rename, path)
	}
	if err == nil && check != nil {
		err = check()
	}
	if err == nil {
		err = os.Rename(temp, target)
	}
	if err != nil {
		_ = os.Remove(temp) // the first error is the one to report
	}
	return err
}

func (w Writer) fill(path, temp string, data []byte, existing fs.FileInfo) (err error) {
	if err := w.before(Create, path); err != nil {
		return err
	}
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, w.mode(existing))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if existing != nil {
		keepOwner(file, existing)
		_ = file.Chmod(existing.Mode()) // undoes the umask; some file systems have no modes
	}
	if err := w.before(Fill, path); err != nil {
		return err
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	if err := w.before(Sync, path); err != nil {
		return err
	}
	return file.Sync()
}

func (w Writer) mode(existing fs.FileInfo) fs.FileMode {
	switch {
	case existing != nil:
		return existing.Mode().Perm()
	case w.NewMode != 0:
		return w.NewMode
	}
	return 0o666
}

func (w Writer) before(step Step, path string) error {
	if w.Fail == nil {
		return nil
	}
	return w.Fail(step, path)
}

// prepare follows links to the file that path stands for, which need not
// exist, and makes its folder.
func prepare(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		// Split leaves ".." alone: after a link, only the system can resolve it.
		dir, name := filepath.Split(path)
		if err := os.MkdirAll(dir+".", 0o777); err != nil {
			return "", err
		}
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil // a missing file is about to be made
		}
		if path, err = os.Readlink(path); err != nil {
			return "", err
		}
		if !filepath.IsAbs(path) {
			path = dir + string(filepath.Separator) + path
		}
	}
	return "", errors.New("too many levels of symbolic links")
}

// cannotWrite names the user's file in place of the temporary one.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, source.Cause(err))
}

package source

import (
	"errors"
	"fmt"
	"io/fs"
	"unsafe"
)

// Limits on what is read. Past one, reading fails with a [TooLargeError].
const (
	// MaxDocumentBytes limits a SKILL.md, a rule file or another document.
	MaxDocumentBytes = 1 << 20
	// MaxBundledBytes limits a text file that comes with a skill.
	MaxBundledBytes = 4 << 20
)

// FS is a read-only file system. Unlike [fs.FS] it takes absolute paths and
// names that are not UTF-8, since skills link anywhere.
type FS interface {
	// ReadDir lists a folder, sorted by name. The caller must not change the list.
	ReadDir(path string) ([]fs.DirEntry, error)
	// Stat describes a file, following links.
	Stat(path string) (fs.FileInfo, error)
	// Lstat describes a file or the link itself.
	Lstat(path string) (fs.FileInfo, error)
	// RealPath resolves every link in path.
	RealPath(path string) (string, error)
	// ReadFile reads a regular file of at most limit bytes. It never blocks
	// on a pipe or a device. Neither side may change the bytes afterwards.
	ReadFile(path string, limit int64) ([]byte, error)
}

// ErrNotRegular is the cause when a pipe, device or folder is read as a file.
var ErrNotRegular = errors.New("not a regular file")

// TooLargeError is the cause when a file is past its size limit.
type TooLargeError struct {
	Size, Limit int64
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the file has %d bytes; the limit is %d (%g MiB)", e.Size, e.Limit, float64(e.Limit)/(1<<20))
}

// Read reads and decodes a file of at most limit bytes.
func Read(fsys FS, path string, limit int64) (*File, error) {
	raw, err := fsys.ReadFile(path, limit)
	if err != nil {
		return nil, err
	}
	// Nobody changes what ReadFile returns, so the text need not be a copy.
	return fromStored(path, unsafe.String(unsafe.SliceData(raw), len(raw))), nil
}

// Resolved returns path with every link resolved, or as it is when that fails.
func Resolved(fsys FS, path string) string {
	if resolved, err := fsys.RealPath(path); err == nil {
		return resolved
	}
	return path
}

// Cause returns err without the operation and path that [fs.PathError] adds,
// for a message that names the file in its own way.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Disk is the operating system's file system.
type Disk struct{}

// ReadDir implements [FS].
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// Stat implements [FS].
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// Lstat implements [FS].
func (Disk) Lstat(path string) (fs.FileInfo, error) { return os.Lstat(path) }

// RealPath implements [FS].
func (Disk) RealPath(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	return filepath.ToSlash(resolved), err
}

// ReadFile implements [FS].
func (Disk) ReadFile(path string, limit int64) ([]byte, error) {
	file, size, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if size > limit {
		return nil, tooLarge(path, size, limit)
	}
	// The size is only a hint: the file may be growing, or may misreport it.
	raw := make([]byte, 0, size+1)
	for int64(len(raw)) <= limit {
		raw = slices.Grow(raw, 1)
		n, err := file.Read(raw[len(raw):cap(raw)])
		raw = raw[:len(raw)+n]
		if errors.Is(err, io.EOF) || err == nil && int64(len(raw)) == size {
			return raw, nil
		}
		if err != nil {
			return nil, &fs.PathError{Op: "read", Path: path, Err: Cause(err)}
		}
	}
	return nil, tooLarge(path, int64(len(raw)), limit)
}

func tooLarge(path string, size, limit int64) error {
	return &fs.PathError{Op: "read", Path: path, Err: &TooLargeError{Size: size, Limit: limit}}
}

//go:build !unix

package source

import (
	"io"
	"io/fs"
	"os"
)

func openRegular(path string) (file io.ReadCloser, size int64, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, &fs.PathError{Op: "read", Path: path, Err: ErrNotRegular}
	}
	file, err = os.Open(path)
	return file, info.Size(), err
}

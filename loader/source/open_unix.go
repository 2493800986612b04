//go:build unix

package source

import (
	"errors"
	"io"
	"io/fs"
	"syscall"
)

// descriptor is an open file without the poller and finalizer of an [os.File],
// which cost as much as reading a small file does.
type descriptor int

func openRegular(path string) (file io.ReadCloser, size int64, err error) {
	// Without O_NONBLOCK, opening a named pipe waits for a writer.
	fd, err := uninterrupted(func() (int, error) {
		return syscall.Open(path, syscall.O_RDONLY|syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	})
	if err != nil {
		return nil, 0, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	var stat syscall.Stat_t
	if _, err = uninterrupted(func() (int, error) { return 0, syscall.Fstat(fd, &stat) }); err == nil && stat.Mode&syscall.S_IFMT != syscall.S_IFREG {
		err = ErrNotRegular
	}
	if err != nil {
		_ = syscall.Close(fd)
		return nil, 0, &fs.PathError{Op: "read", Path: path, Err: err}
	}
	return descriptor(fd), stat.Size, nil
}

func (d descriptor) Read(buffer []byte) (int, error) {
	n, err := uninterrupted(func() (int, error) { return syscall.Read(int(d), buffer) })
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return max(n, 0), err
}

func (d descriptor) Close() error { return syscall.Close(int(d)) }

func uninterrupted(call func() (int, error)) (int, error) {
	for {
		if n, err := call(); !errors.Is(err, syscall.EINTR) {
			return n, err
		}
	}
}

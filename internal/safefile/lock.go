package safefile

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"github.com/skilllint/skilllint/loader/source"
)

const (
	lockPatience = 2 * time.Minute
	lockRetry    = 5 * time.Millisecond
)

// Lock waits until no other run or goroutine holds path, a file or a folder
// that need not exist. It is not reentrant, but [Write] and [Replace] may be
// called under it. Do not hold it across a question to the user.
//
// The lock is a file beside path, so that runs with different users or
// temporary folders still meet, and unlock removes it.
func Lock(path string) (unlock func(), err error) {
	unlock, err = acquire(path, "lock")
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", path, source.Cause(err))
	}
	return unlock, nil
}

func acquire(path, purpose string) (release func(), err error) {
	target, err := prepare(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256([]byte(filepath.Base(target)))
	lock := flock.New(filepath.Join(filepath.Dir(target), fmt.Sprintf(".skilllint-%x.%s", sum[:6], purpose)), flock.SetPermissions(0o666))
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	for {
		if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
			return nil, fmt.Errorf("another run has held it for %s", lockPatience)
		} else if err != nil {
			return nil, err
		}
		if isCurrent(lock) {
			return func() { remove(lock) }, nil
		}
		_ = lock.Unlock()
	}
}

// isCurrent is false when the last holder removed the file after we opened it.
func isCurrent(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// remove ignores errors: a lock file that stays is reused by the next run.
func remove(lock *flock.Flock) {
	if runtime.GOOS == "windows" {
		// An open file cannot be removed there, so the last holder does it.
		_ = lock.Unlock()
	}
	_ = os.Remove(lock.Path())
	_ = lock.Unlock()
}

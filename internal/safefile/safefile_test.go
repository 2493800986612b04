package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantOnly checks the file's text and that nothing was left beside it.
func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(got) != want || len(entries) != 1 {
		t.Errorf("got %q among %v, want %q alone", got, entries, want)
	}
}

func TestWriteKeepsModeAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs modes and symbolic links")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "a", "b", "file"), filepath.Join(dir, "link")
	must(t, os.Symlink("a/b/file", link))
	must(t, Write(link, []byte("one")))
	must(t, os.Chmod(target, 0o762))
	must(t, Replace(link, []byte("one"), []byte("two")))
	wantOnly(t, target, "two")
	info, err := os.Stat(target)
	must(t, err)
	if info.Mode() != 0o762 {
		t.Errorf("mode is %v", info.Mode())
	}
	loop := filepath.Join(dir, "loop")
	must(t, os.Symlink("loop", loop))
	for _, path := range []string{loop, filepath.Dir(target)} {
		if err := Write(path, nil); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("Write(%s) = %v, want an error that names it", path, err)
		}
	}
}

func TestFailedWriteLosesNothing(t *testing.T) {
	for _, failing := range []Step{Create, Fill, Sync, Rename} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, Write(path, []byte("old")))
		writer := Writer{Fail: func(step Step, _ string) error {
			if step == failing {
				return syscall.ENOSPC
			}
			return nil
		}}
		if err := writer.Replace(path, []byte("old"), []byte("new")); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("step %d: got %v", failing, err)
		}
		wantOnly(t, path, "old")
	}
}

func TestReplaceRefusesAChangedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := Replace(path, []byte("gone"), nil); !errors.Is(err, ErrChanged) {
		t.Errorf("missing file: got %v", err)
	}
	must(t, Replace(path, nil, []byte("theirs")))
	for _, old := range [][]byte{nil, []byte("their"), []byte("others"), []byte("theirs!")} {
		if err := Replace(path, old, []byte("ours")); !errors.Is(err, ErrChanged) {
			t.Errorf("old %q: got %v", old, err)
		}
	}
	wantOnly(t, path, "theirs")
}

func TestUpdatesAtOnceLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for range 5 {
				if err := (Writer{}).Update(path, func(old []byte) ([]byte, error) { return append(old, 'x'), nil }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	wantOnly(t, path, strings.Repeat("x", 40))
}

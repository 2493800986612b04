package testenv

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// Contents is the reverse of [Tree]: it returns the files and links below dir.
func Contents(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	Must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if target, err := os.Readlink(filepath.Join(dir, name)); err == nil {
			files[name] = "-> " + filepath.ToSlash(target)
		} else {
			files[name] = Read(t, dir, name)
		}
		return nil
	}))
	return files
}

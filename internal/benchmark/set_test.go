package benchmark

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

// flatten copies the corpus into one skills folder of a new project: the first
// skill of each folder name, leaving out those that hold another skill.
func flatten(t testing.TB) (project string, names []string) {
	t.Helper()
	var dirs []string
	testenv.Must(t, filepath.WalkDir(testenv.Corpus(t), func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "SKILL.md" {
			dirs = append(dirs, path.Dir(file))
		}
		return err
	}))
	slices.Sort(dirs)
	project = testenv.Tree(t, nil)
	for _, dir := range dirs {
		holdsAnother := slices.ContainsFunc(dirs, func(other string) bool { return strings.HasPrefix(other, dir+"/") })
		if name := path.Base(dir); !holdsAnother && !slices.Contains(names, name) {
			names = append(names, name)
			testenv.Must(t, os.CopyFS(project+"/skills/"+name, os.DirFS(dir)))
		}
	}
	return project, names
}

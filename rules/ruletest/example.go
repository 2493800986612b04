package ruletest

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/rules"
)

// Write puts an example in a new folder, and returns that folder's real path.
func Write(t testing.TB, example rules.Example) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range example.Files {
		text := expandRepeats(file.Text)
		for n := range max(1, file.Copies) {
			number := strings.NewReplacer("«n»", strconv.Itoa(n+1))
			if err := writeFile(filepath.Join(dir, number.Replace(file.Path)), number.Replace(text), file); err != nil {
				t.Fatal(err)
			}
		}
	}
	return filepath.ToSlash(dir)
}

func writeFile(path, text string, file rules.ExampleFile) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	switch {
	case file.LinkTo != "":
		return os.Symlink(file.LinkTo, path)
	case strings.HasPrefix(text, "#!") && !file.NotExecutable:
		return os.WriteFile(path, []byte(text), 0o755)
	default:
		return os.WriteFile(path, []byte(text), 0o644)
	}
}

var repeat = regexp.MustCompile(`«([^«»]+) ×(\d+)»`)

func expandRepeats(text string) string {
	return repeat.ReplaceAllStringFunc(text, func(written string) string {
		parts := repeat.FindStringSubmatch(written)
		count, _ := strconv.Atoi(parts[2])
		return strings.Repeat(parts[1], count)
	})
}

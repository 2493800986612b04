// Package testenv builds folders for tests and finds the optional test data.
package testenv

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite expected output and generated pages")

// Tree writes files, a map from relative path to text, into a new folder and
// returns its real path. Text of the form "-> target" makes a symbolic link,
// and text that starts with "#!" is executable.
func Tree(t testing.TB, files map[string]string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	Must(t, err)
	Write(t, dir, files)
	return filepath.ToSlash(dir)
}

// Write adds files to dir, as [Tree] does.
func Write(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		file := filepath.Join(dir, name)
		Must(t, os.MkdirAll(filepath.Dir(file), 0o755))
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			Must(t, os.Symlink(target, file))
		} else if strings.HasPrefix(text, "#!") {
			Must(t, os.WriteFile(file, []byte(text), 0o755))
		} else {
			Must(t, os.WriteFile(file, []byte(text), 0o644))
		}
	}
}

// Read returns the text of a file.
func Read(t testing.TB, elements ...string) string {
	t.Helper()
	raw, err := os.ReadFile(filepath.Join(elements...))
	Must(t, err)
	return string(raw)
}

// Skill returns a sound SKILL.md with extra frontmatter lines and a body.
func Skill(name, extra, body string) string {
	return "---\nname: " + name + "\ndescription: Handles " + name + " work. Use when asked about " + name + ".\n" + extra + "---\n" + body
}

// Git runs git in dir, apart from the user's configuration.
func Git(t testing.TB, dir string, args ...string) string {
	t.Helper()
	options := []string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main"}
	command := exec.CommandContext(t.Context(), "git", append(options, args...)...)
	command.Dir = dir
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// moduleRoot is found at start-up, before any test changes the working folder.
var moduleRoot = func() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}()

// Module returns a path inside this module, such as Module("fixtures").
func Module(elements ...string) string {
	return filepath.ToSlash(filepath.Join(append([]string{moduleRoot}, elements...)...))
}

// Shared returns a path inside the folder that SKILLLINT_SHARED names, which
// holds other people's work, and skips the test when it is unset.
func Shared(t testing.TB, elements ...string) string {
	t.Helper()
	dir := os.Getenv("SKILLLINT_SHARED")
	if dir == "" {
		t.Skip("SKILLLINT_SHARED is not set; see docs/architecture.md")
	}
	return filepath.ToSlash(filepath.Join(append([]string{dir}, elements...)...))
}

// Golden compares got with a file, or rewrites the file under -update.
func Golden(t testing.TB, file, got string) {
	t.Helper()
	if *update {
		Must(t, os.MkdirAll(filepath.Dir(file), 0o755))
		Must(t, os.WriteFile(file, []byte(got), 0o644))
	}
	if diff := cmp.Diff(Read(t, file), got); diff != "" {
		t.Errorf("%s is out of date; run this test with -update (-want +got):\n%s", file, diff)
	}
}

// Updating reports whether -update was given.
func Updating() bool { return *update }

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

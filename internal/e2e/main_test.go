package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

// binDir holds the program, built once for all tests.
var binDir string

func TestMain(m *testing.M) { os.Exit(buildAndRun(m)) }

func buildAndRun(m *testing.M) int {
	var err error
	if binDir, err = os.MkdirTemp("", "skilllint-e2e-"); err != nil {
		fmt.Println(err)
		return 1
	}
	defer os.RemoveAll(binDir)
	if output, err := exec.Command("go", "build", "-C", testenv.Module(), "-o", binDir, "./cmd/skilllint").CombinedOutput(); err != nil {
		fmt.Printf("%v\n%s", err, output)
		return 1
	}
	return m.Run()
}

// shell runs programs in one folder, with skilllint on PATH and its own HOME.
type shell struct {
	t   *testing.T
	dir string
	env []string
}

func shellIn(t *testing.T, dir string) *shell {
	return &shell{t: t, dir: dir, env: []string{"HOME=" + t.TempDir(), "PATH=" + binDir + string(filepath.ListSeparator) + os.Getenv("PATH"), "LANG=C.UTF-8"}}
}

// withGo lets the shell's programs use the Go caches and settings of the test.
func (s *shell) withGo() *shell {
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOFLAGS", "GOTOOLCHAIN"} {
		value, err := exec.CommandContext(s.t.Context(), "go", "env", name).Output()
		testenv.Must(s.t, err)
		s.env = append(s.env, name+"="+strings.TrimSpace(string(value)))
	}
	s.env = append(os.Environ(), s.env...)
	return s
}

func (s *shell) command(program string, args ...string) *exec.Cmd {
	if program == "skilllint" {
		program = filepath.Join(binDir, program)
	}
	command := exec.CommandContext(s.t.Context(), program, args...)
	command.Dir, command.Env = s.dir, s.env
	return command
}

// try returns both streams together, and the exit status.
func (s *shell) try(program string, args ...string) (string, int) {
	s.t.Helper()
	output, err := s.command(program, args...).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return string(output), exit.ExitCode()
	}
	testenv.Must(s.t, err)
	return string(output), 0
}

func (s *shell) run(want int, program string, args ...string) string {
	s.t.Helper()
	output, code := s.try(program, args...)
	if code != want {
		s.t.Fatalf("%s %v: exit status %d, want %d\n%s", program, args, code, want, output)
	}
	return output
}

func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("SKILLLINT_REQUIRE_TOOLS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("%s is not installed", program)
	}
}

func expectText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func commitAll(t *testing.T, dir string) {
	t.Helper()
	testenv.Git(t, dir, "init")
	testenv.Git(t, dir, "add", "--all")
	testenv.Git(t, dir, "commit", "--message", "all")
}

const brokenSkill = "---\nname: a\ndescription: Bills 😀 people. Use when: one is due.\n---\nAdd the tax.\n"

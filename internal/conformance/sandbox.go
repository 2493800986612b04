//go:build conformance && linux

package conformance

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/rules/host"
)

// Sandbox is a new home folder and git repository to run hosts in. Its methods
// end the test when they fail.
type Sandbox struct {
	Home, Project string
	// Env holds more "NAME=value" entries for each host that is started.
	Env []string

	t testing.TB
}

// NewSandbox makes a sandbox that lasts as long as the test.
func NewSandbox(t testing.TB) *Sandbox {
	t.Helper()
	if os.Getenv(isolatedVariable) == "" {
		t.Fatal("hosts run only under conformance.Main")
	}
	dir := t.TempDir()
	s := &Sandbox{Home: filepath.Join(dir, "home"), Project: filepath.Join(dir, "project"), t: t}
	s.check(exec.CommandContext(t.Context(), "git", "init", "--quiet", s.Project).Run())
	for _, program := range programs {
		for name, text := range program.settings {
			s.writeSettings(name, text)
		}
	}
	return s
}

func (s *Sandbox) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Write makes a file and its folders. A relative path starts from the project.
func (s *Sandbox) Write(path, text string) {
	s.t.Helper()
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.Project, path)
	}
	s.check(os.MkdirAll(filepath.Dir(path), 0o750))
	s.check(os.WriteFile(path, []byte(text), 0o600))
}

func (s *Sandbox) writeSettings(name, text string) {
	s.Write(filepath.Join(s.Home, name), strings.ReplaceAll(text, "PROJECT", s.Project))
}

// Root returns a folder of the project in which a host looks for skills.
func (s *Sandbox) Root(id host.ID) string {
	if id == host.ClaudeCode {
		return filepath.Join(s.Project, ".claude", "skills")
	}
	return filepath.Join(s.Project, ".agents", "skills")
}

// Command prepares a host to run in the project.
func (s *Sandbox) Command(id host.ID, args ...string) *exec.Cmd {
	s.t.Helper()
	path, err := executable(id)
	s.check(err)
	node, err := exec.LookPath("node")
	s.check(err)
	if programs[id].needsNode {
		path, args = node, append([]string{path}, args...)
	}
	command := exec.CommandContext(s.t.Context(), path, args...)
	command.Dir = s.Project
	command.Env = []string{"HOME=" + s.Home, "TMPDIR=" + s.t.TempDir(), "PATH=" + filepath.Dir(node) + ":/usr/bin:/bin", "NO_COLOR=1"}
	command.Env = append(append(command.Env, programs[id].env...), s.Env...)
	return command
}

// Run runs a host to its end and returns its standard output.
func (s *Sandbox) Run(id host.ID, args ...string) string {
	s.t.Helper()
	return s.output(s.Command(id, args...))
}

func (s *Sandbox) output(command *exec.Cmd) string {
	s.t.Helper()
	// Some hosts exit before a pipe has drained; a file gets all they write.
	stdout, err := os.CreateTemp(s.t.TempDir(), "stdout")
	s.check(err)
	defer stdout.Close()
	var stderr bytes.Buffer
	command.Stdout, command.Stderr = stdout, &stderr
	if err := command.Run(); err != nil {
		s.t.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	output, err := os.ReadFile(stdout.Name())
	s.check(err)
	return string(output)
}

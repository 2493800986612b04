package app

import (
	"encoding/json"
	"strings"
	"testing"

	_ "github.com/skilllint/skilllint/rules/all"
)

// ran is the outcome of a command line.
type ran struct {
	code           int
	stdout, stderr string
}

// runIn runs a command line in dir, with no terminal and an empty home folder.
func runIn(t *testing.T, dir string, args ...string) ran {
	t.Helper()
	return runWithInput(t, dir, "", args...)
}

func runWithInput(t *testing.T, dir, input string, args ...string) ran {
	t.Helper()
	t.Chdir(dir)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	var stdout, stderr strings.Builder
	code := Run(t.Context(), args, Streams{In: strings.NewReader(input), Out: &stdout, Err: &stderr})
	return ran{code, stdout.String(), stderr.String()}
}

// expect checks the exit status, and that either stream holds each of parts.
func (r ran) expect(t *testing.T, code int, parts ...string) ran {
	t.Helper()
	if r.code != code {
		t.Fatalf("exit status %d, want %d\nstdout: %s\nstderr: %s", r.code, code, r.stdout, r.stderr)
	}
	for _, part := range parts {
		if !strings.Contains(r.stdout+r.stderr, part) {
			t.Errorf("the output lacks %q\nstdout: %s\nstderr: %s", part, r.stdout, r.stderr)
		}
	}
	return r
}

// decodeOutput parses standard output as JSON.
func decodeOutput[T any](t *testing.T, r ran) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(r.stdout), &value); err != nil {
		t.Fatalf("%v\nstdout: %s\nstderr: %s", err, r.stdout, r.stderr)
	}
	return value
}

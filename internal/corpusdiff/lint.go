//go:build maintainer

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
)

// corpus is a folder with a repository in each subfolder.
type corpus struct {
	folder, scratch string
	advice          bool
}

// lintWith builds the skilllint in the source tree, and lints each repository
// from its own root.
func (c corpus) lintWith(ctx context.Context, tree string) ([]finding, error) {
	entries, err := os.ReadDir(c.folder)
	if err != nil {
		return nil, err
	}
	program := filepath.Join(c.scratch, "skilllint.exe")
	if _, err := output(ctx, tree, nil, "go", "build", "-o", program, "./cmd/skilllint"); err != nil {
		return nil, err
	}
	var all []finding
	linted := 0
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		report, err := output(ctx, filepath.Join(c.folder, entry.Name()), nil, program, "--json", "--fail-on", "never", "--home", c.scratch, ".")
		if err != nil && strings.Contains(err.Error(), "nothing to lint") {
			fmt.Fprintln(os.Stderr, "corpusdiff: nothing to lint in", term.Clean(entry.Name()))
			continue
		} else if err != nil {
			return nil, err
		}
		var result struct{ Findings []finding }
		if err := json.Unmarshal(report, &result); err != nil {
			return nil, fmt.Errorf("the report on %s: %w", entry.Name(), err)
		}
		linted++
		for _, f := range result.Findings {
			if f.repository = entry.Name(); c.advice || f.Severity != "info" {
				all = append(all, f)
			}
		}
	}
	if linted == 0 {
		return nil, fmt.Errorf("%s has no subfolder with skills; put each repository in one", c.folder)
	}
	return all, nil
}

// export writes the files of a revision into a new folder, and leaves the
// repository as it is.
func export(ctx context.Context, revision, folder string) error {
	archive, err := output(ctx, ".", nil, "git", "archive", "--end-of-options", revision)
	if err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	_, err = output(ctx, folder, archive, "tar", "-xf", "-")
	return err
}

func output(ctx context.Context, dir string, input []byte, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stdin, command.Stderr = dir, bytes.NewReader(input), &stderr
	stdout, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s in %s: %w: %s", filepath.Base(program), dir, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout, nil
}

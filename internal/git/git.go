// Package git runs the user's git program.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// Run runs git in dir and returns its output. A failure carries git's message.
func Run(ctx context.Context, dir string, args ...string) ([]byte, error) {
	return run(ctx, dir, nil, args)
}

// run takes env as the whole environment; nil is this process's.
func run(ctx context.Context, dir string, env, args []string) ([]byte, error) {
	// A repository's own config could name a monitor program for git to run.
	command := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor=false"}, args...)...)
	var stderr bytes.Buffer
	command.Dir, command.Env, command.Stderr, command.WaitDelay = dir, env, &stderr, time.Second
	output, err := command.Output()
	message, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
	switch {
	// An ssh connection that stays open for reuse holds on to the pipes.
	case err == nil, errors.Is(err, exec.ErrWaitDelay):
		return output, nil
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("git is not installed, or not on PATH")
	case message != "":
		return nil, fmt.Errorf("git: %s", strings.TrimPrefix(strings.TrimSpace(message), "fatal: "))
	default:
		return nil, fmt.Errorf("git: %w", err)
	}
}

// Names runs a git command that prints names ended by NUL (-z).
func Names(ctx context.Context, dir string, args ...string) ([]string, error) {
	output, err := Run(ctx, dir, args...)
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == 0 }), err
}

// Ignored lists, relative to dir, the untracked files and folders below it that
// the repository ignores. It is empty when dir itself is ignored, or git fails.
// The user's global ignore file is not read, so that every machine agrees.
func Ignored(ctx context.Context, dir string) []string {
	names, err := Names(ctx, dir, "-c", "core.excludesFile="+os.DevNull,
		"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	if err != nil || slices.Contains(names, "./") {
		return nil
	}
	return names
}

// Staged lists the paths, from the repository's root, that the next commit
// adds, changes or deletes. A rename gives both of its paths.
func Staged(ctx context.Context, root string) ([]string, error) {
	return Names(ctx, root, "diff", "--cached", "--name-only", "--no-renames", "--no-ext-diff", "-z")
}

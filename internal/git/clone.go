package git

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
)

// repositoryVariables are set inside a hook, and would turn git on the
// repository that the hook runs in.
var repositoryVariables = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
	"GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_NAMESPACE", "GIT_SHALLOW_FILE", "GIT_GRAFT_FILE", "GIT_PREFIX",
}

// Remote is one version of a repository.
type Remote struct {
	URL string
	// Ref is a branch, a tag or a commit id; "" is the default branch.
	Ref string
	// MayAsk lets git ask for a password on the terminal.
	MayAsk bool
}

// Checkout puts the remote's files into the empty folder dir, and returns the
// commit. It runs no hook, fetches no submodule and uses no helper transport.
func (r Remote) Checkout(ctx context.Context, dir string) (commit string, err error) {
	ref := r.Ref
	if ref == "" {
		ref = "HEAD"
	} else if strings.ContainsAny(ref, ":*^ ") || strings.ContainsAny(ref[:1], "-+") {
		return "", fmt.Errorf("%q is not a branch, a tag or a commit", ref)
	}
	if _, err := r.run(ctx, dir, "init", "--quiet", "--template="); err != nil {
		return "", err
	}
	revision, err := r.fetch(ctx, dir, ref)
	if err != nil {
		return "", err
	}
	if _, err := r.run(ctx, dir, "checkout", "--quiet", "--no-recurse-submodules", "--detach", revision); err != nil {
		return "", err
	}
	return r.run(ctx, dir, "rev-parse", "HEAD")
}

// fetch gets one commit where the server allows that, and returns a name for it.
func (r Remote) fetch(ctx context.Context, dir, ref string) (revision string, err error) {
	fetch := func(args ...string) error {
		_, err := r.run(ctx, dir, append([]string{"fetch", "--quiet", "--no-recurse-submodules"}, args...)...)
		return err
	}
	err = fetch("--depth=1", "--no-tags", "--", r.URL, ref)
	if err != nil && strings.Contains(err.Error(), "support shallow") {
		// A plain file server can only hand over the whole history.
		err = fetch("--no-tags", "--", r.URL, ref)
	}
	if err == nil || !isCommitID(ref) {
		return "FETCH_HEAD", err
	}
	// No server resolves an abbreviated id, and some refuse a full one.
	if err := fetch("--tags", "--", r.URL, "refs/heads/*:refs/remotes/origin/*"); err != nil {
		return "", err
	}
	if revision, err = r.run(ctx, dir, "rev-parse", "--quiet", "--verify", ref+"^{commit}"); err != nil {
		return "", fmt.Errorf("the repository has no branch, tag or commit %s", ref)
	}
	return revision, nil
}

func isCommitID(ref string) bool { return len(ref) >= 7 && strings.Trim(ref, "0123456789abcdef") == "" }

func (r Remote) run(ctx context.Context, dir string, args ...string) (string, error) {
	// The same commit must give the same bytes on every machine.
	settings := []string{"-c", "core.hooksPath=" + os.DevNull, "-c", "core.autocrlf=false", "-c", "core.eol=lf", "-c", "maintenance.auto=false"}
	env := append(slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains(repositoryVariables, name)
	}), "GIT_ALLOW_PROTOCOL=file:git:http:https:ssh", "LC_ALL=C") // fetch reads git's messages
	if !r.MayAsk {
		env = append(env, "GIT_TERMINAL_PROMPT=0")
	}
	output, err := run(ctx, dir, env, append(settings, args...))
	return strings.TrimSpace(string(output)), err
}

package testenv

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Corpus returns the folder of public repositories, one to a subfolder, and
// skips the test without it. Tests must not write there.
func Corpus(t testing.TB) string { return Unpacked(t, "skills.tar.gz") }

// Unpacked returns the contents of an archive of the corpus. It is unpacked
// once, into the temporary folder, for all packages to share.
func Unpacked(t testing.TB, name string) string {
	t.Helper()
	archive := Shared(t, "corpus", name)
	temporary, err := filepath.EvalSymlinks(os.TempDir())
	Must(t, err)
	sum := sha256.Sum256([]byte(Read(t, archive)))
	dir := filepath.Join(temporary, fmt.Sprintf("skilllint-corpus-%x", sum[:8]))
	if _, err := os.Stat(dir); err != nil {
		staging, err := os.MkdirTemp(temporary, "skilllint-unpacking-")
		Must(t, err)
		defer os.RemoveAll(staging)
		if output, err := exec.CommandContext(t.Context(), "tar", "-xzf", archive, "-C", staging).CombinedOutput(); err != nil {
			t.Fatalf("unpacking %s: %v\n%s", archive, err, output)
		}
		// The rename fails when another package's tests got there first.
		if os.Rename(staging, dir) != nil {
			_, err = os.Stat(dir)
			Must(t, err)
		}
	}
	return filepath.ToSlash(dir)
}

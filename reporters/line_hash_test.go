package reporters

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The expected values are those that GitHub's upload action computes.
func TestLineHashes(t *testing.T) {
	want := []string{"271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"}
	for _, text := range []string{"a\nb\nc\nd", "a \r\n\tb\rc\n d"} {
		if diff := cmp.Diff(want, hashLines(text)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
	if got := hashLines(""); got[0] != "c129715d7a2bc9a3:1" {
		t.Errorf("an empty file: %v", got)
	}
	if got := hashLines(strings.Repeat("same\n", 30)); got[2] != strings.TrimSuffix(got[0], "1")+"3" {
		t.Errorf("repeated lines: %v", got[:3])
	}
}

package places

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestUpToStaysWithinTheRoot(t *testing.T) {
	for dir, want := range map[string][]string{"/kit/a/b": {"/kit/a/b", "/kit/a", "/kit"}, "/kit": {"/kit"}, "/kitchen/a": nil} {
		if diff := cmp.Diff(want, slices.Collect(UpTo("/kit", dir))); diff != "" {
			t.Errorf("%s: %s", dir, diff)
		}
	}
}

package textscan

import (
	"slices"
	"strings"
	"testing"
)

func TestContextEndsAtTheLineOrTheWindow(t *testing.T) {
	if got := Around("a\r\nOne Two\r\nb", 6); got != "one two" {
		t.Errorf("got %q", got)
	}
	if got := Around(strings.Repeat("a", 10*window), 5*window); len(got) != 2*window {
		t.Errorf("got %d bytes", len(got))
	}
}

func TestEachDoesNotOverlap(t *testing.T) {
	if got := slices.Collect(Each("aaaba aa", "aa")); !slices.Equal(got, []int{0, 6}) {
		t.Errorf("got %v", got)
	}
}

func TestInListWantsOneWholeWord(t *testing.T) {
	for word, want := range map[string]bool{"run": true, "read": true, "rea": false, "run read": false, "": false} {
		if InList(" run read ", word) != want {
			t.Errorf("%q: want %t", word, want)
		}
	}
}

package slab

import (
	"strings"
	"testing"
)

func TestClonesDoNotOverlap(t *testing.T) {
	var texts, clones []string
	for length := 0; length < blockBytes/4; length += 37 {
		text := strings.Repeat(string(rune('a'+length%26)), length)
		texts, clones = append(texts, text), append(clones, Clone(text))
	}
	for i, text := range texts {
		if clones[i] != text {
			t.Fatalf("the clone of %d bytes changed", len(text))
		}
	}
}

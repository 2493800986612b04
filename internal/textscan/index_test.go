package textscan

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestIndexAgreesWithTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(length int, letters string) string {
		text := make([]byte, length)
		for i := range text {
			text[i] = letters[random.IntN(len(letters))]
		}
		return string(text)
	}
	for range 5000 {
		letters := strings.Repeat("e ", random.IntN(20)) + "tk#"
		text, word := draw(random.IntN(900), letters), draw(random.IntN(6), "e tk#")
		if got, want := Index(text, word), strings.Index(text, word); got != want {
			t.Fatalf("Index(%q, %q) = %d, want %d", text, word, got, want)
		}
	}
}

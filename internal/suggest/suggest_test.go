package suggest

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	keys := []string{"name", "names", "description", "user-invocable", "when_to_use", "license", "설명서"}
	for word, want := range map[string]string{
		"name": "name", "Names": "names", "naem": "name", "descriptin": "description", "decsriptoin": "description",
		"user_invocable": "user-invocable", "whenToUse": "when_to_use", "licence": "license", "설명소": "설명서",
		"": "", "--": "", "na": "", "type": "", "version": "", strings.Repeat("x", 100_000): "",
	} {
		if got, ok := Nearest(word, keys); got != want || ok != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %t; want %q", word, got, ok, want)
		}
	}
}

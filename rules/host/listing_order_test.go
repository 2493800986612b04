package host

import (
	"math/rand/v2"
	"testing"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

func TestPlainNamesCollateAsAnyOther(t *testing.T) {
	random, collator := rand.New(rand.NewPCG(1, 2)), collate.New(language.English)
	alphabets := [][]rune{[]rune(plainOrder + "AMZ"), []rune("aAbB-"), []rune("eEé\u0301검+")}
	decisions := 0
	for i := range 30_000 {
		name := func() string {
			letters := make([]rune, random.IntN(5))
			for j := range letters {
				letters[j] = alphabets[i%3][random.IntN(len(alphabets[i%3]))]
			}
			return string(letters)
		}
		a, b := name(), name()
		if got, decided := comparePlain(a, b); decided {
			decisions++
			if want := collator.CompareString(a, b); got != want {
				t.Fatalf("comparePlain(%q, %q) = %d, want %d", a, b, got, want)
			}
		}
	}
	if decisions < 20_000 {
		t.Errorf("only %d pairs were decided", decisions)
	}
}

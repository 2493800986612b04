package globs

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
)

func randomPattern(random *rand.Rand) string {
	pieces := []string{"a", "b", "a", "b", ".", "?", "[ab]", "[!a]", "[a-c]", "{a,b}", "{a,b.}", "{a/b,b}"}
	names := make([]string, 1+random.IntN(3))
	for i := range names {
		if random.IntN(5) == 0 {
			names[i] = "**"
			continue
		}
		for range 1 + random.IntN(2) {
			if random.IntN(3) == 0 && !strings.HasSuffix(names[i], "*") {
				names[i] += "*"
			} else {
				names[i] += pieces[random.IntN(len(pieces))]
			}
		}
	}
	return strings.Join(names, "/")
}

// oracle is doublestar, bridged where the dialects differ on purpose.
func oracle(pattern, path string) bool {
	if !strings.Contains(pattern, "/") {
		pattern = "**/" + pattern
	}
	if strings.HasSuffix(pattern, "**") {
		pattern += "/*" // for us "a/**" does not match "a"
	}
	pattern = strings.ReplaceAll(strings.TrimPrefix(pattern, "./"), "[!a]", "[!a/]")
	return doublestar.MatchUnvalidated(pattern, path)
}

func smallPaths() []string {
	names := []string{"a", "b", "z", "ab", "ba", ".a", "b."}
	paths := append([]string{}, names...)
	for i := 0; strings.Count(paths[i], "/") < 2; i++ {
		for _, name := range names {
			paths = append(paths, paths[i]+"/"+name)
		}
	}
	return paths
}

func TestDecisionsAgreeWithAnIndependentMatcher(t *testing.T) {
	random, paths := rand.New(rand.NewPCG(1, 2)), smallPaths()
	var globs []*Glob
	var matched [][]bool
	for range 150 {
		g, row := builtin(randomPattern(random)), make([]bool, len(paths))
		for i, path := range paths {
			if row[i] = oracle(g.text, path); row[i] != g.Match(path) {
				t.Fatalf("%s on %s: want %t", g, path, row[i])
			}
		}
		globs, matched = append(globs, g), append(matched, row)
	}
	var overlapping, containing int
	for range 4000 {
		i, j := random.IntN(len(globs)), random.IntN(len(globs))
		a, b := globs[i], globs[j]
		example, overlap := a.Intersect(b)
		contains := a.Contains(b)
		if overlap && (!oracle(a.text, example) || !oracle(b.text, example)) {
			t.Fatalf("%s and %s do not both match %s", a, b, example)
		}
		for k, path := range paths {
			if !overlap && matched[i][k] && matched[j][k] || contains && matched[j][k] && !matched[i][k] {
				t.Fatalf("%s and %s: overlap %t and containment %t are refuted by %s", a, b, overlap, contains, path)
			}
		}
		if overlap {
			overlapping++
		}
		if overlap && contains {
			containing++
		}
	}
	if overlapping < 400 || containing < 100 {
		t.Errorf("only %d pairs overlap and %d contain; the sample proves little", overlapping, containing)
	}
}

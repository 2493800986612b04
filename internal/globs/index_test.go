package globs

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestIndexAgreesWithEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	globs := []*Glob{builtin("{**,a}/b"), builtin("b"), builtin("./b"), builtin("/a/**"), builtin("/a/b"), builtin("한/*글"), builtin("*글")}
	for len(globs) < 70 {
		g := builtin(randomPattern(random))
		if _, ok := g.Example(); ok {
			globs = append(globs, g)
		}
	}
	x := NewIndex(globs)
	only := func(wanted int) func(int) bool { return func(other int) bool { return other == wanted } }
	for i, a := range globs {
		for j, b := range globs[:i] {
			_, overlap := a.Intersect(b)
			_, _, aInside := x.Container(i, only(j))
			_, _, bInside := x.Container(j, only(i))
			_, _, fromA := x.Crossing(i, only(j))
			_, _, fromB := x.Crossing(j, only(i))
			wantA, wantB := b.Contains(a), a.Contains(b) && !b.Contains(a)
			if aInside != wantA || bInside != wantB || (fromA || fromB) != (overlap && !wantA && !wantB) {
				t.Fatalf("%s and %s: inside %t %t, crossing %t %t", a, b, aInside, bInside, fromA, fromB)
			}
		}
	}
}

// shapes each give many globs that are alike but for a number.
var shapes = []string{"pkg%d/**/*.ts", "**/*.e%d", "**/dir%d/**", "src/*/m%d/*.ts", "*.{a%[1]d,b%[1]d}"}

func numbered(shape string, n int) []*Glob {
	globs := make([]*Glob, n)
	for i := range globs {
		globs[i] = builtin(fmt.Sprintf(shape, i))
	}
	return globs
}

func TestContainerIsFoundAmongThousands(t *testing.T) {
	for _, shape := range shapes {
		globs := numbered(shape, 2000)
		example, _ := globs[1234].Example()
		x := NewIndex(append(globs, builtin("./"+example)))
		asked := 0
		if j, _, ok := x.Container(len(globs), func(int) bool { asked++; return true }); !ok || j != 1234 || asked > 30 {
			t.Errorf("%s: got %d, %t after %d candidates", shape, j, ok, asked)
		}
	}
}

func BenchmarkIndex(b *testing.B) {
	for _, shape := range shapes {
		b.Run(shape, func(b *testing.B) {
			globs, all := numbered(shape, 5000), func(int) bool { return true }
			for b.Loop() {
				x := NewIndex(globs)
				for i := range globs {
					x.Container(i, all)
					x.Crossing(i, all)
				}
			}
		})
	}
}

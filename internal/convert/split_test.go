package convert

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

func TestSplit(t *testing.T) {
	lines := func(n int) string { return strings.Repeat("x\n", n) }
	const table = "| a |\n|---|\n"
	for name, want := range map[string][]struct{ before, text, after string }{
		"sections fill a part in order":  {{"", "## A\n" + lines(3) + "## B\n" + lines(3), ""}, {"", "## C\n" + lines(1) + "### D\n" + lines(4), ""}},
		"a long section, at subsections": {{"", "# T\n" + lines(1) + "## A\n" + lines(4), ""}, {"", "### B\n" + lines(9), ""}},
		"paragraphs, then lines":         {{"", lines(6) + "\n", ""}, {"", lines(8) + "\n" + lines(3), ""}, {"", lines(11), ""}},
		"a fence that fits is not cut":   {{"", lines(7), ""}, {"", "```\n## no\n\n" + lines(4) + "```\n", ""}},
		"a fence is closed and reopened": {{"", "````go\n" + lines(10), "````\n"}, {"````go\n", lines(4) + "````\n", ""}},
		"a table repeats its header":     {{"", table + strings.Repeat("| 1 |\n", 10), ""}, {table, "| 2 |\n", ""}},
		"a heading stays with its text":  {{"", lines(9) + "\n", ""}, {"", "## A\n\n" + lines(10), ""}, {"", lines(5), ""}},
	} {
		var text string
		var wanted, got []string
		for _, p := range want {
			text, wanted = text+p.text, append(wanted, p.before+p.text+p.after)
		}
		for _, p := range split(text, leastRoom) {
			got = append(got, p.String())
		}
		if diff := cmp.Diff(wanted, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{
		"# A\n\ntext\n\n## B\n- ```sh\n  a\n  b\n  ```\n\nT\n===\n", "> ~~~\n> a\n", "a|b\n-|-\n1|2\n3|4\n", "```\n" + strings.Repeat("😀 é", 300),
		strings.Repeat("`", 200) + "\nx",
	} {
		f.Add(seed, uint8(9), uint8(0))
	}
	f.Fuzz(func(t *testing.T, piece string, repeats, extra uint8) {
		text, room := toLF(strings.Repeat(piece, int(repeats%16)+1)+"\n"), leastRoom.plus(size{int(extra % 8), int(extra)})
		var joined strings.Builder
		for _, p := range split(text, room) {
			joined.WriteString(p.text)
			if whole := p.String(); !sizeOf(whole).within(room) || !strings.HasSuffix(whole, "\n") || utf8.ValidString(text) && !utf8.ValidString(whole) {
				t.Fatalf("%+v in %+v: %q", sizeOf(whole), room, whole)
			}
		}
		if joined.String() != text {
			t.Fatal("text was lost")
		}
	})
}

func BenchmarkSplit(b *testing.B) {
	text := strings.Repeat("\n", 1<<19) + strings.Repeat("word ", 1<<17) + "\n"
	for b.Loop() {
		split(text, size{unlimited, 12_000})
	}
}

package markdown

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

func parseText(text string) *Doc {
	const before = "---\nname: a\n---\n"
	file := source.New("/a.md", []byte(before+text))
	return Parse(file, source.Span{Start: len(before), End: len(file.Text)})
}

func outline(d *Doc) []string {
	var parts []string
	for _, h := range d.Headings {
		parts = append(parts, fmt.Sprintf("h%d %q in %q", h.Level, h.Text, d.File.Slice(h.Span)))
	}
	for _, l := range d.Links {
		parts = append(parts, fmt.Sprintf("link %q as %q in %q", l.Destination, d.File.Slice(l.DestinationSpan), d.File.Slice(l.Span)))
	}
	for _, c := range d.CodeSpans {
		parts = append(parts, fmt.Sprintf("code %q in %q", d.File.Slice(c.TextSpan), d.File.Slice(c.Span)))
	}
	for _, f := range d.Fences {
		parts = append(parts, fmt.Sprintf("fence %q %q closed=%t", f.Info, d.File.Slice(f.Content), f.Closed))
	}
	for _, h := range d.HTML {
		parts = append(parts, fmt.Sprintf("html %q", d.File.Slice(h)))
	}
	return parts
}

func TestRanges(t *testing.T) {
	for text, want := range map[string][]string{
		"## 한글 `a` ##\r\n":            {"h2 \"한글 `a`\" in \"## 한글 `a` ##\"", "code \"a\" in \"`a`\""},
		"Title\n===\nrest":            {`h1 "Title" in "Title\n==="`},
		"See [a](b\\_c.md \"t\") now": {`link "b_c.md" as "b\\_c.md" in "[a](b\\_c.md \"t\")"`},
		"> [a](x)\n> more":            {`link "x" as "x" in "[a](x)"`},
		"[![i](p.png)](q)":            {`link "q" as "q" in "[![i](p.png)](q)"`, `link "p.png" as "p.png" in "![i](p.png)"`},
		"[a][r]\n\n[r]: <x y.md>\n":   {`link "x y.md" as "x y.md" in "[r]: <x y.md"`},
		"`` [a](b) `` end":            {"code \"[a](b)\" in \"`` [a](b) ``\""},
		"```sh\r[a](b)\r```\r":        {`fence "sh" "[a](b)\r" closed=true`},
		"- ```\n  x\ny\n":             {`fence "" "  x\n" closed=false`},
		"a <!-- c --> b\n\n<p>\nx\n":  {`html "<!-- c -->"`, `html "<p>\nx"`},
		"<!--\nx\n-->\ntext":          {`html "<!--\nx\n-->"`},
	} {
		if diff := cmp.Diff(want, outline(parseText(text))); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestSectionEndsAtTheNextHeadingOfItsLevel(t *testing.T) {
	d := parseText("## A\none\n### B\ntwo\n## C\n")
	if got := d.File.Slice(d.Section(0)); got != "one\n### B\ntwo\n" {
		t.Errorf("section = %q", got)
	}
}

func TestQuadraticShapesAreSkipped(t *testing.T) {
	var ticks strings.Builder
	for n := range 300 {
		ticks.WriteString("a" + strings.Repeat("`", n+1))
	}
	for _, text := range []string{
		strings.Repeat("![[]()", 100_000), strings.Repeat("[a]: b\n", 100_000),
		strings.Repeat(">", 100_000), strings.Repeat("- ", 1000) + "a", ticks.String(), strings.Repeat("[a][b]\n", 100_000),
	} {
		if parseText(text).Skipped == nil || !MayOverload(text) {
			t.Errorf("%.20q... was parsed", text)
		}
	}
	if d := parseText(strings.Repeat("| [`a`](b) | [x] `c` |\n", 5000)); len(d.Links) != 5000 {
		t.Errorf("a long table has %d links, skipped: %v", len(d.Links), d.Skipped)
	}
}

// joined gathers what the pieces of d's text hold.
func joined(d *Doc) *Doc {
	all, pieces := &Doc{File: d.File, Span: d.Span}, InPieces(d.File, d.Span)
	for at := d.Span.Start; at < d.Span.End; {
		p := pieces.At(at)
		all.Links, all.CodeSpans, all.Fences = append(all.Links, p.Links...), append(all.CodeSpans, p.CodeSpans...), append(all.Fences, p.Fences...)
		all.IndentedCode, all.Headings = append(all.IndentedCode, p.IndentedCode...), append(all.Headings, p.Headings...)
		all.Paragraphs, all.HTML = append(all.Paragraphs, p.Paragraphs...), append(all.HTML, p.HTML...)
		at = p.Span.End
	}
	return all
}

// checkShortCuts compares the fast paths with goldmark's reading of the whole.
func checkShortCuts(t *testing.T, d *Doc) {
	t.Helper()
	if d.Skipped != nil && !MayOverload(d.File.Text) {
		t.Errorf("skipped without warning: %v", d.Skipped)
	}
	thorough := parse(d.File, d.Span, true)
	if thorough.Skipped != nil {
		return
	}
	// outline slices every span, so a wrong one panics.
	want := outline(thorough)
	if got := outline(d); !slices.Equal(got, want) {
		t.Errorf("plain prose (-goldmark +ours):\n%s", cmp.Diff(want, got))
	}
	if got := outline(joined(d)); !slices.Equal(got, want) && !slices.ContainsFunc(d.Links, func(l Link) bool { return l.Definition }) {
		t.Errorf("pieces (-goldmark +ours):\n%s", cmp.Diff(want, got))
	}
}

func TestShortCutsAgreeWithGoldmark(t *testing.T) {
	lines := []string{"", "", "", "text `a`", "[a](b)", "# h", "---", "- a", "1. b", "> c", "```", "````", "~~~", "``` `", "<!--", "-->", "<div>", "<pre>", "</pre>", "`"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text strings.Builder
		for range random.IntN(14) {
			text.WriteString([]string{"", "", "", "", " ", "  ", "    ", "\t", "- "}[random.IntN(9)] + lines[random.IntN(len(lines))] + "\n")
		}
		if checkShortCuts(t, parseText(text.String())); t.Failed() {
			t.Fatalf("in %q", text.String())
		}
	}
}

func TestShortCutsAgreeWithGoldmarkOnTheCorpus(t *testing.T) {
	names, err := filepath.Glob(testenv.Corpus(t) + "/*/skills/*/SKILL.md")
	if err != nil || len(names) == 0 {
		t.Fatalf("no skills: %v", err)
	}
	for _, name := range names {
		checkShortCuts(t, parseText(testenv.Read(t, name)))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# a\n\n- ```\n  x\n\n> [a](b) `c`\n> <b>\n\n[r]: x\nT\n--\n\tcode\n")
	f.Add("<!--\n\na\n-->\n\n ~~~\n\nb\n~~~\n\n```\n\nc\n```\n\n`d`\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		d := parseText(text)
		checkShortCuts(t, d)
		for i := range d.Headings {
			if section := d.Section(i); section.Start > section.End || section.End > d.Span.End {
				t.Errorf("section %v is outside %v", section, d.Span)
			}
		}
	})
}

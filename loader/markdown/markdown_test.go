package markdown

import (
	"fmt"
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

func FuzzParse(f *testing.F) {
	f.Add("# a\n\n- ```\n  x\n\n> [a](b) `c`\n> <b>\n\n[r]: x\nT\n--\n\tcode\n")
	f.Fuzz(func(t *testing.T, text string) {
		d := parseText(text)
		if d.Skipped != nil && !MayOverload(text) {
			t.Errorf("skipped without warning: %v", d.Skipped)
		}
		// outline slices every span, so a wrong one panics.
		thorough := parse(d.File, d.Span, true)
		if diff := cmp.Diff(outline(thorough), outline(d)); diff != "" && thorough.Skipped == nil {
			t.Errorf("the short cut for plain prose differs (-goldmark +ours):\n%s", diff)
		}
		for i := range d.Headings {
			if section := d.Section(i); section.Start > section.End || section.End > d.Span.End {
				t.Errorf("section %v is outside %v", section, d.Span)
			}
		}
	})
}

func TestPlainProseAgreesWithGoldmarkOnTheCorpus(t *testing.T) {
	names, err := filepath.Glob(testenv.Corpus(t) + "/*/skills/*/SKILL.md")
	if err != nil || len(names) == 0 {
		t.Fatalf("no skills: %v", err)
	}
	for _, name := range names {
		d := parseText(testenv.Read(t, name))
		if !slices.Equal(outline(parse(d.File, d.Span, true)), outline(d)) {
			t.Errorf("%s is read differently", name)
		}
	}
}

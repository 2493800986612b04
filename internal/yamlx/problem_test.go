package yamlx

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

func TestProblems(t *testing.T) {
	// "^" marks where each problem starts.
	for marked, want := range map[string]string{
		"# c\r\na: b^: c\r\n":    `unquoted ": " in the value of "a"`,
		"a: b\n  c d^: e":        `unquoted ": " in the value of "a"`,
		"a: b\n  c^: d":          `unquoted ": " in the value of "a", which this indented line continues`,
		"a:\n^\tb: c":            "a tab is used for indentation",
		"a: ^*.ts":               `unquoted text cannot start with "*"`,
		"a: [b, ^@c]":            `unquoted text cannot start with "@"`,
		"a: ^- b":                `unquoted text cannot start with "-"`,
		"a: ^> b":                `text follows ">" on its line`,
		`a: "b" ^c`:              "text follows the closing quote",
		`a: "b"^#c`:              "text follows the closing quote",
		"a: [b] ^[c]":            `text follows the closing "]"`,
		"a: ^\"b\nc\"":           "the quote that opens here",
		"a: ^[b,\nc]":            `the "[" that opens here`,
		"a: ^{b: c]":             `the "{" that opens here`,
		`a: ["b" ^"c"]`:          "a comma is missing",
		"a: [b,^,c]":             "there is no item before this comma",
		`a: "C:^\dir"`:           "the backslash starts an unknown escape",
		"a: b\n^c d":             `this line is not "key: value"`,
		"a: b\nc^:d":             `a space is missing after the colon of "c"`,
		"a: b\nc^：d":             `the colon after a key must be ":"`,
		"a:\n    b: 1\n  ^c: 2":  "the indentation of this line matches no key",
		"a: b ^#c\n  d":          `" #" starts a comment`,
		"a: b\n^- c":             "a list item stands among keys",
		"a: 한^\x01":              "the control character U+0001",
		"a: b\n^...\nc: d":       `"..." ends the YAML document`,
		"a: &x [^*x]":            `the alias "x" stands inside the value that it names`,
		"a: 1\nb: {c: 1, ^c: 2}": `the key "c" is repeated`,
	} {
		root, problems := parseAll(strings.Replace(marked, "^", "", 1))
		if len(problems) != 1 || problems[0].Span.Start != strings.Index(marked, "^") || !strings.HasPrefix(problems[0].Message, want) {
			t.Errorf("%q gives %+v, want %q", marked, problems, want)
		} else if (root != nil) != (problems[0].Cause == tree.RepeatedKey) {
			t.Errorf("%q gives the root %v", marked, root)
		}
	}
}

func TestLimits(t *testing.T) {
	bomb, chain := "k0: &k0 [x, x]\n", "k0: &k0 x\n"
	for i := 1; i < 70; i++ {
		bomb += fmt.Sprintf("k%d: &k%[1]d [*k%d, *k%[2]d]\n", i, i-1)
		chain += fmt.Sprintf("k%d: &k%[1]d [*k%d]\n", i, i-1)
	}
	for text, want := range map[string]string{
		strings.Repeat("[", 60_000):              "32 KiB",
		strings.Repeat("[", 30_000):              "64 levels",
		strings.Repeat("- ", 15_000):             "64 levels",
		"[" + strings.Repeat("a,", 10_000) + "]": "10000 keys and values",
		bomb:                                     "10000 keys and values",
		chain:                                    "64 levels",
	} {
		root, problems := parseAll(text)
		if root != nil || problems[0].Cause != tree.OverLimit || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%.30q gives %+v, want the limit of %s", text, problems, want)
		}
	}
	log := strings.Repeat("- id: 1\n  title: a\n", 5000)
	if root, problems := ParseLarge(log, source.Span{End: len(log)}); len(root.Elements()) != 5000 {
		t.Errorf("a long list gives %+v", problems)
	}
}

func TestSpans(t *testing.T) {
	const text = "junk# 한글\r\na:   b  # c\r\nd: !!str \"e\r\n f\"\r\ng: | # h\r\n  i\r\n\r\nj:\r\n- [k]\r\nl:\r\njunk"
	root, problems := Parse(text, source.Span{Start: len("junk"), End: len(text) - len("junk")})
	var got []string
	for _, field := range root.Entries() {
		got = append(got, text[field.KeySpan.Start:field.KeySpan.End], text[field.Value.Span.Start:field.Value.Span.End])
	}
	want := []string{"a", "b", "d", "\"e\r\n f\"", "g", "| # h\r\n  i", "j", "- [k]", "l", ""}
	if !slices.Equal(got, want) {
		t.Errorf("got %q and %+v, want %q", got, problems, want)
	}
}

package frontmatter_test

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/source"
)

func fileOf(text string) *source.File { return source.New("/a/SKILL.md", []byte(text)) }

func TestSet(t *testing.T) {
	const value = "x: y"
	for _, test := range []struct{ keys, before, after string }{
		{"a", "a: old # why\nb: 1\n", "a: \"x: y\" # why\nb: 1\n"},
		{"a", "a: 'old\n  text'\r\nb: 1\r\n", "a: \"x: y\"\r\nb: 1\r\n"},
		{"a", "a: >-\n  old\n\n  text\n\nb: 1\n", "a: \"x: y\"\n\nb: 1\n"},
		{"a", "a: # why\n", "a: \"x: y\" # why\n"},
		{"a", "a: &n\nb: 1\n", "a: &n \"x: y\"\nb: 1\n"},
		{"a", "a: [old]\n", "a: \"x: y\"\n"},
		{"a", "b:\n- 1 # why\n# end\n", "b:\n- 1 # why\na: \"x: y\"\n# end\n"},
		{"a", "# nothing\n", "# nothing\na: \"x: y\"\n"},
		{"m a", "b: |\n  text\n", "b: |\n  text\nm:\n  a: \"x: y\"\n"},
		{"m a", "m:\n    b: 1\nc: 2\n", "m:\n    b: 1\n    a: \"x: y\"\nc: 2\n"},
		{"m a", "m:\nc: 2\n", "m:\n  a: \"x: y\"\nc: 2\n"},
		{"m a", "m: null\n", "m: {\"a\": \"x: y\"}\n"},
		{"m a", "m: {}\n", "m: {\"a\": \"x: y\"}\n"},
		{"m a", "m: {a}\n", "m: {a: \"x: y\"}\n"},
		{"m n a", "m: {b: 1,}\n", "m: {b: 1, \"n\": {\"a\": \"x: y\"},}\n"},
	} {
		file, keys := fileOf("---\n"+test.before+"---\nbody\n"), strings.Fields(test.keys)
		edit, err := frontmatter.Set(file, frontmatter.Parse(file), value, keys...)
		got := edit.Apply(file.Text)
		if want := "---\n" + test.after + "---\nbody\n"; err != nil || got != want {
			t.Errorf("setting %s in %q gives %q, %v; want %q", keys, test.before, got, err, want)
		}
		if read := frontmatter.Parse(fileOf(got)).Root.Get(keys...).Scalar(); read != value {
			t.Errorf("%q reads back as %q", got, read)
		}
	}
}

func TestSetAddsTheHeader(t *testing.T) {
	file := fileOf("# Title\r\n")
	edit, err := frontmatter.SetRaw(file, frontmatter.Parse(file), "true", "a")
	if got, want := edit.Apply(file.Text), "---\r\na: true\r\n---\r\n# Title\r\n"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestSetRefuses(t *testing.T) {
	for header, want := range map[string]string{
		"m: a: b\n":             "the frontmatter is not valid",
		"m: text\n":             `"m" holds a string, not a map`,
		"m:\n  a:\n  - 1\n":     `"a" holds a list`,
		"n: &n {a: 1}\nm: *n\n": `"m" is an alias of another value`,
	} {
		file := fileOf("---\n" + header + "---\n")
		if _, err := frontmatter.Set(file, frontmatter.Parse(file), "x", "m", "a"); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %q", header, err, want)
		}
	}
}

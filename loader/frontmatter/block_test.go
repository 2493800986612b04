package frontmatter_test

import (
	"testing"
	"unicode/utf8"

	"github.com/skilllint/skilllint/loader/frontmatter"
)

func TestParse(t *testing.T) {
	type outcome struct {
		state         frontmatter.State
		content, body string
		valid         bool
	}
	for text, want := range map[string]outcome{
		"---\na: b\n---\nbody":                 {frontmatter.Present, "a: b\n", "body", true},
		"\ufeff--- \r\na: b\r\n---":            {frontmatter.Present, "a: b\r\n", "", true},
		"---\n---\n---\n":                      {frontmatter.Present, "", "---\n", true},
		"---\n- a\n---\n":                      {frontmatter.Present, "- a\n", "", false},
		"\n---\na: b\n---\nbody":               {frontmatter.Late, "a: b\n", "body", false},
		"# Title\n---\nname: b\n---\n":         {frontmatter.Late, "name: b\n", "", false},
		"# Title\n---\nNote: a rule\n---\n":    {frontmatter.Missing, "", "# Title\n---\nNote: a rule\n---\n", false},
		"Like:\n```\n---\nname: b\n---\n```\n": {frontmatter.Missing, "", "Like:\n```\n---\nname: b\n---\n```\n", false},
		"---\na: b\n----\n":                    {frontmatter.Unclosed, "", "---\na: b\n----\n", false},
		"":                                     {state: frontmatter.Missing},
	} {
		file := fileOf(text)
		block := frontmatter.Parse(file)
		if got := (outcome{block.State, file.Slice(block.Content), file.Text[block.BodyStart:], block.Valid()}); got != want {
			t.Errorf("%q gives %+v, want %+v", text, got, want)
		}
	}
}

// FuzzSet wants a value that was set to read back, and the other keys to stay.
func FuzzSet(f *testing.F) {
	f.Add("m:\n  a: >\n    b\nc: [d]\n", "x: y")
	f.Add("m: {b: 1}\r\nc: 'd' # e\r\n", "z")
	f.Fuzz(func(t *testing.T, header, value string) {
		file := fileOf("---\n" + header + "\n---\n")
		before := frontmatter.Parse(file)
		edit, err := frontmatter.Set(file, before, value, "m", "a")
		if err != nil || !utf8.ValidString(value) {
			return
		}
		after := frontmatter.Parse(fileOf(edit.Apply(file.Text)))
		if !after.Valid() || after.Root.Get("m", "a").Scalar() != value || len(after.Root.Fields) < len(before.Root.Fields) {
			t.Fatalf("%q becomes %q", file.Text, edit.Apply(file.Text))
		}
	})
}

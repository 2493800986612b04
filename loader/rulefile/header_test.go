package rulefile

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/loader/source"
)

func TestParseHeader(t *testing.T) {
	for header, want := range map[string][]string{
		"globs: **/*.ts, src/{a,b}/*\n":         {"globs a string **/*.ts, src/{a,b}/*"},
		"globs:\nalwaysApply: true # always\n":  {"globs empty ", "alwaysApply a string true # always"},
		"globs:*.go\r\n":                        {"globs a string *.go"},
		"globs: \"*.go\"\n":                     {"globs a string *.go"},
		"globs: [\"a\", b]\n":                   {`globs a list "a", b`},
		"globs:\n- a\n- b\ntrigger: glob\n":     {"globs a list a,b", "trigger a string glob"},
		"description: Use when: x\n  note: y\n": {"description a string Use when: x\n  note: y"},
		"description: >-\n  Folded.\n":          {"description a string Folded."},
		"# remark\n\n  globs: a\n  name: b\n":   {"globs a string a", "name a string b"},
	} {
		var got []string
		for _, field := range parseHeader(source.New("/a.mdc", []byte("---\n"+header+"---\nText.\n"))).Root.Fields {
			got = append(got, fmt.Sprintf("%s %s %s", field.Key, field.Value.Kind, field.Value.Text))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", header, diff)
		}
	}
}

func TestFormatOf(t *testing.T) {
	type result struct {
		Format Format
		Lacks  string
	}
	for file, want := range map[string]result{
		"/p/.cursor/rules/db/sql.mdc":                   {Cursor, ""},
		"/p/.cursor/rules/sql.md":                       {Cursor, ".mdc"},
		"/p/.cursor/rules/README.md":                    {},
		"/p/collection/sql.mdc":                         {Cursor, ""},
		"/p/.devin/rules/sql.md":                        {Windsurf, ""},
		"/p/.windsurf/rules/sql.mdc":                    {Windsurf, ".md"},
		"/p/.windsurf/rules/global_rules.md":            {Windsurf, ""},
		"/h/.codeium/windsurf/memories/global_rules.md": {WindsurfGlobal, ""},
		"/p/.github/instructions/go.instructions.md":    {Copilot, ""},
		"/p/.github/instructions/go.md":                 {Copilot, ".instructions.md"},
		"/p/db/AGENTS.override.md":                      {Agents, ""},
		"/p/docs/rules/sql.md":                          {},
	} {
		if format, lacks := formatOf(file); (result{format, lacks}) != want {
			t.Errorf("formatOf(%q) = %v, %q; want %v", file, format, lacks, want)
		}
	}
}

func FuzzParseHeader(f *testing.F) {
	f.Add("---\ndescription: a: b\nglobs: **/*.{ts,tsx}, 'x'\nalwaysApply: false\n---\nText.\n")
	f.Add("\ufeff---\r\nglobs:\r\n  - \"a\"\r\ntrigger: >\r\n  glob\r\n---")
	f.Fuzz(func(t *testing.T, text string) {
		file := source.New("/a.mdc", []byte(text))
		header := parseHeader(file)
		end := header.Content.Start
		for _, field := range header.Root.Entries() {
			value := field.Value.Span
			if field.KeySpan.Start < end || value.Start < field.KeySpan.End || value.End < value.Start || value.End > header.Content.End {
				t.Fatalf("%q has the spans %v and %v, after %d in %v", field.Key, field.KeySpan, value, end, header.Content)
			}
			if written := file.Slice(field.KeySpan); written != field.Key {
				t.Fatalf("the key %q is written %q", field.Key, written)
			}
			end = value.End
		}
	})
}

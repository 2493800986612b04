package jsonx

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

func TestParseGivesExactSpans(t *testing.T) {
	text := "{\"é\" : [1.10, true ,null,\r\n\"a\\n\"], \"b\":{}, \"b\": -2}"
	root, problems := Parse(text)
	var got []string
	written := func(span source.Span) { got = append(got, text[span.Start:span.End]) }
	for _, field := range root.Fields {
		written(field.KeySpan)
		written(field.Value.Span)
		for _, item := range field.Value.Items {
			written(item.Span)
		}
	}
	want := []string{`"é"`, "[1.10, true ,null,\r\n\"a\\n\"]", "1.10", "true", "null", `"a\n"`, `"b"`, "{}", `"b"`, "-2"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if len(problems) != 1 || problems[0].Cause != tree.RepeatedKey || root.Get("é").Items[3].Text != "a\n" {
		t.Errorf("got %+v and %+v", root, problems)
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for _, c := range []struct{ text, at, says string }{
		{" \n", "", "no JSON value"},
		{`{"a": [1`, "", "ends early"},
		{"[1,\n]", ",", "no comma"},
		{"{// c\n}", "/", "comments"},
		{`{'a': 1}`, "'", "double quotes"},
		{`{"a": “b”}`, "“", "double quotes"},
		{`{a: 1}`, "a", "key in double quotes"},
		{`{"a": 1 "b": 2}`, `"`, "comma or a closing bracket"},
		{`{"a" 1}`, "1", "colon"},
		{`["C:\Users"]`, "U", "backslash"},
		{"[\"a\n]", "\n", "not closed"},
		{`{} x`, "x", "after the JSON"},
		{`[True]`, "T", "expected a value"},
		{strings.Repeat("[", 65) + strings.Repeat("]", 65), "[", "64 levels"},
		{strings.Repeat("[", 60_000), "[", "64 levels"},
	} {
		root, problems := Parse(c.text)
		if root != nil || len(problems) != 1 {
			t.Fatalf("Parse(%.20q) = %v, %v", c.text, root, problems)
		}
		if p := problems[0]; c.text[p.Span.Start:p.Span.End] != c.at || !strings.Contains(p.Message, c.says) {
			t.Errorf("Parse(%.20q): %+v, want %q at %q", c.text, p, c.says, c.at)
		}
	}
}

type settings struct {
	Names []string `json:"names"`
	Cap   int      `json:"cap"`
}

func TestReadFile(t *testing.T) {
	fsys := source.Overlay(source.Disk{}, map[string][]byte{
		"/m/utf16":  source.UTF16LE.Encode(`{"names": ["é"], "cap": 16}`),
		"/m/five":   source.UTF8BOM.Encode("{names: ['é',], /* c */ cap: 0x10,} // end"),
		"/m/type":   []byte("{\n \"cap\": \"2\"}"),
		"/m/broken": []byte("{\n cap: 1 2}"),
	})
	for path, read := range map[string]func(source.FS, string, *settings) error{"/m/utf16": ReadFile[settings], "/m/five": readFile5[settings]} {
		var got settings
		if err := read(fsys, path, &got); err != nil || !cmp.Equal(got, settings{[]string{"é"}, 16}) {
			t.Errorf("%s: got %+v, %v", path, got, err)
		}
	}
	for want, err := range map[string]error{
		`/m/type:2:9: "cap" must be a whole number, not a string`: ReadFile(fsys, "/m/type", new(settings)),
		`/m/broken:2:9: "2" is not valid JSON5 here`:              readFile5(fsys, "/m/broken", new(settings)),
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := ReadFile(fsys, "/m/none", new(settings)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing file: got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"a": [1, "b", null, {"c": true}], "a": 2}`)
	f.Add("{a: 'b', /* c */ d: [.5, +1,],}")
	f.Fuzz(func(t *testing.T, text string) {
		root, problems := Parse(text)
		if root == nil && len(problems) != 1 {
			t.Fatalf("no value and %d problems", len(problems))
		}
		if root != nil && text[root.Span.Start:root.Span.End] != strings.Trim(text, whitespace) {
			t.Errorf("the value spans %v", root.Span)
		}
		plain, problem := FromJSON5(text)
		if problem != nil {
			problems = append(problems, *problem)
		} else if !json.Valid([]byte(plain)) && strings.Count(text, "[")+strings.Count(text, "{") < 10_000 {
			t.Errorf("JSON5 became %q", plain)
		}
		for _, p := range problems {
			if p.Span.Start < 0 || p.Span.Len() < 0 || p.Span.End > len(text) {
				t.Errorf("%+v lies outside the text", p)
			}
		}
	})
}

func readFile5[T any](fsys source.FS, path string, value *T) error {
	file, err := source.Read(fsys, path, MaxFileBytes)
	if err != nil {
		return err
	}
	return Decode5(file, value)
}

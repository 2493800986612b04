package fix

import (
	"testing"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

func replace(start, end int, text string) *diag.Fix {
	return diag.Replace("", source.Span{Start: start, End: end}, text)
}

func TestApply(t *testing.T) {
	for name, c := range map[string]struct {
		raw   string
		fixes []*diag.Fix
		want  string
	}{
		"in any order":        {"abcd", []*diag.Fix{replace(3, 4, "D"), replace(0, 1, "A")}, "AbcD"},
		"an overlap is left":  {"abcd", []*diag.Fix{replace(0, 2, "X"), replace(1, 3, "Y"), replace(0, 0, "Z")}, "Xcd"},
		"out of range":        {"ab", []*diag.Fix{replace(1, 9, "")}, "ab"},
		"CRLF and BOM stay":   {"\uFEFFa\r\n", []*diag.Fix{replace(0, 0, "b\n")}, "\uFEFFb\r\na\r\n"},
		"to UTF-8":            {"\xff\xfea\x00", []*diag.Fix{{ToUTF8: true}}, "a"},
		"invalid bytes stay":  {"a\xe9", []*diag.Fix{replace(0, 1, "b")}, "b\xe9"},
		"two inserts in turn": {"a", []*diag.Fix{{Edits: []diag.Edit{{Text: "1"}, {Text: "2"}}}}, "12a"},
	} {
		if got, _ := Apply(source.New("/a", []byte(c.raw)), c.fixes); string(got) != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestDamagedUTF16IsNotRewritten(t *testing.T) {
	if _, used := Apply(source.New("/a", []byte("\xff\xfea\x00\x00\xd8")), []*diag.Fix{{ToUTF8: true}}); len(used) != 0 {
		t.Error("the fix was used")
	}
}

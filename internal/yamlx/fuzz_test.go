package yamlx

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var dialects = []Dialect{Standard, LibYAML, JSYAML3, JSYAML4, NodeYAML, Bun}

func checkSpans(t *testing.T, text string, node *tree.Node) {
	t.Helper()
	if node.Span.Start < 0 || node.Span.Len() < 0 || node.Span.End > len(text) {
		t.Fatalf("%q has a value at %v", text, node.Span)
	}
	for _, item := range node.Items {
		checkSpans(t, text, item)
	}
	for _, field := range node.Fields {
		checkSpans(t, text, field.Value)
	}
}

// checkQuote wants every dialect to read a quoted value back.
func checkQuote(t *testing.T, value string) {
	t.Helper()
	text := "a: " + Quote(value) + "\nb: [" + AlwaysQuote(value) + "]\n"
	for _, dialect := range dialects {
		root := NewDraft(text, source.Span{End: len(text)}).Parse(dialect).Root
		if a := root.Get("a"); !a.Is(tree.String) || a.Text != value || root.Get("b").Items[0].Text != value || strings.Contains(text, "---") {
			t.Fatalf("%q is written as %q, which does not read back", value, text)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"a: b\nc:\n- d: [e, {f: g}]\n- 'h'\n", "a: &x |+2\n   b\nc: *x\n<<: {d: !!str 1}", "? a\n: \"b\\\n  \\u00e9\"\r\n...\r\n",
		"no", "1e3", "a: b #c", " a\t", "-----", `"a" 'b' \`, "a\u2028b", "",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, dialect := range dialects {
			result := NewDraft(text, source.Span{End: len(text)}).Parse(dialect)
			if result.Root != nil {
				checkSpans(t, text, result.Root)
			} else if len(result.Problems) != 1 {
				t.Fatalf("%q has no root and the problems %+v", text, result.Problems)
			}
			for _, problem := range result.Problems {
				checkSpans(t, text, &tree.Node{Span: problem.Span})
			}
		}
		if utf8.ValidString(text) {
			checkQuote(t, text)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	text := "name: demo\ndescription: " + strings.Repeat("Formats invoices by date. ", 8) + "\nlicense: MIT\nmetadata:\n  version: \"1\"\n"
	b.ReportAllocs()
	for b.Loop() {
		parseAll(text)
	}
}

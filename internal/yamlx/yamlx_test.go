package yamlx

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

func parseAll(text string) (*tree.Node, []tree.Problem) {
	return Parse(text, source.Span{End: len(text)})
}

func show(node *tree.Node) string {
	var parts []string
	switch node.Kind {
	case tree.Map:
		for _, field := range node.Fields {
			parts = append(parts, field.Key+"="+show(field.Value))
		}
		return "{" + strings.Join(parts, " ") + "}"
	case tree.List:
		for _, item := range node.Items {
			parts = append(parts, show(item))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case tree.String:
		return fmt.Sprintf("%q", node.Text)
	case tree.Null:
		return "~"
	default:
		return node.Text
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     `{}`,
		"# only\n":                             `{}`,
		"a: b\tc # d\ne: 1.10\nf: 1e3\ng:":     `{a="b\tc" e=1.10 f=1e3 g=~}`,
		"a: \"b\r\n  c\"\r\nd: 'it''s'\r\n":    `{a="b c" d="it's"}`,
		"a: b\n  - c\n\n  \"d\"\ne: True":      `{a="b - c\n\"d\"" e=True}`,
		"a: |\n  b\n   c\n\nd: >-\n  e\n  f\n": `{a="b\n c\n" d="e f"}`,
		"a:\n- b\n-\nc:\n  - d: 1\n    e:\n  - - f\n": `{a=["b" ~] c=[{d=1 e=~} ["f"]]}`,
		"a: [b, c: d, {e, f: [g]},\n  h\n]\ni: {}":    `{a=["b" {c="d"} {e=~ f=["g"]} "h"] i={}}`,
		"a:\n  {\"b\":1,\n  \"c\": {}}\nd: {{e}}":     `{a={b=1 c={}} d={{e}=~}}`,
		"a: &x\n  b: &y 1\nc: *x\nd: *y\ne: !!str 2":  `{a={b=1} c={b=1} d=1 e="2"}`,
		"---\n? a\n: b\nc: !foo/**\n...\n":            `{a="b" c=""}`,
		`a: "\u00e9\ud83d\ude00\x41\\"`:               `{a="é😀A\\"}`,
	} {
		root, problems := parseAll(text)
		if len(problems) > 0 {
			t.Errorf("%q: %+v", text, problems)
		} else if got := show(root); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

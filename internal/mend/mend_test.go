package mend

import (
	"testing"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
)

func mendAll(text string) (Mended, bool) { return Header(text, source.Span{End: len(text)}) }

func TestHeader(t *testing.T) {
	// A leading "?" marks a guess, and "" a header that needs a person.
	for broken, want := range map[string]string{
		"description: a: b\r\nx: @y # z\r\n":      "description: \"a: b\"\r\nx: \"@y\" # z\r\n",
		"description: a: b\n  c\n\n  d\n# e\n":    "description: \"a: b c\\nd\"\n# e\n",
		"description: Use for:\n  - a\n  - b\n":   "description: \"Use for: - a - b\"\n",
		"description: a #b\nx: c: d\n":            "description: \"a #b\"\nx: \"c: d\"\n",
		"description:\n  Bills. Use for: a: b\n":  "description:\n  \"Bills. Use for: a: b\"\n",
		"description:\n  Use for: a\n  and b.\n":  "description:\n  \"Use for: a and b.\"\n",
		"description:\n  en: a: b\n":              "?description:\n  \"en: a: b\"\n",
		"name: a\ndescription:\u3000b\n":          "name: a\ndescription: b\n",
		"compatibility: >=3.10\n":                 "compatibility: \">=3.10\"\n",
		"description: > a\n":                      "?description: \"> a\"\n",
		"x: 1\r\nx: 1\r\ny: @a\r\n":               "x: 1\r\ny: \"@a\"\r\n",
		"description: 'it's'\n":                   "description: \"it's\"\n",
		"description: \"say \"a\" now\"\n":        "description: 'say \"a\" now'\n",
		"description: \"a\" or \"b\"\n":           "description: '\"a\" or \"b\"'\n",
		"description: \"C:\\dir\\new\"\n":         "description: 'C:\\dir\\new'\n",
		"description: a\nand b\nx: y\n":           "description: a\n  and b\nx: y\n",
		"description: \"a\nand b\"\nx: y\n":       "description: \"a\n  and b\"\nx: y\n",
		"description: >\nAnd b\n":                 "description: >\n  And b\n",
		"name: a\ndescription:b\n":                "name: a\ndescription: b\n",
		"argument-hint: [a] [b]\n":                "argument-hint: \"[a] [b]\"\n",
		"paths: [*.{a,b}, c]\n":                   "paths: [\"*.{a,b}\", \"c\"]\n",
		"paths:\n  - **/*.ts\n":                   "paths:\n  - \"**/*.ts\"\n",
		"metadata: {\n\"a\": 1\n}\n":              "metadata: {\n  \"a\": 1\n}\n",
		"metadata:\n\ta: b\n":                     "metadata:\n  a: b\n",
		"description: \"a\n":                      "?description: \"a\"\n",
		"description: a\n\nAnd b\n":               "?description: a\n\n  And b\n",
		"description: a\n  license: MIT\n":        "",
		"metadata: {\"a\": 1\n":                   "",
		"metadata:\n    a: 1\n  b: 2\n":           "",
		"name: a\n  description: b\nlicense: c\n": "",
	} {
		mended, _ := mendAll(broken)
		if mended.Guessed {
			mended.Text = "?" + mended.Text
		}
		if mended.Text != want {
			t.Errorf("%q becomes %q, want %q", broken, mended.Text, want)
		}
	}
}

func FuzzHeader(f *testing.F) {
	for _, seed := range []string{"description: a: b #c\n  d\nx: [*a, b]\n", "m:\n\ta: 'it's'\ndescription:e\nf g\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		mended, ok := mendAll(text)
		if !ok || len(mended.Text) > yamlx.MaxBytes {
			return
		}
		if again, ok := mendAll(mended.Text); !ok || again.Text != mended.Text {
			t.Fatalf("%q becomes %q, and then %q", text, mended.Text, again.Text)
		}
	})
}

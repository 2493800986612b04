package fences

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/loader/source"
)

func TestSamplesEndWhereTheirAuthorEndsThem(t *testing.T) {
	const inner = "```sh\na\n```\n"
	for text, want := range map[string]bool{
		"```markdown\n" + inner + "HERE\n```\n": true,
		"```markdown\n" + inner + "```\nHERE\n": false,
		"```markdown\n" + inner + "HERE\n":      false,
		"```python\n" + inner + "HERE\n```\n":   false,
	} {
		if got := Pair(source.New("a.md", []byte(text)), 0).InSample(strings.Index(text, "HERE")); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func FuzzPair(f *testing.F) {
	f.Add("```md\n> ~~~ a\n1. ````\r\n```\n")
	f.Add("```md\n```sh\n```\n```\n")
	f.Fuzz(func(t *testing.T, text string) {
		file := source.New("a.md", []byte(text))
		pairing := Pair(file, 0)
		for _, line := range []*Line{pairing.Open, pairing.Nested} {
			if line != nil && !strings.HasPrefix(file.Text[line.Offset:], strings.Repeat(string(line.mark), max(3, line.length))) {
				t.Errorf("no fence at %d", line.Offset)
			}
		}
		for _, sample := range pairing.Samples {
			if !pairing.InSample(sample.Start) || pairing.InSample(sample.End) {
				t.Errorf("the sample %v is out of order in %v", sample, pairing.Samples)
			}
		}
	})
}

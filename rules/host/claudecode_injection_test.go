package host

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/loader/source"
)

// observedInjections says whether Claude Code 2.1.358 tried to run a command for a body.
var observedInjections = map[string]bool{
	"a !`c` b": true, "a `` !`c` `` b": true, "a ``x !`c` y`` b": true, "a ``` !`c` ``` b": true, "a `x` !`c` b": true,
	"a ` b\n!`c` d": true, "a !`c\nmore` d": true, "<!-- !`c` -->": true, "a `x\ny !` b `z` c": true,
	"```markdown\nR: !`c`\n```": true, "```!\nc\n```": true, "a ` ```! ` b\n\n```sh\nx\n```": true,

	"a `x !` b `y` c": false, "a `x !`\nb `y` c": false, "a ` !` b `y` c": false, "a `!` b `y` c": false, "a ``!`c` `` b": false,
	"a `x !`c` y` b": false, "a ` b !`c` d": false, "`a` `b !`c`": false, "```\na `x !` b `y`\n```": false,
}

func TestInjectionsAsObserved(t *testing.T) {
	for body, want := range observedInjections {
		if found := ClaudeInjections(body, source.Span{End: len(body)}); len(found) > 0 != want {
			t.Errorf("%q: got %v, want a command: %t", body, found, want)
		}
	}
}

func FuzzClaudeInjections(f *testing.F) {
	for body := range observedInjections {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, found := range ClaudeInjections(body, source.Span{End: len(body)}) {
			if !strings.Contains(body[found.Span.Start:found.Span.End], found.Command) {
				t.Errorf("the command %q is not within its span", found.Command)
			}
		}
	})
}

package lsp

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/skilllint/skilllint/internal/testenv"
)

const broken = "---\r\nname: a\r\ndescription: Bills 😀 people. Use when: one is due.\r\n---\r\nAdd the tax.\r\n"

func problems(diagnostics []diagnostic) []diagnostic {
	return slices.DeleteFunc(diagnostics, func(d diagnostic) bool { return d.Severity > 2 })
}

func TestDiagnosticsAndFixesOfAnUnsavedFile(t *testing.T) {
	c := connect(t, testenv.Tree(t, nil), "my skills/a/SKILL.md")
	found := problems(c.open(broken))
	if want := (position{Line: 2, Character: len("description: Bills xx people. Use when")}); len(found) != 1 || found[0].Range.Start != want {
		t.Fatalf("got %+v, want one at %v", found, want)
	}
	if text := ask[hover](c, "textDocument/hover", found[0].Range.Start).Contents.Value; !strings.Contains(text, "To fix it") {
		t.Errorf("hover: %q", text)
	}
	actions := ask[[]codeAction](c, "textDocument/codeAction", position{Line: 2})
	if len(actions) != 2 || actions[0].Kind != kindQuickFix || actions[1].Kind != kindFixAll {
		t.Fatalf("actions %+v", actions)
	}
	for _, action := range actions {
		c.change(broken)
		p := c.params()
		for _, edit := range slices.Backward(action.Edit.Changes[c.uri]) {
			p.ContentChanges = append(p.ContentChanges, contentChange{Range: &edit.Range, Text: edit.NewText})
		}
		if left := problems(c.notify("textDocument/didChange", p)); len(left) != 0 {
			t.Errorf("%s leaves %+v", action.Kind, left)
		}
	}
}

func TestFindingsAboutNeighboursSurviveTyping(t *testing.T) {
	text := testenv.Skill("a", "", "Add the tax.\n")
	c := connect(t, testenv.Tree(t, map[string]string{".agents/skills/a/SKILL.md": text, ".agents/skills/b/SKILL.md": text}), ".agents/skills/b/SKILL.md")
	before, after := problems(c.open(text)), problems(c.change(strings.Replace(text, "---\n", "---\n# moved\n", 1)))
	if len(before) < 2 || len(after) != len(before) || slices.ContainsFunc(after, func(d diagnostic) bool { return d.Range.Start.Line != 2 }) {
		t.Errorf("before %+v\nafter %+v", before, after)
	}
	if left := c.notify("textDocument/didClose", c.params()); len(left) != 0 {
		t.Errorf("closing leaves %+v", left)
	}
}

func TestKeys(t *testing.T) {
	c := connect(t, testenv.Tree(t, nil), ".claude/skills/a/SKILL.md")
	c.open(testenv.Skill("a", "eff\ncontext: \n", "Text.\n"))
	labels := func(at position) (names []string) {
		for _, item := range ask[[]completionItem](c, "textDocument/completion", at) {
			names = append(names, item.Label)
		}
		return names
	}
	if keys := labels(position{3, 3}); !slices.Contains(keys, "effort") || slices.Contains(keys, "name") || slices.Contains(keys, "icon") {
		t.Errorf("keys %v", keys)
	}
	if values, inBody := labels(position{4, 9}), labels(position{6, 2}); !slices.Equal(values, []string{"fork"}) || inBody != nil {
		t.Errorf("values %v, in the body %v", values, inBody)
	}
	if text := ask[hover](c, "textDocument/hover", position{4, 2}).Contents.Value; !strings.Contains(text, "Claude Code") {
		t.Errorf("hover: %q", text)
	}
}

func TestAConfigFileGetsDiagnostics(t *testing.T) {
	if found := connect(t, testenv.Tree(t, nil), ".skilllint.yml").open("version: 1\nrule: {}\n"); len(found) != 1 || found[0].Range.Start.Line != 1 {
		t.Errorf("got %+v", found)
	}
}

func TestLifecycle(t *testing.T) {
	for _, shutDown := range []bool{true, false} {
		c := connect(t, testenv.Tree(t, nil), "notes.md")
		expectCode := func(method string, code int64) {
			if err, ok := errors.AsType[*jsonrpc2.Error](c.conn.Call(t.Context(), method, c.params(), nil)); !ok || err.Code != code {
				t.Errorf("%s: got %v, want code %d", method, err, code)
			}
		}
		expectCode("textDocument/hover", codeNotInitialized)
		c.open("# Notes\n")
		expectCode("textDocument/rename", jsonrpc2.CodeMethodNotFound)
		if shutDown {
			testenv.Must(t, c.conn.Call(t.Context(), "shutdown", nil, nil))
		}
		testenv.Must(t, c.conn.Notify(t.Context(), "exit", nil))
		if err := <-c.ended; (err == nil) != shutDown {
			t.Errorf("shut down %t: %v", shutDown, err)
		}
	}
}

func FuzzDifference(f *testing.F) {
	f.Add("a😀\r\nb", "a😁\nb")
	f.Fuzz(func(t *testing.T, before, after string) {
		if !utf8.ValidString(before + " " + after) {
			return
		}
		if edit := difference(before, after); before[:edit.Span.Start]+edit.Text+before[edit.Span.End:] != after || !utf8.ValidString(edit.Text) {
			t.Errorf("got %+v", edit)
		}
	})
}

// BenchmarkKeystroke measures from a change to its diagnostics, in a workspace
// of 1,000 skills.
func BenchmarkKeystroke(b *testing.B) {
	body := strings.Repeat("## Step\n\nRead [the rates](references/rates.md), then run `make invoice` and check the total.\n\n", 100)
	files := map[string]string{}
	for n := range 1000 {
		files[fmt.Sprintf("skills/s%d/SKILL.md", n)] = testenv.Skill(fmt.Sprint("s", n), "", body)
		files[fmt.Sprintf("skills/s%d/references/rates.md", n)] = "# Rates\n"
	}
	dir := testenv.Tree(b, files)
	testenv.Git(b, dir, "init")
	c := connect(b, dir, "skills/s1/SKILL.md")
	text := files["skills/s1/SKILL.md"]
	c.open(text)
	for n := 0; b.Loop(); n++ {
		c.change(fmt.Sprint(text, n))
	}
}

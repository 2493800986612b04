package fileref

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func walk(t *testing.T, body string) (*Graph, string) {
	t.Helper()
	root := testenv.Tree(t, map[string]string{
		".git/HEAD":                           "",
		"docs/guide.md":                       "",
		"kit/bin/run.sh":                      "",
		"kit/skills/pdf/SKILL.md":             testenv.Skill("pdf", "", body),
		"kit/skills/pdf/references/my api.md": "",
		"kit/skills/pdf/references/forms.md":  "[a](fields.md) and `scripts/fill.py`",
		"kit/skills/pdf/references/fields.md": "[back](forms.md)",
		"kit/skills/pdf/scripts/fill.py":      "",
		"kit/skills/pdf/shared":               "-> ../../../docs",
		"kit/skills/pdf/gone.md":              "-> nowhere.md",
	})
	file, err := source.Read(source.Disk{}, root+"/kit/skills/pdf/SKILL.md", source.MaxDocumentBytes)
	testenv.Must(t, err)
	return Walk(skill.Parse(file, skill.Place{}), nil), root
}

func TestLinksResolve(t *testing.T) {
	const own = "kit/skills/pdf/"
	for _, test := range []struct {
		destination string
		state       State
		path        string
	}{
		{"references/my%20api.md#top", Found, own + "references/my api.md"},
		{"<references/my api.md>", Found, own + "references/my api.md"},
		{"{baseDir}/scripts/fill.py", Found, own + "scripts/fill.py"},
		{"${CLAUDE_SKILL_DIR}/scripts/fill.py:12", Found, own + "scripts/fill.py"},
		{"~/.claude/skills/pdf/scripts/fill.py", Found, own + "scripts/fill.py"},
		{`scripts\fill.py`, Found, own + "scripts/fill.py"},
		{"${CLAUDE_PLUGIN_ROOT}/bin/run.sh", Found, "kit/bin/run.sh"},
		{"/docs/guide.md?plain=1", Found, "docs/guide.md"},
		{"../../../docs/", Found, "docs"},
		{"shared/guide.md", Found, own + "shared/guide.md"},
		{"#usage", Found, own + "SKILL.md"},
		{"References/Forms.md", WrongCase, own + "references/forms.md"},
		{"gone.md", Missing, own + "gone.md"},
		{"scripts/fill.py/x", Missing, own + "scripts/fill.py/x"},
	} {
		graph, root := walk(t, "[a]("+test.destination+")\n")
		got := graph.Pages[0].Links[0].Target
		if got.State != test.state || got.Path != root+"/"+test.path {
			t.Errorf("%s: got %+v, want state %d at %s", test.destination, got, test.state, test.path)
		}
	}
}

func TestWalkFollowsLinksAndNames(t *testing.T) {
	graph, _ := walk(t, "Read `forms.md`. `[a](references/my%20api.mdx)` [b](https://example.com/a.md)\n")
	var got []string
	for _, page := range graph.Pages {
		got = append(got, fmt.Sprint(page.Name, " ", page.Depth, " ", len(page.Links)))
	}
	if diff := cmp.Diff([]string{"SKILL.md 0 0", "references/forms.md 1 1", "references/fields.md 2 1"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestNames(t *testing.T) {
	file := source.New("/a.md", []byte("Run **scripts/a.py**, e.g. _b.md_ or \"${CLAUDE_SKILL_DIR}/c.sh\". See https://x.org/d.md.\n"+
		"请阅读references/数据.md文件。<skill-dir>/e.js $HOME/f scripts\\g.ps1 v1.2"))
	var got []string
	for ref := range Names(file, file.All()) {
		got = append(got, fmt.Sprint(ref.Base, " ", ref.Path))
	}
	want := []string{"0 scripts/a.py", "0 b.md", "1 c.sh", "0 references/数据.md", "1 e.js", "4 f", "0 scripts/g.ps1"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzRefs(f *testing.F) {
	f.Add("[a](b%20c.md#d) <img src='e.png'> `${CLAUDE_SKILL_DIR}/f.py` 读a/b.md _x.md_ C:\\a\\b.md\n\n[g]: ../h.md:3\n")
	f.Fuzz(func(t *testing.T, text string) {
		file := source.New("/a.md", []byte(text))
		refs := Links(markdown.Parse(file, file.All()))
		for ref := range Names(file, file.All()) {
			refs = append(refs, ref)
		}
		for _, ref := range refs {
			if ref.Span.Start < 0 || ref.Span.Start > ref.PathStart || ref.PathStart > ref.Span.End || ref.Span.End > len(file.Text) {
				t.Errorf("%+v lies outside the text", ref)
			}
		}
	})
}

package skill

import (
	"io/fs"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

const block = "<!--trigger_conditions\nfile_path_globs: [\"*.sql\"]\nutterance_patterns: {en: [a], ko: [b]}\n-->\n"

func parseBody(body string) *Skill {
	return Parse(source.New("/a/SKILL.md", []byte(testenv.Skill("a", "", body))), Place{})
}

func TestTriggerBlock(t *testing.T) {
	s := parseBody("\n" + block + "Rest.\n")
	if globs := s.Trigger.Globs(); len(globs) != 1 || s.File.Slice(globs[0].Span) != `"*.sql"` || len(s.Trigger.Utterances()) != 2 {
		t.Errorf("got %+v", s.Trigger)
	}
	for _, body := range []string{"```\n" + block + "```\n", "Use `<!--trigger_conditions -->`.\n"} {
		if parseBody(body).Trigger != nil {
			t.Errorf("found a block in %q", body)
		}
	}
	if open := parseBody("<!--trigger_conditions\na: b\n").Trigger; open == nil || open.Closed {
		t.Errorf("an unclosed block gives %+v", open)
	}
}

func TestHeadKeepsWhatAListingCanShow(t *testing.T) {
	for body, want := range map[string]string{"\n\n# Title\nRest.\n": "\n\n# Title\n", block + "Rest.\n": block, "": ""} {
		if head := parseBody(body).Head(); head.File.Slice(head.BodySpan()) != want {
			t.Errorf("the head of %q is %q", body, head.File.Slice(head.BodySpan()))
		}
	}
}

func TestFiles(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"SKILL.md": "", "b/SKILL.md": "", "a.md": "# A\n", "l": "-> b", "node_modules/x": ""})
	s := Parse(source.New(dir+"/SKILL.md", nil), Place{})
	want := []BundledFile{{Name: "a.md"}, {Name: "b", Type: fs.ModeDir}, {Name: "b/SKILL.md", Nested: true}, {Name: "l", Type: fs.ModeSymlink}}
	if diff := cmp.Diff(want, s.Files()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if doc, err := s.BundledMarkdown("a.md"); err != nil || doc.Headings[0].Text != "A" || len(s.Opened()) != 1 {
		t.Errorf("got %v, %v", doc, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(testenv.Skill("a", "", block+"Rest.\n"))
	f.Fuzz(func(t *testing.T, text string) {
		s := Parse(source.New("/a/SKILL.md", []byte(text)), Place{})
		head := s.Head()
		for _, glob := range s.Trigger.Globs() {
			if head.File.Slice(glob.Span) != s.File.Slice(glob.Span) {
				t.Error("the head lost a glob")
			}
		}
		if head.File.Slice(head.SpanOf("description")) != s.File.Slice(s.SpanOf("description")) {
			t.Error("the head lost the description")
		}
	})
}

func TestHeadKeepsTheFrontmatter(t *testing.T) {
	text := "---\nname: 'a'\n\"description\": >\n  folded\n  text\ntags: &t [x, \"y\\n\", {k: 1}]\nsame: *t\nnone:\n---\nFirst.\nSecond.\n"
	s := Parse(source.New("/a/SKILL.md", []byte(text)), Place{})
	if diff := cmp.Diff(s.Frontmatter.Root, s.Head().Frontmatter.Root); diff != "" || !s.Parsed() {
		t.Errorf("%v %s", s.Frontmatter.Problems, diff)
	}
}

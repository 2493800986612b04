package host

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/slips"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

func demoSkill(text string) *skill.Skill {
	return skill.Parse(source.New("/skills/demo/SKILL.md", []byte(text)), skill.Place{})
}

func demoWith(entries string) string { return "---\nname: demo\n" + entries + "\n---\n# Title\n" }

func TestReadVerdicts(t *testing.T) {
	ids := []ID{Spec, ClaudeCode, Codex, Gemini, OpenCode, OpenClaw, Copilot, Cursor, ClaudeAI, ClawHub}
	// One letter for each of ids, the first of its verdict.
	for text, want := range map[string]string{
		demoWith("description: a"):                                 "oooooooooo",
		demoWith("description: a: b"):                              "rooooouurd",
		demoWith("description: a #b"):                              "dddddddddd",
		demoWith("description: a: b #c"):                           "rodooouurd",
		demoWith("description: a.  # remark"):                      "oooooooooo",
		demoWith("description: a --- b"):                           "odoooooooo",
		demoWith("description: 1.10"):                              "odoordoooo",
		demoWith("description: a <b> c"):                           "oooooodooo",
		demoWith("description: !note a"):                           "dddorddddd",
		demoWith("description: a\ndisable-model-invocation: true"): "ohooohhooo",
		demoWith("description: " + strings.Repeat("a", 1537)):      "odoooodooo",
		demoWith("description: " + strings.Repeat("a", 40_000)):    "uuuuuuuuuu",
		demoWith("description:\u3000a `b`"):                        "rororruurd",
		demoWith("description: a\nx: !!float b"):                   "oooorooooo",
		demoWith("description: a\n<<: b"):                          "ooodrooooo",
		demoWith("description: a\n[x]: b"):                         "oorooooooo",
		demoWith("description: a\nx: ? b"):                         "rdrooruurd",
		demoWith("description: >#x\n  a"):                          "rddorruudd",
		"---\u00a0\nname: demo\ndescription: a\n---\n":             "roorrorrrd",
		demoWith("license: MIT"):                                   "rdrrhrrrro",
		"\ufeff" + demoWith("description: a"):                      "oorooouuro",
		"---\nname: a:b\ndescription: a\n---\n":                    "ooodoodooo",
		"---\nname: claude-api\ndescription: a\n---\n":             "oroooodooo",
		"# Title\n": "rdrrrrrrrd",
	} {
		got := ""
		for _, id := range ids {
			reading := Get(id).Read(demoSkill(text))
			if got += string(reading.Verdict[:1]); reading.Verdict != OK && reading.Reason == "" {
				t.Errorf("%.60q: %s gives no reason", text, id)
			}
		}
		if got != want {
			t.Errorf("%.60q gives %s, want %s", text, got, want)
		}
	}
}

func TestRepairedKeysKeepTheirPlaces(t *testing.T) {
	s := demoSkill(demoWith("description: a: b\nlicense: MIT"))
	for _, id := range []ID{ClaudeCode, Codex, OpenCode, OpenClaw} {
		keys := Get(id).Read(s).Keys
		if got := s.File.Slice(keys.Get("license").Span); got != "MIT" {
			t.Errorf("%s places the licence at %q", id, got)
		}
	}
}

// checkShortcuts compares a reading with those that take no shortcut: one that
// parses again, and one from the whole file.
func checkShortcuts(t *testing.T, text string) {
	t.Helper()
	s := demoSkill(text)
	reparsed := demoSkill(text)
	if reparsed.Parsed() {
		reparsed.Frontmatter.Problems = append(reparsed.Frontmatter.Problems, tree.Problem{Cause: tree.RepeatedKey})
	}
	for _, m := range All() {
		want := m.Read(reparsed)
		readings := []Reading{m.Read(s)}
		// A head holds too little for a host that overlooks the closing fence.
		if header, _, found := m.reader.parser.split(s.File.Text); header.End <= s.Frontmatter.BodyStart && (found || !s.Parsed()) {
			readings = append(readings, m.Read(s.Head()))
		}
		for _, got := range readings {
			if got.Verdict != want.Verdict || !sameWords(got.Name, want.Name) || !sameWords(got.Description, want.Description) {
				t.Fatalf("%s reads %q as %+v, and without shortcuts as %+v", m.ID, text, got, want)
			}
			if got.Span.Start < 0 || got.Span.Len() < 0 || got.Span.End > len(s.File.Text) {
				t.Fatalf("%s blames %v in %q", m.ID, got.Span, text)
			}
		}
	}
}

func TestShortcutsChangeNothing(t *testing.T) {
	for _, sample := range slips.Generate(7, 400) {
		checkShortcuts(t, sample.Text)
	}
}

func FuzzRead(f *testing.F) {
	for _, sample := range slips.Generate(1, 60) {
		f.Add(sample.Text)
	}
	f.Add("---\n0\n---\n\u00a0\na\rb")
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) < yamlx.MaxBytes {
			checkShortcuts(t, text)
		}
	})
}

const usualSkill = "---\nname: demo\ndescription: Formats invoices, adds the tax and files a copy by date. " +
	"Use when asked to bill a customer or to check an old invoice.\nlicense: MIT\n---\n# Invoices\n"

func TestUsualSkillIsNotParsedAgain(t *testing.T) {
	s := demoSkill(usualSkill)
	for _, m := range All() {
		if m.Read(s).Keys != s.Frontmatter.Root {
			t.Errorf("%s parsed the frontmatter again", m.ID)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	s := demoSkill(usualSkill)
	for _, id := range []ID{ClaudeCode, Codex, Gemini, OpenCode, OpenClaw} {
		b.Run(string(id), func(b *testing.B) {
			b.ReportAllocs()
			for model := Get(id); b.Loop(); {
				model.Read(s)
			}
		})
	}
}

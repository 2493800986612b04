package listing

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestExamples(t *testing.T) { ruletest.Family(t, family) }

// crowd adds skills of about 1,000 characters each to a folder.
func crowd(example rules.Example, folder string, count int, extra string) rules.Example {
	text := "---\nname: s«n»\ndescription: «Sorts-all. ×100»\n" + extra + "---\nDo it.\n"
	return example.WithFile(rules.ExampleFile{Path: folder + "/s«n»/SKILL.md", Text: text, Copies: count})
}

func TestBudget(t *testing.T) {
	var none rules.Example
	inClaude, plain := crowd(none, ".claude/skills", 25, ""), crowd(none, "skills", 25, "")
	marketplace := `{"plugins": [{"name": "few", "source": "./", "skills": ["./skills/s1", "./skills/s2"]}]}`
	for name, c := range map[string]struct {
		example rules.Example
		want    string
	}{
		"a root":                    {inClaude, "warning [claude-code]"},
		"a raised fraction":         {inClaude.With(".claude/settings.json", `{"skillListingBudgetFraction": 0.02}`), ""},
		"a lowered cap":             {inClaude.With(".claude/settings.json", `{"skillListingMaxDescChars": 200}`), ""},
		"one user's own settings":   {inClaude.With(".claude/settings.local.json", `{"skillListingBudgetFraction": 0.02}`), "warning [claude-code]"},
		"no room, which is ignored": {crowd(none, ".claude/skills", 2, "").With(".claude/settings.json", `{"skillListingBudgetFraction": 0}`), ""},
		"broken settings":           {inClaude.With(".claude/settings.json", `{`), "warning [claude-code]"},
		"hidden skills are free":    {crowd(none, ".claude/skills", 25, "disable-model-invocation: true\n"), ""},
		"a catalogue":               {plain, "info [claude-code]"},
		"a catalogue for one host":  {plain.For("codex"), "warning [codex]"},
		"a plugin":                  {plain.With(".claude-plugin/plugin.json", `{"name": "p"}`), "warning [claude-code]"},
		"a plugin for two hosts": {
			plain.With(".claude-plugin/plugin.json", `{"name": "p"}`).With(".codex-plugin/plugin.json", `{"name": "p"}`), "warning [claude-code codex]",
		},
		"a plugin tried on another host": {plain.With(".claude-plugin/plugin.json", `{"name": "p"}`).For("openclaw"), "warning [openclaw]"},
		"a plugin that takes a few":      {plain.With(".claude-plugin/marketplace.json", marketplace), "info [claude-code]"},
		"two roots share one listing":    {crowd(crowd(none, ".agents/skills", 12, ""), ".codex/skills", 12, ""), "warning [codex]"},
		"a host without a budget":        {plain.For("gemini"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, finding := range ruletest.Lint(t, "listing-budget", c.example) {
				got = append(got, fmt.Sprint(finding.Severity, " ", finding.Targets))
			}
			if diff := cmp.Diff(c.want, strings.Join(got, "; ")); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestBudgetMessage(t *testing.T) {
	want := []string{".claude/skills/s8/SKILL.md:3:14: warning: the skills in .claude/skills are 1,505 characters over Claude Code's listing budget " +
		"of 30,000, so it gives no description for s8 and s9; the biggest spenders are s10 (1,008), s11 (1,008) and s12 (1,008) [listing-budget]"}
	if diff := cmp.Diff(want, ruletest.Lines(ruletest.Lint(t, family, crowd(rules.Example{}, ".claude/skills", 25, "")))); diff != "" {
		t.Error(diff)
	}
}

func TestDuplicateNamesStayWithinASet(t *testing.T) {
	text := testenv.Skill("demo", "", "Do it.\n")
	example := rules.SkillExample(text).With("skills/a-copy/SKILL.md", text).With("docs/ko/skills/demo/SKILL.md", text).For("gemini,openclaw")
	want := []string{`skills/a-copy/SKILL.md:2:7: warning: skills/demo is also named "demo"; Gemini CLI loads only this one, OpenClaw loads only the other [name-duplicate]`}
	if diff := cmp.Diff(want, ruletest.Lines(ruletest.Lint(t, family, example))); diff != "" {
		t.Error(diff)
	}
}

func TestCodexTellsPluginsApart(t *testing.T) {
	text := testenv.Skill("init", "", "Do it.\n")
	example := rules.FileExample(".codex/skills/a/skills/init/SKILL.md", text).With(".codex/skills/b/skills/init/SKILL.md", text)
	for want, example := range []rules.Example{example.With(".codex/skills/a/.claude-plugin/plugin.json", `{"name": "a"}`), example} {
		for _, targets := range []string{"codex", "codex,claude-code"} {
			if found := ruletest.Lint(t, "name-duplicate", example.For(targets)); len(found) != want {
				t.Errorf("for %s: got %q, want %d findings", targets, ruletest.Lines(found), want)
			}
		}
	}
}

func TestSnapshotsOfASkillAreOnlyNoted(t *testing.T) {
	text := testenv.Skill("demo", "", "Do it.\n")
	example := rules.FileExample("demo-workspace/iteration-1/SKILL.md", text).With("demo-workspace/iteration-2/SKILL.md", text)
	if lines := ruletest.Lines(ruletest.Lint(t, "name-duplicate", example)); len(lines) != 1 || !strings.Contains(lines[0], ": info: ") {
		t.Errorf("got %q", lines)
	}
}

func TestMirrorInAPluginIsOnlyNoted(t *testing.T) {
	text := testenv.Skill("demo", "", "Do it.\n")
	plugin := rules.FileExample(".claude-plugin/plugin.json", `{"name": "notes", "skills": ["./demo"]}`).With("demo/SKILL.md", text)
	for other, want := range map[string]string{text: ": info: ", text + "Twice.\n": ": warning: "} {
		lines := ruletest.Lines(ruletest.Lint(t, "name-duplicate", plugin.With("skills/demo/SKILL.md", other)))
		if len(lines) != 1 || !strings.Contains(lines[0], want) {
			t.Errorf("got %q, want one with %q", lines, want)
		}
	}
}

// Seen with Codex 0.177.3: a manifest's "skills" replace the default folder.
func TestCopiesForTwoHostsDoNotClash(t *testing.T) {
	example := rules.SkillExample(testenv.Skill("demo", "", "Do it.\n")).With("own/demo/SKILL.md", testenv.Skill("demo", "", "Do it too.\n"))
	for folder, want := range map[string]int{".codex-plugin": 0, ".claude-plugin": 1} {
		if found := ruletest.Lint(t, "name-duplicate", example.With(folder+"/plugin.json", `{"name": "kit", "skills": "./own"}`)); len(found) != want {
			t.Errorf("with %s: got %q, want %d findings", folder, ruletest.Lines(found), want)
		}
	}
}

func TestSkillWithoutFrontmatterTakesNoName(t *testing.T) {
	example := rules.SkillExample("Do it.\n").With("skills/a-copy/SKILL.md", testenv.Skill("demo", "", "Do it.\n")).For("gemini")
	if found := ruletest.Lint(t, "name-duplicate", example); len(found) != 0 {
		t.Errorf("got %q, want no clash with a skill that the host drops", ruletest.Lines(found))
	}
}

func TestNamesakesInACatalogue(t *testing.T) {
	twins := rules.SkillExample(testenv.Skill("demo", "", "Do it.\n")).With("skills/demo-too/SKILL.md", testenv.Skill("demo", "", "Do it too.\n"))
	among := func(count int) rules.Example {
		return twins.WithFile(rules.ExampleFile{Path: "skills/s«n»/SKILL.md", Text: testenv.Skill("s«n»", "", "Do it.\n"), Copies: count})
	}
	for _, test := range []struct {
		example rules.Example
		want    string
	}{{among(198), ": warning: "}, {among(199), ": info: "}, {among(199).For("gemini"), ": warning: "}} {
		if lines := ruletest.Lines(ruletest.Lint(t, "name-duplicate", test.example)); len(lines) != 1 || !strings.Contains(lines[0], test.want) {
			t.Errorf("got %q, want one with %q", lines, test.want)
		}
	}
}

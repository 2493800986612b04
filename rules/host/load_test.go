package host_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// TestPlace holds what the five hosts did with each layout when they were run.
func TestPlace(t *testing.T) {
	files := map[string]string{
		"ext/out/SKILL.md": testenv.Skill("out", "", ""), "ext/file.md": testenv.Skill("file", "", ""),
		"ROOT/out": "-> ../../ext/out", "ROOT/file/SKILL.md": "-> ../../../ext/file.md",
		"ROOT/inside/SKILL.md": "-> real.md", "ROOT/inside/real.md": testenv.Skill("inside", "", ""),
		"ROOT/big/SKILL.md":   testenv.Skill("big", "", strings.Repeat("x", 256_000)),
		"ROOT/lower/skill.md": testenv.Skill("lower", "", ""),
	}
	for _, folder := range []string{"plain", "plain/nested", "cat/two", "1/2/3/4/5/six", "1/2/3/4/5/6/seven", ".dot", "hard", "synced"} {
		files["ROOT/"+folder+"/SKILL.md"] = testenv.Skill(folder[strings.LastIndex(folder, "/")+1:], "", "")
	}
	for id, want := range map[host.ID]string{
		host.ClaudeCode: "seven six two lower nested synced",
		host.Codex:      ".dot seven file inside lower",
		host.Gemini:     ".dot seven six two lower nested",
		host.OpenCode:   "lower",
		host.OpenClaw:   ".dot seven big file hard lower nested out",
	} {
		root := map[bool]string{true: ".claude/skills", false: ".agents/skills"}[id == host.ClaudeCode]
		placed := map[string]string{}
		for name, text := range files {
			placed[strings.Replace(name, "ROOT", root, 1)] = text
		}
		dir := testenv.Tree(t, placed)
		testenv.Must(t, os.Link(dir+"/"+root+"/hard/SKILL.md", dir+"/ext/second.md"))
		var rejected []string
		for _, o := range place(t, id, dir, host.Scene{ProjectRoot: dir}) {
			if o.Placement.Verdict == host.Rejected {
				rejected = append(rejected, o.Skill.Folder)
			}
		}
		if diff := cmp.Diff(want, strings.Join(rejected, " ")); diff != "" {
			t.Errorf("%s: %s", id, diff)
		}
	}
}

func place(t *testing.T, id host.ID, dir string, scene host.Scene) []*host.Outcome {
	t.Helper()
	skills, _, err := loader.Skills(t.Context(), loader.Query{Paths: []string{dir}})
	testenv.Must(t, err)
	return host.Get(id).Place(skills, scene)
}

func TestPositionCountsOnlyUnderARoot(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		"skills/.curated/a/SKILL.md": testenv.Skill("a", "", ""), "skills/b/SKILL.md": testenv.Skill("b", "", ""),
		".agents/skills/b": "-> ../../skills/b", ".codex/skills/.system/c/SKILL.md": testenv.Skill("c", "", ""),
	})
	faults := func(id host.ID, workspace bool) (found []host.Fault) {
		for _, o := range place(t, id, dir, host.Scene{ProjectRoot: dir, Workspace: workspace}) {
			found = append(found, o.Fault)
		}
		return found
	}
	got := [][]host.Fault{faults(host.Codex, false), faults(host.OpenClaw, false), faults(host.OpenClaw, true)}
	if diff := cmp.Diff([][]host.Fault{{0, 0, 0}, {0, 0, 0}, {0, host.DotFolder, 0}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestClashes(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		".agents/skills/a/SKILL.md": testenv.Skill("twin", "", "a"), ".agents/skills/z/SKILL.md": testenv.Skill("twin", "", "z"),
		".gemini/skills/twin/SKILL.md": testenv.Skill("twin", "", "g"), "web/.agents/skills/twin/SKILL.md": testenv.Skill("twin", "", "w"),
	})
	for id, want := range map[host.ID][]string{
		host.Codex:    nil,
		host.Gemini:   {".agents/skills/z rejected", ".gemini/skills/twin rejected"},
		host.OpenClaw: {".agents/skills/a rejected"},
		host.OpenCode: {".agents/skills/a unknown", ".agents/skills/z unknown"},
	} {
		var got []string
		for _, o := range place(t, id, dir, host.Scene{ProjectRoot: dir}) {
			if o.Fault == host.Shadowed {
				got = append(got, source.Rel(dir, o.Skill.Dir)+" "+string(o.Placement.Verdict))
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", id, diff)
		}
	}
}

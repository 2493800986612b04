package skillset

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
)

func TestSets(t *testing.T) {
	files := map[string]string{
		".claude/skills/a": "-> ../../lib/a", ".claude/skills/b": "-> ../../lib/b",
		".claude-plugin/marketplace.json": `{"metadata": {"pluginRoot": "./plugins"}, "plugins": [
			{"name": "one", "source": "one"}, {"name": "far", "source": {"source": "url"}},
			{"name": "pick", "source": "./", "skills": ["./skills/e", "./skills/f"]}]}`,
		"plugins/one/.codex-plugin/plugin.json":  `{"name": "one", "skills": "./skills/"}`,
		"plugins/bad/.claude-plugin/plugin.json": `{`,
	}
	for _, folder := range []string{"lib/a", "lib/b", "plugins/one/skills/c", "plugins/one/skills/d", "skills/e", "skills/f", "skills/g", "plugins/bad/skills/h"} {
		files[folder+"/SKILL.md"] = testenv.Skill("x", "", "")
	}
	dir := testenv.Tree(t, files)
	skills, _, err := loader.Skills(t.Context(), loader.Query{Paths: []string{dir}})
	testenv.Must(t, err)
	describe := func(sets []*Set) (lines []string) {
		for _, set := range sets {
			lines = append(lines, fmt.Sprintf("%s %s/%s %d", source.Rel(dir, set.Dir), set.Host, set.Name, len(set.Skills)))
		}
		return lines
	}
	want := []string{".claude/skills / 2", "plugins/one claude-code/one 2", "plugins/one codex/one 2", ". claude-code/pick 2", "plugins/bad/skills / 1", "skills / 3"}
	if diff := cmp.Diff(want, describe(Group(skills))); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"skills / 3", ".claude/skills / 2", "plugins/one claude-code/one 2"}, describe(Distinct(skills))); diff != "" {
		t.Error(diff)
	}
}

func TestCommandsSurviveALoop(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a.md": "A", "git/push.md": "B", "notes.txt": "", "loop": "-> .", "gone.md": "-> nowhere"})
	var names []string
	for _, command := range Commands(source.Disk{}, dir) {
		names = append(names, command.Name)
	}
	if diff := cmp.Diff([]string{"a", "git:push"}, names); diff != "" {
		t.Error(diff)
	}
}

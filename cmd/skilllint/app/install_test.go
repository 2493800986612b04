package app

import (
	"maps"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestInstallAnUpstreamChangeAndAnUpdate(t *testing.T) {
	upstream := testenv.Tree(t, map[string]string{
		"skills/tides/SKILL.md": testenv.Skill("tides", "", "One.\n"), "skills/tides/old.md": "old", "skills/winds/SKILL.md": testenv.Skill("winds", "", ""),
	})
	testenv.Git(t, upstream, "init", "-q")
	testenv.Git(t, upstream, "add", ".")
	testenv.Git(t, upstream, "commit", "-qm", "one")
	project := testenv.Tree(t, nil)
	expectInstalled := func() {
		t.Helper()
		if got := testenv.Contents(t, project+"/.claude/skills/tides"); !maps.Equal(got, testenv.Contents(t, upstream+"/skills/tides")) {
			t.Fatalf("installed: %q", got)
		}
	}

	runIn(t, project, "install", "file://"+upstream).expect(t, 2, "choose one with --skill: tides and winds")
	runIn(t, project, "install", "file://"+upstream, "--skill", "tides").expect(t, 0, ".claude/skills/tides -> ../../.agents/skills/tides", "visible to  Claude Code, Codex")
	expectInstalled()
	runIn(t, project, "update").expect(t, 0, "1 up to date")

	testenv.Write(t, upstream, map[string]string{"skills/tides/SKILL.md": testenv.Skill("tides", "allowed-tools: Write\n", "Two.\n")})
	testenv.Git(t, upstream, "mv", "skills/tides/old.md", "skills/tides/new.md")
	testenv.Git(t, upstream, "commit", "-qam", "two")
	before := testenv.Contents(t, project)
	runIn(t, project, "install", "file://"+upstream, "--skill", "tides").expect(t, 1, `"skilllint update tides"`)
	runIn(t, project, "update").expect(t, 1, "update-available", "major change", "adds new.md", "removes old.md", "now grants Write")
	runIn(t, project, "update", "--apply", "--yes", "--dry-run", "--json").expect(t, 1, `"mode": "check"`)
	runIn(t, project, "update", "--apply").expect(t, 2, "pass --yes")
	runIn(t, project, "install", "--remove", "tides").expect(t, 2, "pass --yes")
	if !maps.Equal(before, testenv.Contents(t, project)) {
		t.Fatal("something was written before it was agreed to")
	}

	runIn(t, project, "update", "tides", "--apply", "--yes").expect(t, 0, "Plan:", "applied: replaced")
	expectInstalled()
	runIn(t, project, "update").expect(t, 0, "1 up to date")
	runIn(t, project, "install", "--remove", "tides", "--yes").expect(t, 0, "remove  .agents/skills/tides")
	runIn(t, project, "install", "--remove", "tides", "--yes").expect(t, 2, "tides is not installed")
}

func TestInstallReportsAsJSON(t *testing.T) {
	t.Setenv("CLAUDE_CONFIG_DIR", "")
	dir := testenv.Tree(t, map[string]string{"tides/SKILL.md": testenv.Skill("tides", "", ""), "bare/SKILL.md": "No frontmatter.\n", "home/.keep": ""})
	type action struct{ Op, Path, Target string }
	type report struct {
		Name, Scope string
		Actions     []action
		Stopped     []string
	}
	got := decodeOutput[report](t, runIn(t, dir, "install", "tides", "--scope", "user", "--home", "home", "--json").expect(t, 0, `"shadowed_by": []`, `"visible_to": [`))
	if got.Name != "tides" || got.Scope != "user" || got.Actions[1] != (action{"link", "home/.claude/skills/tides", "../../.agents/skills/tides"}) {
		t.Errorf("got %+v", got)
	}
	if got = decodeOutput[report](t, runIn(t, dir, "install", "bare", "--json").expect(t, 1, "--allow-errors")); len(got.Stopped) == 0 || len(got.Actions) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestInstallExplainsBadInput(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"empty/.keep": "", "cut.zip": "PK\x03\x04", "lower/skill.md": testenv.Skill("lower", "", "")})
	for cause, args := range map[string][]string{
		"takes one folder":  {},
		"name a folder":     {"missing"},
		"found no SKILL.md": {"empty"},
		"not a zip archive": {"cut.zip"},
		"hosts look for":    {"lower"},
		"git: ":             {"file://" + dir + "/empty"},
		"unknown scope":     {"empty", "--scope", "global"},
		"name an agent":     {"empty", "--target", "claude-ai"},
	} {
		runIn(t, dir, append([]string{"install"}, args...)...).expect(t, 2, cause)
	}
}

package app

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestConvertCheckFollowsTheSource(t *testing.T) {
	for _, to := range []string{"cursor", "windsurf", "agents-md", "portable", "portable --zip"} {
		dir := testenv.Tree(t, map[string]string{".agents/skills/tides/SKILL.md": testenv.Skill("tides", "", "One.\n")})
		convert := func(flags string) ran { return runIn(t, dir, strings.Fields("convert tides --to "+to+" "+flags)...) }
		convert("--dry-run").expect(t, 0, "create")
		convert("--check").expect(t, 1, "missing or stale")
		convert("--json").expect(t, 0, `"action": "create"`, `"dropped": [`, `"warnings": [`)
		convert("--check").expect(t, 0, "unchanged")
		runIn(t, dir, "--fail-on", "info").expect(t, 0)
		testenv.Write(t, dir, map[string]string{".agents/skills/tides/SKILL.md": testenv.Skill("tides", "", "Two.\n")})
		convert("--check").expect(t, 1, "update")
	}
}

func TestConvertRefusals(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"tides/SKILL.md": testenv.Skill("tides", "", ""), "bare/SKILL.md": "---\nname: bare\n---\n", ".cursor/rules/tides.mdc": "mine"})
	runIn(t, dir, "convert", "tides", "--to", "cursor").expect(t, 1, "conflict", "--force")
	if testenv.Read(t, dir, ".cursor/rules/tides.mdc") != "mine" {
		t.Error("a rule that was written by hand is lost")
	}
	if got := decodeOutput[struct{ Error string }](t, runIn(t, dir, "convert", "bare", "--to", "cursor", "--json").expect(t, 1)); !strings.Contains(got.Error, "no usable description") {
		t.Errorf("got %+v", got)
	}
	for args, cause := range map[string]string{
		"tides": "--to is required", "tides --to cursr": `did you mean "cursor"?`, "tides --to cursor --zip": "--zip needs",
		"--to cursor": "takes one skill", ".cursor --to cursor": "is not a skill", "a/b --to cursor": "a/b",
	} {
		runIn(t, dir, strings.Fields("convert "+args)...).expect(t, 2, cause)
	}
}

package host_test

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

func TestParseTargets(t *testing.T) {
	targets, err := host.ParseTargets([]string{"codex, Claude-Code", "spec"})
	if err != nil || targets.String() != "spec, claude-code, codex" || targets.Origin() != host.Chosen {
		t.Errorf("got %v, %v", targets, err)
	}
	if all, _ := host.ParseTargets([]string{"all"}); len(all.IDs()) != len(host.All()) {
		t.Errorf("all is %v", all)
	}
	for _, bad := range []string{"claude", "", "codex,"} {
		if _, err := host.ParseTargets([]string{bad}); err == nil || !strings.Contains(err.Error(), "claude-code, codex") {
			t.Errorf("%q gives %v", bad, err)
		}
	}
}

func TestOnlyAdvice(t *testing.T) {
	guess := host.Guess()
	if !guess.OnlyAdvice(host.Cursor) || guess.OnlyAdvice(host.Cursor, host.Codex) || guess.OnlyAdvice(host.Spec) ||
		host.NewTargets(host.Named, host.Cursor).OnlyAdvice(host.Cursor) {
		t.Error("only a guess about hosts that were never run is mere advice")
	}
}

func TestDetect(t *testing.T) {
	const guess = "spec, claude-code, codex, gemini, opencode, openclaw, copilot, cursor, windsurf"
	dir := testenv.Tree(t, map[string]string{
		"both/.claude-plugin/plugin.json": "{}", "both/.codex-plugin/plugin.json": "{}",
		"both/clone/.git/HEAD": "", "single/.claude-plugin/plugin.json": "{}",
		"backup/settings.json": "{}", "backup/CLAUDE.md": "", "app/CLAUDE.md": "",
	})
	for _, c := range []struct{ file, root, want string }{
		{"skills/a/SKILL.md", "", guess},
		{".claude/skills/a/SKILL.md", "", "spec, claude-code"},
		{".claude/commands/a.md", "", "spec, claude-code"},
		{"web/.agents/skills/a/SKILL.md", "", "spec, codex, gemini, opencode, openclaw, copilot, cursor, windsurf"},
		{".cursor/rules/a.mdc", "", "spec, cursor"},
		{".github/skills/a/SKILL.md", "", "spec, copilot"},
		{".github/samples/a/SKILL.md", "", guess},
		{".claudette/skills/a/SKILL.md", "", guess},
		{".claude/skills/a/.codex/skills/b/SKILL.md", "", "spec, codex"},
		{".claude/worktrees/w/skills/a/SKILL.md", "/.claude/worktrees/w", guess},
		{".claude/skills/a/SKILL.md", "/.claude/skills/a", "spec, claude-code"},
		{"both/skills/a/SKILL.md", "", "spec, claude-code, codex"},
		{"both/skills/a/SKILL.md", "/both/skills", "spec, claude-code, codex"},
		{"both/.gemini/skills/a/SKILL.md", "", "spec, gemini"},
		{"both/codex/skills/a/SKILL.md", "", "spec, codex"},
		{"both/skills/codex/a/SKILL.md", "", "spec, claude-code, codex"},
		{"single/codex/skills/a/SKILL.md", "", "spec, claude-code"},
		{"both/AGENTS.md", "", guess},
		{"both/clone/skills/a/SKILL.md", "/both/clone", guess},
		{"single/SKILL.md", "", "spec, claude-code"},
		{"backup/skills/a/SKILL.md", "/backup", "spec, claude-code"},
		{"app/skills/a/SKILL.md", "/app", guess},
		{"dot_claude/skills/a/SKILL.md", "", "spec, claude-code"},
		{"dist/gemini/skills/a/SKILL.md", "", "spec, gemini"},
		{"gemini/skills/a/SKILL.md", "/gemini", guess},
		{"spec/skills/a/SKILL.md", "", guess},
		{"skills/gemini/a/SKILL.md", "", guess},
	} {
		got := host.Detect(source.Disk{}, dir+"/"+c.file, dir+c.root)
		if got.String() != c.want || (got.Origin() == host.Guessed) != (c.want == guess) {
			t.Errorf("%s in the project %q: got %v, want %s", c.file, c.root, got, c.want)
		}
	}
}

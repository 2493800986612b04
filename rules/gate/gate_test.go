package gate

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func brief(findings []diag.Finding) string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%s:%d:%d %s %s", f.Path, f.Line, f.Column, f.Severity, f.Rule))
	}
	return strings.Join(lines, ", ")
}

func TestEntries(t *testing.T) {
	const untriggered = "skills/demo/SKILL.md:2:7 error gate-no-trigger"
	for entry, want := range map[string]string{
		`{"skill": "demo", "tier": "C"}`:                                    untriggered,
		`{"id": "alias", "tier": "B", "file_path": "skills/demo/SKILL.md"}`: untriggered,
		`{"id": "demo"}`:                                                   "",
		`{"tier": "A", "file_path": "x"}`:                                  "hard-gates.json:2:3 info gate-setting-ignored",
		`{"id": "a", "file_path": "x"}`:                                    "hard-gates.json:2:28 error gate-not-installed",
		`{"id": "a", "file_path": "~/x"}`:                                  "hard-gates.json:2:28 info gate-not-installed",
		`{"id": "a", "file_path": "x", "tool_events_bash_if": "git push"}`: "hard-gates.json:2:28 info gate-placeholder",
		`{"id": "a", "file_path": "x", "tool_events_bash_if": []}`:         "hard-gates.json:2:28 error gate-not-installed",
		`{"id": "a", "file_path": 7, "tier": "Z"}`:                         "hard-gates.json:2:28 error gate-file-invalid",
	} {
		if got := brief(ruletest.Lint(t, family, example(plainSkill, entry))); got != want {
			t.Errorf("%s: got %q, want %q", entry, got, want)
		}
	}
	withPaths := example("---\nname: demo\npaths: db/**\n---\n", `{"id": "demo", "tier": "A"}`)
	if got := brief(ruletest.Lint(t, family, withPaths)); got != "" {
		t.Errorf("a gate with paths: got %q", got)
	}
}

func TestWhichFilesAreInForce(t *testing.T) {
	const broken = `[{"id": "a", "file_path": "x"}]`
	root := testenv.Tree(t, map[string]string{
		"skills/demo/SKILL.md": plainSkill, ".claude/hard-gates.json": broken, "skills/hard-gates.json": broken,
		"skills/demo/data/hard-gates.json": "not JSON", "team.json": `[{"id": "demo", "tier": "A"}]`,
	})
	for named, want := range map[string]string{
		"":                  ".claude/hard-gates.json:1:27 error gate-not-installed, skills/hard-gates.json:1:27 error gate-not-installed",
		root + "/team.json": "skills/demo/SKILL.md:2:7 error gate-no-trigger",
	} {
		options := engine.Options{Rules: rules.All(), Paths: []string{"skills"}, WorkDir: root, Config: &config.Config{}}
		options.Config.Profile.Settings.GateFile = named
		result, err := engine.Run(t.Context(), options)
		testenv.Must(t, err)
		if got := brief(result.Findings); got != want {
			t.Errorf("gate file %q: got %q, want %q", named, got, want)
		}
	}
}

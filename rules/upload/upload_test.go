package upload

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func TestClaudeAINames(t *testing.T) {
	rulecases.Check(t, family, func(name string) rules.Example {
		return rules.SkillExample("---\nname: " + name + "\ndescription: a\n---\n").For("claude-ai")
	}, map[string]string{
		"demo":        "",
		"claude-demo": "2 error upload-name-reserved",
	})
}

func TestClawHubFiles(t *testing.T) {
	rulecases.Check(t, family, func(file string) rules.Example {
		return rules.SkillExample("---\nname: demo\n---\n"+strings.Repeat("Multiply the hours. ", 20)).With("skills/demo/"+file, "x").For("clawhub")
	}, map[string]string{
		"notes.md":        "",
		"skill-card.md":   "1 error upload-files",
		"a..b.md":         "1 error upload-files",
		".git-notes/a..b": "",
	})
}

func TestTargetsAreOptIn(t *testing.T) {
	rulecases.Check(t, family, func(target string) rules.Example { return sound.With("skills/demo/a/SKILL.md", "").For(target) }, map[string]string{
		"":          "",
		"claude-ai": "1 error upload-second-skill",
	})
}

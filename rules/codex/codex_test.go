package codex

import (
	"testing"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func TestOptions(t *testing.T) {
	rulecases.Check(t, family, func(options string) rules.Example { return example("", options) }, map[string]string{
		"interface:\n  display_name: Demo\nother: 1\n":      "",
		"policy:\n  allow_implicit_invocation: \"false\"\n": "2 error codex-options-discarded",
		"interface: x\n": "1 error codex-options-discarded",
		"interface:\n  short_description: a: b\n": "2 error codex-options-discarded",
		"interface:\n  brand_color: #FF0000\n":    "2 warning codex-option-ignored",
		"interface:\n  icon_small: ../a.png\n":    "2 warning codex-option-ignored",
		"allow_implicit_invocation: true\n":       "",
		"allow_implicit_invocation: false\n":      "1 warning codex-option-ignored",
		"policy:\n  products: [chatgpt]\n":        "2 error codex-other-products",
	})
}

func TestImplicitInvocationOutsideARoot(t *testing.T) {
	rulecases.Expect(t, "codex-implicit-invocation", func(root string) rules.Example {
		return rules.FileExample(root+"/demo/SKILL.md", hostcheck.Sample("disable-model-invocation: true\n")).With(".codex-plugin/plugin.json", `{"name": "kit"}`)
	}, rulecases.Texts{diag.Info: {"skills"}, diag.Warning: {".agents/skills"}})
}

package claude

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func TestBodies(t *testing.T) {
	rulecases.Check(t, family, func(body string) rules.Example { return example("", body).For("claude-code") }, map[string]string{
		"It costs $5 for each.":               "5 warning argument-accidental",
		"A coffee is $4.":                     "5 warning argument-accidental",
		"| Basic | $9 |":                      "5 warning argument-accidental",
		"Orders over $50 ship free.":          "5 info argument-accidental",
		"It costs \\$5.":                      "",
		"Compare $1 with $2.":                 "",
		"Copy $ARGUMENTS to $2.":              "",
		"```sh\necho $1\n```":                 "",
		"```sql\nSELECT a WHERE id = $1\n```": "6 warning argument-accidental",
		"Status: !`git status`":               "",
		"Write !`command` to run one.":        "5 warning injection-accidental",
		"<!-- !`make clean` -->":              "5 warning injection-accidental",
		"Run ${CLAUDE_PLUGIN_ROOT}/x.sh":      "5 warning plugin-variable",
		"Run ${CLAUDE_SKILL_DIR}/x.sh":        "",
	})
}

func TestCellReferenceIsNoPrice(t *testing.T) {
	got := ruletest.Lines(ruletest.Lint(t, "argument-accidental", example("", "Use =B5*(1+$B$6).").For("claude-code")))
	if len(got) != 1 || !strings.Contains(got[0], "$6 is part of a cell reference") {
		t.Errorf("got %q, want one finding about a cell reference", got)
	}
}

func TestKeys(t *testing.T) {
	rulecases.Check(t, family, func(keys string) rules.Example { return example(keys+"\n", "") }, map[string]string{
		"allowed-tools: Read, Bash(git add *) mcp__a__b":                     "",
		"allowed-tools: [Read, \"Bash(a, b)\"]":                              "",
		"allowed-tools: Read, Bash(git add":                                  "4 warning tool-syntax",
		"allowed-tools: Bash (ls)":                                           "4 warning tool-syntax",
		"allowed-tools: \"*\"":                                               "4 warning tool-syntax",
		"allowed-tools: Write(src/**)":                                       "4 warning tool-syntax",
		"allowed-tools: [read, grep]":                                        "4 warning tool-unknown",
		"allowed-tools: [Bash(a, b), Read]":                                  "4 warning tool-syntax",
		"allowed-tools: Read(*) Glob(src/**)":                                "",
		"allowed-tools: Frobnicate":                                          "4 info tool-unknown",
		"allowed-tools: terminal web_search":                                 "4 info tool-unknown, 4 info tool-unknown",
		"hooks:\n  Stop: echo":                                               "5 warning hooks-shape",
		"hooks:\n  stop: []":                                                 "5 warning hooks-shape",
		"hooks:\n  Stop:\n    - command: x":                                  "6 warning hooks-shape",
		"hooks:\n  Stop:\n    - hooks:\n        - type: http":                "7 warning hooks-shape",
		"hooks:\n  Stop:\n    - hooks:\n        - {type: prompt, prompt: x}": "",
	})
}

func TestCommands(t *testing.T) {
	rulecases.Check(t, family, func(text string) rules.Example { return rules.FileExample(".claude/commands/a.md", text) }, map[string]string{
		"Deploy.\n":                     "",
		"---\ndescription: a: b\n---\n": "",
		"---\ndescription: a\nb\n---\n": "3 error command-frontmatter",
		"---\ndescription: a #b\n---\n": "2 warning command-frontmatter",
	})
}

func TestManifests(t *testing.T) {
	rulecases.Check(t, family, func(paths string) rules.Example {
		return example("", "").With(".claude-plugin/plugin.json", `{"name": "p", "skills": `+paths+`}`)
	}, map[string]string{
		"\"./.claude/skills\"":               "",
		"[\"./.claude/skills/demo\"]":        "",
		"\"./gone\"":                         "1 error plugin-path",
		"\".claude/skills\"":                 "1 error plugin-path",
		"\"./../out\"":                       "1 error plugin-path",
		"\"./.claude/skills/demo/SKILL.md\"": "1 error plugin-path",
	})
}

func TestBrokenManifestAmongTestData(t *testing.T) {
	rulecases.Expect(t, "plugin-path", func(dir string) rules.Example {
		return rules.FileExample(dir+"/.claude-plugin/plugin.json", `{"name": "kit", "skills": "./gone"}`)
	}, rulecases.Texts{diag.Info: {"fixtures/kit"}, diag.Error: {"plugins/kit"}})
}

func TestSampleInACommandsReference(t *testing.T) {
	rulecases.Expect(t, "argument-accidental", func(name string) rules.Example {
		return rules.FileExample(".claude/commands/"+name, "Charge $2 per parcel.\n")
	}, rulecases.Texts{diag.Info: {"ship/references/rates.md"}, diag.Warning: {"ship/rates.md"}})
}

func TestPriceThatFewCallsReach(t *testing.T) {
	rulecases.Expect(t, "argument-accidental", func(text string) rules.Example { return rules.FileExample(".claude/commands/ship.md", text) },
		rulecases.Texts{diag.Info: {"Charge $5 per parcel.", "---\nargument-hint: parcel\n---\nCharge $5 per parcel."}, diag.Warning: {"Charge $5 per parcel in $ARGUMENTS."}})
}

func TestParameterInAnIllustration(t *testing.T) {
	const query = "```sql\nSELECT * FROM bills WHERE id = $1\n```\n"
	rulecases.Expect(t, "argument-accidental", func(text string) rules.Example { return example("", text) },
		rulecases.Texts{diag.Info: {query}, rulecases.Silent: {query + "Look up $ARGUMENTS.\n"}})
	rulecases.Expect(t, "argument-accidental", func(text string) rules.Example { return example("", text).For("claude-code") }, rulecases.Texts{diag.Warning: {query}})
}

func TestMarketplaceThatCameWithASkill(t *testing.T) {
	rulecases.Expect(t, "plugin-path", func(dir string) rules.Example {
		return rules.FileExample(dir+".claude-plugin/marketplace.json", `{"name": "kit", "plugins": [{"name": "a", "source": "./gone"}]}`).
			With("SKILL.md", "Add the tax.\n").With("skills/demo/SKILL.md", "Add the tax.\n").
			With("shop/.claude-plugin/marketplace.json", `{"name": "shop", "plugins": []}`)
	}, rulecases.Texts{diag.Info: {"skills/demo/", "shop/plugins/kit/"}, diag.Error: {"", "kit/"}})
}

func TestLonePriceInALongSkill(t *testing.T) {
	rulecases.Expect(t, "argument-accidental", func(text string) rules.Example { return example("", strings.Repeat("Weigh the parcel.\n", 200)+text) },
		rulecases.Texts{diag.Info: {"It costs $0."}, diag.Warning: {"It costs $0, or $2 per month.", "`awk -F, '{s+=$1}'`"}})
}

func TestManifestOfAScaffold(t *testing.T) {
	rulecases.Expect(t, "plugin-path", func(place string) rules.Example {
		dir, target, _ := strings.Cut(place, " ")
		return rules.FileExample(dir+"/.claude-plugin/plugin.json", `{"name": "kit", "skills": "./gone"}`).For(target)
	}, rulecases.Texts{diag.Info: {"_templates/kit", "kit/runtime-template"}, diag.Error: {"plugins/email-template", "kit", "_templates/kit claude-code"}})
}

func TestManifestOfOneSkillOfAPlugin(t *testing.T) {
	rulecases.Expect(t, "plugin-path", func(installed string) rules.Example {
		return rules.FileExample("kit/skills/demo/.claude-plugin/plugin.json", `{"name": "demo", "commands": "./gone.md"}`).
			With("kit/.claude-plugin/plugin.json", `{"name": "kit"}`).
			With(".claude-plugin/marketplace.json", `{"name": "acme", "plugins": [{"name": "kit", "source": "`+installed+`"}]}`)
	}, rulecases.Texts{diag.Info: {"./kit"}, diag.Error: {"./kit/skills/demo"}})
}

func TestManifestInACollectionForOpenClaw(t *testing.T) {
	rulecases.Expect(t, "plugin-path", func(readme string) rules.Example {
		return rules.FileExample("skills/demo/.claude-plugin/plugin.json", `{"name": "kit", "skills": "./gone"}`).
			With("skills/demo/SKILL.md", "Add the tax.\n").With("README.md", readme)
	}, rulecases.Texts{diag.Info: {"# OpenClaw skills"}, diag.Error: {"# Skills", "# Skills for OpenClaw and Claude Code"}})
}

func TestShortWordThatIsNearAToolByChance(t *testing.T) {
	rulecases.Expect(t, "tool-unknown", func(tool string) rules.Example {
		return rules.FileExample("skills/demo/SKILL.md", "---\nname: demo\ndescription: Adds tax.\nallowed-tools: Read "+tool+"\n---\nAdd it.\n")
	}, rulecases.Texts{diag.Info: {"Ask", "Head", "Hash"}, diag.Warning: {"Tsak", "Gerp", "BASH", "EbFetch"}})
}

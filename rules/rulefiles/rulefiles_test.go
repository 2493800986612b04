package rulefiles

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func headerIn(file string) func(string) rules.Example {
	return func(keys string) rules.Example { return example(file, keys+"\n") }
}

func TestCursorHeaders(t *testing.T) {
	rulecases.Expect(t, family, headerIn(cursorRule), rulecases.Texts{
		diag.Warning: {`globs: "**/*.ts"`, "globs: *.ts # sources", "globs: src/[ab", `alwaysApply: "true"`, "alwaysApply: sometimes", "trigger: always_on", "glob: *.ts"},
		diag.Info:    {"globs: [a.ts, b.ts]", "globs: **/*.{ts,tsx}", "tags: sql"},
		rulecases.Silent: {
			"globs: **/*.ts, *.tsx", "description: Use for: SQL #1\nglobs:\nalwaysApply: false", "globs: *.ts\r\nalwaysApply: false\r",
			"globs: \"*.ts\"\nalwaysApply: true",
		},
	})
}

func TestWindsurfHeaders(t *testing.T) {
	for _, file := range []string{windsurfRule, ".devin/rules/sql.md"} {
		rulecases.Expect(t, family, headerIn(file), rulecases.Texts{
			diag.Error:       {"trigger: sometimes"},
			diag.Warning:     {"trigger: glob", "trigger: model_decision", "description: SQL", "trigger: manual\nalwaysApply: true", "trigger: manual\nname: sql"},
			rulecases.Silent: {"trigger: glob\nglobs: **/*.sql", "trigger: manual"},
		})
	}
}

func TestCopilotHeaders(t *testing.T) {
	rulecases.Expect(t, family, headerIn(".github/instructions/sql.instructions.md"), rulecases.Texts{
		diag.Warning:     {"applyTo: **/*.sql", "applyTo: ['*.sql']", "applyTo: '**'\nexcludeAgent: chat", "globs: db/**"},
		diag.Info:        {"description: SQL", "applyTo: 'db/**'\npaths: ['db/**']"},
		rulecases.Silent: {`applyTo: "**/*.sql,db/**"`, "applyTo: '**'\nexcludeAgent: code-review"},
	})
}

func TestWindsurfCountsCharacters(t *testing.T) {
	for file, limit := range map[string]int{windsurfRule: 12_000, ".windsurfrules": 12_000, ".codeium/windsurf/memories/global_rules.md": 6_000} {
		rulecases.Expect(t, "rule-file-size", func(text string) rules.Example { return rules.FileExample(file, text) }, rulecases.Texts{
			diag.Error:       {strings.Repeat("a", limit+1)},
			rulecases.Silent: {strings.Repeat("税", limit)},
		})
	}
}

func TestChainCountsBytesAlongOnePath(t *testing.T) {
	half := strings.Repeat("é", 8192)
	build := func(file string) rules.Example {
		return rules.FileExample("AGENTS.md", half).With("db/AGENTS.md", half).With(file, "a")
	}
	rulecases.Expect(t, "agents-chain-size", build, rulecases.Texts{
		diag.Warning:     {"db/old/AGENTS.md"},
		diag.Info:        {"db/.dist/AGENTS.md", "db/docs/AGENTS.md", "db/workspace-templates/AGENTS.md"},
		rulecases.Silent: {"web/AGENTS.md", "db/AGENTS.override.md"},
	})
}

func TestLongGuideInAPlugin(t *testing.T) {
	rulecases.Expect(t, "agents-chain-size", func(beside string) rules.Example {
		return rules.FileExample("tax/AGENTS.md", "«Add the tax.\n ×3000»").With(beside, "a")
	}, rulecases.Texts{diag.Info: {"tax/skills/tax/SKILL.md", "tax/metadata.json"}, diag.Warning: {"tax/skills/other/SKILL.md"}})
}

func TestAgentsFileThatIsAnotherHostsRule(t *testing.T) {
	rulecases.Expect(t, "agents-frontmatter", func(dir string) rules.Example { return example(dir+"/AGENTS.md", "trigger: always_on\n") },
		rulecases.Texts{rulecases.Silent: {".agent/rules"}, diag.Warning: {"src/rules"}})
}

func TestAgentsHeaderThatLosesNothing(t *testing.T) {
	rulecases.Expect(t, "agents-frontmatter", func(keys string) rules.Example { return example("AGENTS.md", keys) },
		rulecases.Texts{diag.Info: {"title: Billing\nversion: 2\n"}, diag.Warning: {"title: Billing\napplyTo: db/**\n"}})
}

func TestLinkInARuleThatPointsToASkill(t *testing.T) {
	const link, pointer = "See [the codes](references/stations.md).\n", "Read `.cursor/skills/tides/SKILL.md` first.\n"
	rulecases.Expect(t, "rule-file-link", func(body string) rules.Example {
		return rules.FileExample(cursorRule, "---\ndescription: Looks up tide tables.\n---\n"+body)
	}, rulecases.Texts{diag.Info: {pointer + link}, diag.Warning: {link, link + pointer}})
}

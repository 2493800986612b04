package rulefiles

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/severitytest"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func headerIn(file string) func(string) rules.Example {
	return func(keys string) rules.Example { return example(file, keys+"\n") }
}

func TestCursorHeaders(t *testing.T) {
	severitytest.Expect(t, family, headerIn(cursorRule), severitytest.Texts{
		diag.Warning: {`globs: "**/*.ts"`, "globs: *.ts # sources", "globs: src/[ab", `alwaysApply: "true"`, "alwaysApply: sometimes", "trigger: always_on", "glob: *.ts"},
		diag.Info:    {"globs: [a.ts, b.ts]", "globs: **/*.{ts,tsx}", "tags: sql"},
		severitytest.Silent: {
			"globs: **/*.ts, *.tsx", "description: Use for: SQL #1\nglobs:\nalwaysApply: false", "globs: *.ts\r\nalwaysApply: false\r",
			"globs: \"*.ts\"\nalwaysApply: true",
		},
	})
}

func TestWindsurfHeaders(t *testing.T) {
	for _, file := range []string{windsurfRule, ".devin/rules/sql.md"} {
		severitytest.Expect(t, family, headerIn(file), severitytest.Texts{
			diag.Error:          {"trigger: sometimes"},
			diag.Warning:        {"trigger: glob", "trigger: model_decision", "description: SQL", "trigger: manual\nalwaysApply: true", "trigger: manual\nname: sql"},
			severitytest.Silent: {"trigger: glob\nglobs: **/*.sql", "trigger: manual"},
		})
	}
}

func TestCopilotHeaders(t *testing.T) {
	severitytest.Expect(t, family, headerIn(".github/instructions/sql.instructions.md"), severitytest.Texts{
		diag.Warning:        {"applyTo: **/*.sql", "applyTo: ['*.sql']", "applyTo: '**'\nexcludeAgent: chat", "globs: db/**"},
		diag.Info:           {"description: SQL", "applyTo: 'db/**'\npaths: ['db/**']"},
		severitytest.Silent: {`applyTo: "**/*.sql,db/**"`, "applyTo: '**'\nexcludeAgent: code-review"},
	})
}

func TestWindsurfCountsCharacters(t *testing.T) {
	for file, limit := range map[string]int{windsurfRule: 12_000, ".windsurfrules": 12_000, ".codeium/windsurf/memories/global_rules.md": 6_000} {
		severitytest.Expect(t, "rule-file-size", func(text string) rules.Example { return rules.FileExample(file, text) }, severitytest.Texts{
			diag.Error:          {strings.Repeat("a", limit+1)},
			severitytest.Silent: {strings.Repeat("税", limit)},
		})
	}
}

func TestChainCountsBytesAlongOnePath(t *testing.T) {
	half := strings.Repeat("é", 8192)
	build := func(file string) rules.Example {
		return rules.FileExample("AGENTS.md", half).With("db/AGENTS.md", half).With(file, "a")
	}
	severitytest.Expect(t, "agents-chain-size", build, severitytest.Texts{
		diag.Warning:        {"db/old/AGENTS.md"},
		severitytest.Silent: {"web/AGENTS.md", "db/AGENTS.override.md"},
	})
}

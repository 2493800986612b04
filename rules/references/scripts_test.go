package references

import (
	"runtime"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func TestPermissionMattersOnlyForADirectRun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission to execute")
	}
	build := func(body string) rules.Example {
		return withBody(body).WithFile(rules.ExampleFile{Path: "skills/demo/scripts/tax.sh", Text: "#!/bin/sh\n", NotExecutable: true})
	}
	rulecases.Expect(t, "script-not-executable", build, rulecases.Texts{
		diag.Warning: {
			"Run ./scripts/tax.sh first.", fenced("sh", "scripts/tax.sh 19"), fenced("sh", "cat a.csv | ./scripts/tax.sh"),
			fenced("sh", "RATE=19 ./scripts/tax.sh"), "Rate: !`${CLAUDE_SKILL_DIR}/scripts/tax.sh`",
		},
		rulecases.Silent: {
			"Run `bash ./scripts/tax.sh`.", fenced("sh", "RATE=$(bash ./scripts/tax.sh)"), "Read `./scripts/tax.sh`.", "- `scripts/tax.sh`: prints the rate",
			fenced("sh", "chmod +x scripts/*.sh", "./scripts/tax.sh"), fenced("sh", "source ./scripts/tax.sh"),
		},
	})
}

func TestScriptSyntax(t *testing.T) {
	build := func(script string) rules.Example {
		return withBody("Add the tax.").With("skills/demo/scripts/tax.sh", script)
	}
	rulecases.Expect(t, "script-syntax", build, rulecases.Texts{
		diag.Warning: {"echo \"19\n", "#!/bin/bash\nfor a in b; do\n", "if true; then\n  echo $((1 + 2))\ndone\n"},
		diag.Info:    {"az login --name <server-name>\n"},
		rulecases.Silent: {
			"#!/bin/zsh\nfor a (b c) echo $a\n", "#!/bin/bash\ndeclare -A a=([b]=1)\n[[ $a =~ ^(b|c)$ ]]\n",
			"exit 0\n)) payload", "if {{ condition }; then\n", "#!/bin/sh\r\nif true; then\r\n  echo\r\nfi\r\n",
		},
	})
}

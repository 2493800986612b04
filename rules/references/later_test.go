package references

import (
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func TestFileThatTheBuildCopiesIn(t *testing.T) {
	for rule, body := range map[string]string{"file-missing": "Read `references/style.md`.", "link-broken": "Read [it](references/style.md)."} {
		rulecases.Expect(t, rule, func(script string) rules.Example {
			return withBody(body).With("shared/style.md", "Be brief.\n").With("build.sh", script)
		}, rulecases.Texts{
			diag.Info:    {`cp "$FROM/style.md" "$pkg/references/"`, `cp -r shared/* "$pkg/references"`},
			diag.Warning: {"test -f references/style.md", "cp -r skills/* dist", "cp house-style.md dist"},
		})
		rulecases.Expect(t, rule, func(name string) rules.Example {
			return withBody(body).With(name, "cp style.md skills/demo/references\n")
		}, rulecases.Texts{diag.Info: {"Makefile", "scripts/sync-shared.sh"}, diag.Warning: {"scripts/check.sh", "build.md"}})
	}
}

func TestFileThatAScriptWrites(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(script string) rules.Example {
		return withBody("Then read `summary.md` in the same folder.").With("skills/demo/scripts/tax.py", script)
	}, rulecases.Texts{diag.Info: {`open("summary.md", "w")`}, diag.Warning: {"print(19)"}})
	rulecases.Expect(t, "file-missing", func(command string) rules.Example {
		return withTool(fenced("bash", command) + "\n\nRead `references/style.md`.")
	}, rulecases.Texts{
		diag.Info:    {"python scripts/tax.py bill.pptx references/style.md"},
		diag.Warning: {"python scripts/tax.py references/style.md", "python scripts/tax.py --rules references/style.md", "python scripts/tax.py bill.pptx references/style.md out.md"},
	})
}

func TestScriptThatAScaffoldMakes(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(name string) rules.Example {
		return withBody(fenced("bash", "bash scripts/format.sh --check")).With("skills/demo/scripts/"+name, `write("scripts/format.sh")`)
	}, rulecases.Texts{diag.Info: {"scaffold_project.py"}, diag.Warning: {"check.py"}})
}

func TestPlaceholderInCapitals(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(name string) rules.Example { return withTool("Use `" + name + "`.") }, rulecases.Texts{
		rulecases.Silent: {"scripts/TOOL.py", "scripts/SCRIPT_NAME.sh", "references/gate-N.md", "references/step_N.md", "references/phaseN.md"},
		diag.Warning:     {"scripts/Tool.py", "scripts/V2.py", "references/DESIGN.md", "references/zh-CN.md"},
	})
}

func TestIndexOfAFolderThatTheSkillFills(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(body string) rules.Example {
		return withRates(body).With("skills/demo/adr/template.md", "# Title\n")
	}, rulecases.Texts{diag.Info: {"Read `adr/README.md`."}, diag.Warning: {"Read `adr/guide.md`.", "Read `references/README.md`."}})
}

func TestQuotedLinkOutOfTheSkill(t *testing.T) {
	rulecases.Expect(t, "link-broken", func(text string) rules.Example {
		return withReference(text).With("skills/demo/Model.md", "# Model\n")
	}, rulecases.Texts{diag.Info: {"> See [it](../../Model.md)."}, diag.Warning: {"See [it](../../Model.md).", "> See [it](wine.md)."}})
}

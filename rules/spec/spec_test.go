package spec

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func TestNames(t *testing.T) {
	rulecases.Check(t, family, func(name string) rules.Example { return example("name: " + name + "\n" + described) }, map[string]string{
		"demo":                  "",
		"Demo":                  "2 error name-format",
		"demo-":                 "2 error name-format",
		"other":                 "2 error name-directory",
		"kit:demo":              "2 error name-format",
		"de--mo":                "2 error name-directory, 2 error name-format",
		"\"\"":                  "2 error name-length",
		"":                      "2 error name-missing",
		strings.Repeat("a", 65): "2 error name-directory, 2 error name-length",
	})
}

func TestDescriptions(t *testing.T) {
	rulecases.Check(t, family, func(text string) rules.Example {
		return example("name: demo\ndescription: " + text + "\n").For("spec,claude-code")
	}, map[string]string{
		"\" \"":                   "3 error description-missing",
		strings.Repeat("가", 1024): "",
		strings.Repeat("가", 1025): "3 error description-length",
		"a\nwhen_to_use: " + strings.Repeat("b", 1533): "3 warning description-length",
		"Fixes <file>.": "",
	})
}

func TestMetadata(t *testing.T) {
	rulecases.Check(t, family, func(text string) rules.Example {
		return example("name: demo\n" + described + "metadata:" + text + "\n")
	}, map[string]string{
		"":                             "",
		" none":                        "4 error metadata-type",
		"\n  a: b":                     "",
		"\n  a: true":                  "5 info metadata-type",
		"\n  a: 0":                     "5 info metadata-type",
		"\n  a: 1.10":                  "5 warning metadata-type",
		"\n  a: 1.0":                   "5 info metadata-type",
		"\n  a: 0.5":                   "5 info metadata-type",
		"\n  rate: 0.10":               "5 info metadata-type",
		"\n  version: 0.10":            "5 warning metadata-type",
		"\n  a: 007":                   "5 warning metadata-type",
		"\n  a: [b]\n  c: {d: e}":      "5 info metadata-type",
		"\n  short-description: [a]":   "5 error metadata-type",
		"\n  openclaw: {always: true}": "",
	})
}

func TestMetadataForAToolIsAdviceUnlessTargetsAreChosen(t *testing.T) {
	for _, entry := range []string{"openclaw: {always: true}", "hermes: {tags: [a]}", "tags: [a]", "steps: 5", "internal: true"} {
		rulecases.Check(t, family, func(target string) rules.Example {
			return rules.FileExample(".claude/skills/demo/SKILL.md", hostcheck.Sample("metadata:\n  "+entry+"\n")).For(target)
		}, map[string]string{"": "5 info metadata-type", "spec,claude-code": "5 warning metadata-type"})
	}
}

func TestNameOfATranslation(t *testing.T) {
	rulecases.Check(t, family, func(other string) rules.Example {
		return rules.FileExample("skills/demo/ja/SKILL.md", hostcheck.Sample("")).With("skills/demo/"+other, hostcheck.Sample(""))
	}, map[string]string{"SKILL.md": "2 info name-directory", "notes.md": "2 error name-directory"})
}

func TestNameOfAPartIsAdviceUnlessAHostLoadsIt(t *testing.T) {
	rulecases.Check(t, family, func(root string) rules.Example {
		return rules.FileExample(root+"/demo/part/SKILL.md", "---\nname: demo-part\n"+described+"---\nAdd the tax.\n").
			With(root+"/demo/SKILL.md", hostcheck.Sample(""))
	}, map[string]string{"skills": "2 info name-directory", ".claude/skills": "2 info name-directory", ".agents/skills": "2 error name-directory"})
	rulecases.Check(t, family, func(index string) rules.Example {
		return rules.FileExample("demo/skills/other/SKILL.md", hostcheck.Sample("")).With(index, hostcheck.Sample(""))
	}, map[string]string{"demo/SKILL.md": "2 error name-directory"})
}

func TestNameOfATemplate(t *testing.T) {
	rulecases.Check(t, family, func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", hostcheck.Sample(""))
	}, map[string]string{
		"skills/_template":       "2 info name-directory",
		"skills/a/assets/sample": "2 info name-directory",
		"skills/SKILL_NAME":      "2 info name-directory",
		"src/tax/skill":          "2 info name-directory",
		"skills/email-template":  "2 error name-directory",
		"skills/new-name":        "2 error name-directory",
	})
}

func TestNameInANumberedOrBackupFolder(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", hostcheck.Sample(""))
	}, rulecases.Texts{
		diag.Info:  {"skills/02-demo", "skills/demo.bak", "skills/demo_backup_20260317", "skills/demo-1.0.2", "skills/demo-deprecated", "skills/demo~"},
		diag.Error: {"skills/v2-demo", "skills/02-other", ".claude/skills/02-demo", "skills/demo-backup", "skills/demo-2", ".claude/skills/demo.bak"},
	})
}

func TestPlaceholderThatCopilotRemoves(t *testing.T) {
	rulecases.Expect(t, "description-markup", func(target string) rules.Example {
		return rules.FileExample(".github/skills/demo/SKILL.md", "---\nname: demo\ndescription: Fixes <file>.\n---\nFix it.\n").For(target)
	}, rulecases.Texts{diag.Info: {""}, diag.Warning: {"copilot"}})
}

func TestNameThatIsATemplatesPlaceholder(t *testing.T) {
	rulecases.Expect(t, "name-format", func(folder string) rules.Example {
		return rules.FileExample("skills/"+folder+"/SKILL.md", "---\nname: Skill Name\n"+described+"---\nAdd the tax.\n")
	}, rulecases.Texts{diag.Info: {"skill-template"}, diag.Error: {"demo"}})
}

func TestNameOfASkillThatIsAWholePlugin(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(other string) rules.Example {
		return rules.FileExample("plugins/Kit/SKILL.md", hostcheck.Sample("")).With("plugins/Kit/"+other, `{"name": "kit"}`)
	}, rulecases.Texts{diag.Info: {".codex-plugin/plugin.json"}, diag.Error: {"package.json"}})
}

func TestTemplateInARenamedFolder(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample("skills/"+folder+"/SKILL.md", "---\nname: template-skill\n"+described+"---\nAdd the tax.\n")
	}, rulecases.Texts{diag.Info: {"acme_template"}, diag.Error: {"invoices"}})
}

func TestNameInASkillsTestData(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample(".agents/skills/demo/SKILL.md", hostcheck.Sample("")).With(".agents/skills/demo/"+folder+"/other/SKILL.md", hostcheck.Sample(""))
	}, rulecases.Texts{diag.Info: {"fixtures", "scripts/fixtures"}, diag.Error: {"scripts/parts"}})
}

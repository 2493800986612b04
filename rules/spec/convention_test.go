package spec

import (
	"strconv"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func headed(keys string) string { return "---\n" + keys + "\n" + described + "---\nAdd the tax.\n" }

func TestNamesAmongNeighbours(t *testing.T) {
	// The skills are in the folders demo0, demo1 and so on, for which * stands.
	under := func(root string) func(string) rules.Example {
		return func(names string) (e rules.Example) {
			for i, name := range strings.Fields(names) {
				folder := "demo" + strconv.Itoa(i)
				e = e.With(root+"/"+folder+"/SKILL.md", headed("name: "+strings.ReplaceAll(name, "*", folder)))
			}
			return e
		}
	}
	const prefixed = "kit-* kit-* kit-*"
	rulecases.Expect(t, "name-directory", under("skills"), rulecases.Texts{
		diag.Info:  {prefixed, "pdf mail * tax", "税率 发票 账单"},
		diag.Error: {"kit-* kit-* *", "pdf Mail Tax", "Pdf Mail Tax", "税率 * *"},
	})
	rulecases.Expect(t, "name-directory", under(".claude/skills"), rulecases.Texts{diag.Info: {prefixed}, diag.Error: {"kit-* kit-* *"}})
	rulecases.Expect(t, "name-directory", under(".agents/skills"), rulecases.Texts{diag.Error: {prefixed}})
	rulecases.Expect(t, "name-directory", func(names string) rules.Example { return under("skills")(names).For("spec") }, rulecases.Texts{diag.Error: {prefixed}})
}

func TestNeighboursWithoutNames(t *testing.T) {
	rulecases.Expect(t, "name-missing", func(folders string) (e rules.Example) {
		root, names, _ := strings.Cut(folders, " ")
		for name := range strings.FieldsSeq(names) {
			e = e.With(root+"/"+name+"/SKILL.md", headed("license: MIT"))
		}
		return e
	}, rulecases.Texts{diag.Info: {".claude/skills a b c"}, diag.Error: {".claude/skills a b", "skills a b c", ".gemini/skills a b c"}})
}

func TestFolderThatIsNotInstalledAsItIs(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", headed("name: pdf"))
	}, rulecases.Texts{diag.Info: {"skills/pdf/1.2.0", "pdf/v2", "pdf/sha256-e4ab01", "v19", "site/public"}, diag.Error: {"skills/mail/1.2.0", "pdf/view", "skills/public"}})
}

func TestFolderNamedForItsRole(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", headed("name: pdf"))
	}, rulecases.Texts{
		diag.Info:  {"skill", "docs", "adapters/codex", "openclaw-skill", "cowork-skill", "claude-code-skill-src", "skills/_alias", "i18n/en", "platforms/acme"},
		diag.Error: {"codex-review", "mail-skill", "skills/docs", "skills/codex", "skills/platforms/ios", ".agents/skills/_alias"},
	})
}

func TestFolderInATreeOfCategories(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", headed("name: seo-audit"))
	}, rulecases.Texts{
		diag.Info:  {"skills/seo/audit", "imports/acme_seo-audit"},
		diag.Error: {"audit", "skills/audit", "skills/seo/review", "skills/seo/audit-seo", ".agents/skills/seo/audit"},
	})
}

func TestNameThatOnlyTheSpecMindsInAPlugin(t *testing.T) {
	for rule, keys := range map[string]string{"name-directory": "name: other", "name-format": "name: kit--demo", "name-missing": "license: MIT"} {
		rulecases.Expect(t, rule, func(place string) rules.Example {
			root, target, _ := strings.Cut(place, " ")
			return rules.FileExample(root+"/demo/SKILL.md", headed(keys)).With("kit/.claude-plugin/plugin.json", `{"name": "kit"}`).For(target)
		}, rulecases.Texts{diag.Info: {"kit/skills"}, diag.Error: {"kit/skills spec,claude-code", "skills", ".claude/skills"}})
	}
}

func TestTitleBesideAnID(t *testing.T) {
	for _, rule := range []string{"name-format", "name-directory"} {
		rulecases.Expect(t, rule, func(place string) rules.Example {
			root, id, _ := strings.Cut(place, " ")
			return rules.FileExample(root+"/demo/SKILL.md", headed("name: SalesTax\n"+id))
		}, rulecases.Texts{diag.Info: {"skills id: demo", "skills slug: demo", "skills skill_id: demo", "skills id: acme/demo"}, diag.Error: {"skills id: other", ".agents/skills id: demo"}})
	}
}

func TestIDInsteadOfAName(t *testing.T) {
	// The skills are in the folders a, b and so on, for which * stands.
	rulecases.Expect(t, "name-missing", func(layout string) (e rules.Example) {
		words := strings.Fields(layout)
		for _, folder := range words[2:] {
			e = e.With(words[0]+"/"+folder+"/SKILL.md", headed("id: "+strings.ReplaceAll(words[1], "*", folder)))
		}
		return e
	}, rulecases.Texts{diag.Info: {"skills * a b c"}, diag.Error: {"skills * a", "skills other a b c", ".agents/skills * a b c"}})
}

func TestTitleIsOneError(t *testing.T) {
	rulecases.Check(t, family, func(place string) rules.Example {
		folder, target, _ := strings.Cut(place, " ")
		return rules.FileExample("skills/"+folder+"/SKILL.md", headed("name: Sales Tax")).For(target)
	}, map[string]string{
		"demo":      "2 info name-directory, 2 error name-format",
		"demo spec": "2 error name-directory, 2 error name-format",
		"my_demo":   "2 info name-directory, 2 error name-format",
	})
}

func TestPrefixedNameIsOneError(t *testing.T) {
	rulecases.Check(t, family, func(target string) rules.Example {
		return rules.FileExample("skills/demo/SKILL.md", headed("name: kit:tax")).For(target)
	}, map[string]string{"": "2 info name-directory, 2 error name-format", "spec": "2 error name-directory, 2 error name-format"})
}

func TestNumberedEntryOfAList(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", headed("name: pdf"))
	}, rulecases.Texts{
		diag.Info:  {"skills/6.pdf", "skills/08-acme-pdf-skill", "skills/00.1_PDF"},
		diag.Error: {"skills/3d-pdf", "skills/6.pdfs", "skills/6.mail", ".agents/skills/6.pdf"},
	})
}

func TestBlanksOfATemplate(t *testing.T) {
	for _, rule := range []string{"name-length", "description-missing"} {
		rulecases.Expect(t, rule, func(place string) rules.Example {
			folder, target, _ := strings.Cut(place, " ")
			return rules.FileExample("skills/"+folder+"/SKILL.md", "---\nname: ''\ndescription: ''\n---\nAdd the tax.\n").For(target)
		}, rulecases.Texts{diag.Info: {"_template", "acme-skill-template"}, diag.Error: {"_template spec", "email-template"}})
	}
}

func TestTemplateOfADocumentCalledSkill(t *testing.T) {
	for _, rule := range []string{"name-missing", "description-missing"} {
		rulecases.Expect(t, rule, func(file string) rules.Example {
			return rules.FileExample("skills/"+file, "---\ntype: skill\n---\nAdd the tax.\n")
		}, rulecases.Texts{diag.Info: {"templates/skill.md"}, diag.Error: {"templates/SKILL.md", "demo/skill.md"}})
	}
}

func TestHouseStyleOfNames(t *testing.T) {
	// A case is a root, a target or "-", and the skills' names, which are their folders' too.
	rulecases.Expect(t, "name-format", func(layout string) (e rules.Example) {
		words := strings.Fields(layout)
		for _, name := range words[2:] {
			e = e.With(words[0]+"/"+name+"/SKILL.md", headed("name: "+name))
		}
		return e.For(strings.Trim(words[1], "-"))
	}, rulecases.Texts{
		diag.Info: {"skills - add_tax send_bill book_sale", ".trae/skills - AddTax SendBill bookSale"},
		diag.Error: {
			"skills - add_tax send_bill book-sale", "skills - add_tax SendBill book.sale", "skills - add.tax send.bill book.sale",
			"skills spec add_tax send_bill book_sale", ".agents/skills - add_tax send_bill book_sale",
		},
	})
}

func TestNamesInACollectionForOpenClaw(t *testing.T) {
	const forOpenClaw = "# Billing\n\nSkills for OpenClaw.\n"
	for rule, name := range map[string]string{"name-directory": "other", "name-format": "Demo"} {
		in := func(root string) rules.Example {
			return rules.FileExample(root+"/demo/SKILL.md", headed("name: "+name))
		}
		rulecases.Expect(t, rule, func(readme string) rules.Example { return in("skills").With("README.md", readme) }, rulecases.Texts{
			diag.Info:  {forOpenClaw},
			diag.Error: {"# Billing\n", "# Billing\n\nSkills for OpenClaw and Cursor.\n", strings.Repeat("Add the tax.\n", 60) + forOpenClaw},
		})
		rulecases.Expect(t, rule, func(place string) rules.Example {
			root, target, _ := strings.Cut(place, " ")
			return in(root).With("README.md", forOpenClaw).For(target)
		}, rulecases.Texts{diag.Error: {"skills spec", ".agents/skills"}})
		rulecases.Expect(t, rule, func(file string) rules.Example {
			return in("skills").With("SOUL.md", "Be kind.\n").With(file, "Billing.\n")
		}, rulecases.Texts{diag.Info: {"IDENTITY.md"}, diag.Error: {"NOTES.md"}})
	}
}

func TestSkillInTheSourceOfAPackage(t *testing.T) {
	rulecases.Expect(t, "name-directory", func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", headed("name: pdf")).With("cli/package.json", "{}")
	}, rulecases.Texts{diag.Info: {"cli/src/skills/tool", "cli/src/tool", "cli/ts/src/tool"}, diag.Error: {"cli/skills/tool", "src/skills/tool"}})
}

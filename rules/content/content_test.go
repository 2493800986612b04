package content

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func TestFences(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", withBody, rulecases.Texts{
		diag.Warning: {"~~~\na\n```", "````sh\na\n```", "```sh\na\n\nThen:\n\n```py\nb\n```", "- Run:\n  ```sh\n  a\n- Send it.", "```sh\r\na\r\n"},
		diag.Info:    {"```markdown\n```sh\na\n```\n```", "Add the tax.\n```"},
		rulecases.Silent: {
			"````md\n```sh\na\n```\n````", "Write ```a``` inline.", "```a``` opens the line.", "> ```sh\n> a\n> ```", "1. ```sh\n   a\n   ```",
			"Sample:\n\n    ```sh", "<!--\n```\n-->",
		},
	})
}

func TestFenceInACopiedPageIsAdvice(t *testing.T) {
	build := func(text string) rules.Example {
		return withBody("Read `references/rates.md`.").With("skills/demo/references/rates.md", text)
	}
	rulecases.Expect(t, "fence-unclosed", build, rulecases.Texts{diag.Info: {"---\nurl: https://example.com/a\n---\n```sh\na\n"}})
}

func TestFencesWithOldMacLineEnds(t *testing.T) {
	build := func(text string) rules.Example {
		return withBody("Read `references/rates.md`.").With("skills/demo/references/rates.md", text)
	}
	rulecases.Expect(t, "fence-unclosed", build, rulecases.Texts{diag.Warning: {"a\r```sh\rb\r## c\r"}, rulecases.Silent: {"```sh\rb\r```\r"}})
}

func TestUnfinishedSkills(t *testing.T) {
	rulecases.Expect(t, "body-empty", withBody, rulecases.Texts{
		diag.Warning:     {" \r\n\t", "# Demo", "<!-- later -->"},
		rulecases.Silent: {"# Add the tax to each line and send the invoice", "加税。"},
	})
	rulecases.Expect(t, "template-text", withBody, rulecases.Texts{
		diag.Warning:     {"# Insert instructions below", "TODO: describe the steps", "Lorem ipsum dolor sit amet."},
		rulecases.Silent: {"Find each `[TODO: ...]` in the draft.", "```\n[TODO: title]\n```"},
	})
	inFolder := func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", described("demo", "Replace with description of the skill."))
	}
	rulecases.Expect(t, "template-text", inFolder, rulecases.Texts{
		diag.Warning: {"skills/email-templates", "skills/my-skill"},
		diag.Info:    {"template", "skills/_skill-template", "templates/basic-tool"},
	})
}

func TestGarbledText(t *testing.T) {
	rulecases.Expect(t, "text-garbled", withBody, rulecases.Texts{
		diag.Warning:     {"Don\u00e2\u20ac\u2122t round.", "Done \u00f0\u0178\u017d\u2030", "Bill the caf\ufffd.", "绋庯紝锛堝彂绁锛夈€傦紙锛"},
		diag.Info:        {"## \ufffd Rates", "Let 𝑚 be inf\ufffd 𝑓(𝑥)\ufffd.", "Take sup\ufffd x ∈ S\ufffd."},
		rulecases.Silent: {"SÃO PAULO, “IRMÃ”, « été », Größe, Ângela", "Mojibake looks like caf\u00c3\u00a9.", "请加税，然后发送。"},
	})
}

func TestOccasion(t *testing.T) {
	build := func(description string) rules.Example { return rules.SkillExample(described("demo", description)) }
	rulecases.Expect(t, "description-no-occasion", build, rulecases.Texts{
		diag.Info: {"Formats invoices and adds the tax."},
		rulecases.Silent: {
			"Adds the tax if a customer is billed.", "For billing and the tax on it.", "Formats the invoices that you send.", "(hook)",
			"为发票加税并排版。", "Formatiert Rechnungen und addiert die Steuer.", "Met en forme les factures et ajoute la taxe.",
		},
	})
}

func TestDuplicateDescriptions(t *testing.T) {
	const first = "Formats invoices, adds tax, checks totals and sends them to each customer by mail."
	pair := func(folder string) func(string) rules.Example {
		return func(second string) rules.Example {
			return rules.FileExample(".claude/skills/bill/SKILL.md", described("bill", first)).With(folder+"/fax/SKILL.md", described("fax", second))
		}
	}
	rulecases.Expect(t, "description-duplicate", pair(".claude/skills"), rulecases.Texts{
		diag.Warning:     {first, strings.ToUpper(first)},
		diag.Info:        {strings.Replace(first, "each", "every", 1)},
		rulecases.Silent: {strings.Replace(first, "mail", "fax", 1)},
	})
	rulecases.Expect(t, "description-duplicate", pair("other/.claude/skills"), rulecases.Texts{rulecases.Silent: {first}})
}

func TestVersionsShareADescription(t *testing.T) {
	const text = "Formats invoices. Use when asked to bill a customer."
	rulecases.Expect(t, "description-duplicate", func(name string) rules.Example {
		return rules.FileExample("skills/bill/SKILL.md", described("bill", text)).With("skills/"+name+"/SKILL.md", described(name, text))
	}, rulecases.Texts{diag.Info: {"bill-2", "bill-v2"}, diag.Warning: {"bill-fast", "fax-2"}})
}

func TestHookPlaceholderIsExempt(t *testing.T) {
	hook := func(name string) string { return "---\nname: " + name + "\ndescription: (hook)\n---\n" }
	if found := ruletest.Lint(t, family, rules.FileExample("skills/a/SKILL.md", hook("a")).With("skills/b/SKILL.md", hook("b"))); len(found) > 0 {
		t.Error(ruletest.Lines(found))
	}
}

func TestFenceInAHereDocument(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", withBody, rulecases.Texts{
		diag.Info:    {"```sh\ncat <<EOF\n```ts\na\n\\```\nEOF\n```"},
		diag.Warning: {"```sh\ncat <<EOF\na\nEOF\n```ts\na\n```"},
	})
}

func TestFenceInAString(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", withBody, rulecases.Texts{
		rulecases.Silent: {"```sh\npost '```py\na\n```'\n```", "```py\nb = \"\"\"```sh\na\n```\"\"\"\n```"},
		diag.Warning:     {"```sh\npost '```py\na\n```'\n\nThen add the tax."},
	})
}

func TestSkillThatHoldsAPlace(t *testing.T) {
	rulecases.Expect(t, "body-empty", func(description string) rules.Example {
		return rules.SkillExample("---\nname: demo\ndescription: " + description + "\n---\n")
	}, rulecases.Texts{diag.Info: {"Placeholder for the tax skill."}, diag.Warning: {"Placeholder images for mock-ups."}})
}

func TestLastSampleOfAReference(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", func(text string) rules.Example {
		return withBody("Read [it](a.md).").With("skills/demo/a.md", "```sh\ntax --all\n"+text)
	}, rulecases.Texts{diag.Info: {""}, diag.Warning: {"\n## Sending\n"}})
}

func TestOpenFenceThatSwallowsNothing(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", withBody, rulecases.Texts{diag.Info: {"Add the tax.\n\n```[1]"}})
	rulecases.Expect(t, "fence-unclosed", func(language string) rules.Example {
		return withBody("Read [it](a.md).").With("skills/demo/a.md", "```"+language+"\n## Total\n")
	}, rulecases.Texts{diag.Info: {"markdown"}, diag.Warning: {"sh"}})
}

func TestLastSampleOfALongSkill(t *testing.T) {
	rulecases.Expect(t, "fence-unclosed", func(rest string) rules.Example {
		return withBody(strings.Repeat("Add the tax.\n", 50) + "```sh\ntax\n" + rest)
	},
		rulecases.Texts{diag.Info: {""}, diag.Warning: {"\n## Sending\n", "\n**Then** send it."}})
}

func TestTemplatesShareADescription(t *testing.T) {
	rulecases.Expect(t, "description-duplicate", func(dir string) rules.Example {
		const text = "Formats invoices. Use when asked to bill a customer."
		return rules.FileExample(dir+"/go/SKILL.md", described("go", text)).With(dir+"/rust/SKILL.md", described("rust", text))
	}, rulecases.Texts{rulecases.Silent: {"templates"}, diag.Warning: {"skills"}})
}

package references

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestBrokenLinks(t *testing.T) {
	rulecases.Expect(t, "link-broken", withRates, rulecases.Texts{
		diag.Warning: {
			"[a](references/wine.md)", "![a](assets/logo.png)", "[a][b]\n\n[b]: wine.md", `<img src="logo.png">`,
			"[a]({baseDir}/wine.md)", "[a](../other/SKILL.md)", "[a](/docs/wine.md)", "[a](references/tax%20rates.md)", "[a](@wine.md)",
			"For goods such as wine, see [a](references/wine.md).",
		},
		diag.Info: {"[a](assets/)", "[a](@./references/rates.md)", "[a](/guides/create-file)", "Save the list to [list.md](./list.md).", "Days [0,2](MON/WED)", "Link each page, e.g. [a](wine.md)."},
		rulecases.Silent: {
			"[a](references/rates.md 'Rates')", "[a](./references/)", "[a](${CLAUDE_SKILL_DIR}/references/rates.md)",
			"[a](/skills/demo/references/rates.md)", "`[a](wine.md)`", fenced("md", "[a](wine.md)"), "<!-- [a](wine.md) -->",
			"[a](url)", "[a](references/{topic}.md)", "[a](mailto:a@example.com)", "[a](../../issues)", "[a](/mnt/skills/user/pdf/SKILL.md)",
		},
	})
	rulecases.Expect(t, "link-broken", withReference, rulecases.Texts{
		diag.Warning:     {"[a](wine.md)", "[a](../wine.md)", "To write one, refer to [a](wine.md)."},
		diag.Info:        {"![a](/img/guides/wine.png)", "![a](demo.gif)", "[a](./docs/usage.md)", "[a](../../../notes/wine.md)", "Also in [German](README-de.md)."},
		rulecases.Silent: {"[a](rates.md)", "[a](references/rates.md)", "[a](../SKILL.md)"},
	})
}

func TestAnchors(t *testing.T) {
	rulecases.Expect(t, "link-anchor", withRates, rulecases.Texts{
		diag.Warning: {"[a](#wine)", "[a](references/rates.md#wine)"},
		diag.Info:    {"## 7.3 Tax\n[a](#73)", "## Tax\n[a](#tax-1)", "## 2. Add the tax now\n[a](#1-add-the-tax-now)"},
		rulecases.Silent: {
			"## Cafe\u0301\n[a](#caf%C3%A9)", "## Tax & fees 🧾\n[a](#tax--fees-)", "## 税率\n[a](#%E7%A8%8E%E7%8E%87)", "## Tax\n## Tax\n[a](#tax-1)",
			"<a id=\"wine\"></a>\n\n[a](#wine)", "[a](references/rates.md#L3)", "Tax\n---\n[a](#tax)",
		},
	})
}

func TestAnchorInASampleForm(t *testing.T) {
	rulecases.Expect(t, "link-anchor", withReference, rulecases.Texts{diag.Info: {`<ul><li><a href="#email">Give an address</a></li></ul>`}})
}

func TestPathsOfOneMachine(t *testing.T) {
	rulecases.Expect(t, "home-path", withBody, rulecases.Texts{
		diag.Warning: {
			"Read /home/mhartley/rates.csv.", `Open C:\Users\mhartley\rates.csv.`, fenced("sh", "cat /Users/mhartley/billing.csv"),
			fenced("", "cat /Users/mhartley/rates.csv"), fenced("python", `rates = open("/Users/mhartley/rates.csv")`),
		},
		diag.Info:        {"Try `scan --text 'see /Users/mhartley/a'`.", "Paths look like this, e.g. /Users/mhartley/a.csv.", fenced("", "Error: no file in /Users/mhartley/billing")},
		rulecases.Silent: {"Read /Users/you/a.csv, /home/runner/a.csv or /home/$USER/a.csv.", "GET https://example.com/home/news/today"},
	})
	rulecases.Expect(t, "backslash-path", withTool, rulecases.Texts{
		diag.Warning:     {"Run `python scripts\\tax.py`.", `[a](references\rates.md)`},
		rulecases.Silent: {`Source: .claude\skills\demo\SKILL.md`, "Match `\\d+\\.md` and `a\\tb`.", fenced("powershell", `python scripts\tax.py`)},
	})
}

func TestHomePathInAScript(t *testing.T) {
	rulecases.Expect(t, "home-path", func(name string) rules.Example {
		return withBody("Add the tax.").With("skills/demo/"+name, `RATES = Path("/Users/mhartley/rates.csv")`)
	}, rulecases.Texts{diag.Info: {"scripts/tax.py"}, rulecases.Silent: {"tests/tax.py"}})
}

func TestHomePathNeedsAnInstruction(t *testing.T) {
	rulecases.Expect(t, "home-path", withBody, rulecases.Texts{
		diag.Warning: {
			"Use the rates in /Users/mhartley/rates.csv.", "Then: `/Users/mhartley/bin/tax.sh --all`",
		},
		diag.Info: {"Related work: `/Users/mhartley/lab.md`", "Save it to `/Users/mhartley/out/`.", fenced("sh", "cd /Users/mhartley/billing")},
	})
	rulecases.Expect(t, "home-path", withReference, rulecases.Texts{
		diag.Warning: {"Read `/Users/mhartley/demo/rates.csv`."},
		diag.Info:    {"Read `/Users/mhartley/rates.csv`.", "Source authority: `/Users/mhartley/rates.csv`"},
	})
}

func TestPagesThatOnlyAReferenceLeadsTo(t *testing.T) {
	build := func(text string) rules.Example {
		return withReference("See [more](more.md).").With("skills/demo/references/more.md", text)
	}
	rulecases.Expect(t, "link-broken", build, rulecases.Texts{diag.Warning: {"[a](ratse.md)"}, diag.Info: {"[a](wine.md)"}})
	rulecases.Expect(t, "link-anchor", build, rulecases.Texts{diag.Info: {"[a](#wine)"}})
}

func TestCopiedDocumentsGetAdvice(t *testing.T) {
	build := func(text string) rules.Example {
		return withBody("Read [it](references/upstream/a.md).").With("skills/demo/references/upstream/a.md", text)
	}
	faults := []string{"[a](b.html)", "[a](/skills/demo/SKILL.md#b)", "See `references/b.md`.", "Read /Users/mhartley/demo/a.csv."}
	rulecases.Expect(t, family, build, rulecases.Texts{diag.Info: faults})
	for _, name := range []string{"references/llms-txt.md", "references/tax-upstream/a.md"} {
		copied := func(text string) rules.Example { return withBody("Read "+name+".").With("skills/demo/"+name, text) }
		rulecases.Expect(t, family, copied, rulecases.Texts{diag.Info: faults})
	}
	for header, want := range map[string]diag.Severity{`source: "https://example.com/a.md"`: diag.Info, "source: our wiki": diag.Warning} {
		withOrigin := func(text string) rules.Example { return withReference("---\n" + header + "\n---\n" + text) }
		rulecases.Expect(t, family, withOrigin, rulecases.Texts{want: faults})
	}
}

func TestImportedPagesGetAdvice(t *testing.T) {
	links := func(format string, count int) (text string) {
		for i := range count {
			text += fmt.Sprintf(format, i)
		}
		return text
	}
	for rule, format := range map[string]string{"link-broken": "[a](api-%d.md)\n", "link-anchor": "[a](/skills/demo/SKILL.md#api-%d)\n"} {
		few, many := links(format, minImportedStrays-1), links(format, minImportedStrays)
		rulecases.Expect(t, rule, withReference, rulecases.Texts{diag.Warning: {few}, diag.Info: {many}})
		rulecases.Expect(t, rule, withBody, rulecases.Texts{diag.Warning: {many}})
	}
}

func TestCaseOfANamedFile(t *testing.T) {
	build := func(body string) rules.Example {
		return withTool(body).With("skills/demo/forms.md", "a").With("skills/demo/readme.md", "a")
	}
	rulecases.Expect(t, "path-case", build, rulecases.Texts{
		diag.Warning:     {"See FORMS.md.", "Write PLAN.md.\n\nRead FORMS.md.", "Use `./Forms.md`.", "Run `Scripts/tax.py`."},
		rulecases.Silent: {"Write FORMS.md.", "Write FORMS.md.\n\nRead FORMS.md.", "产出 `FORMS.md`\n\n读取 FORMS.md", "Read `./README.md`.", "Run `python scripts/tax.py FORMS.md`."},
	})
}

func TestFixesKeepTheRestOfThePath(t *testing.T) {
	for _, test := range []struct{ rule, body, want string }{
		{"path-case", "[a](References/Rates.md#rates)", "[a](references/rates.md#rates)"},
		{"link-broken", "[a]({baseDir}/references/ratse.md)", "[a]({baseDir}/references/rates.md)"},
		{"backslash-path", "Read `{baseDir}\\references\\rates.md`.", "Read `{baseDir}/references/rates.md`."},
	} {
		if got := ruletest.Fix(t, test.rule, withRates(test.body))["skills/demo/SKILL.md"]; got != exampleHeader+test.want+"\n" {
			t.Errorf("%s: got %q, want %q", test.body, strings.TrimPrefix(got, exampleHeader), test.want)
		}
	}
}

func TestLeavingTheSkillIsAFaultOnlyForUploads(t *testing.T) {
	for target, want := range map[string]diag.Severity{"claude-code": diag.Info, "claude-ai": diag.Warning} {
		rulecases.Expect(t, "link-outside-skill", func(body string) rules.Example {
			example := withBody(body).With("docs/rates.md", "Books: 7%.\n")
			example.Target = target
			return example
		}, rulecases.Texts{want: {"[a](../../docs/rates.md)"}})
	}
}

func TestAnAnchorInCodeIsNoLink(t *testing.T) {
	rulecases.Expect(t, "link-anchor", withRates, rulecases.Texts{
		diag.Warning:     {"`[a](#wine)` is written [a](#wine)"},
		rulecases.Silent: {"`[a](#wine)`", fenced("md", "[a](references/rates.md#wine)"), "<!-- [a](#wine) -->"},
	})
}

func TestHomePathInAPersonalRepository(t *testing.T) {
	build := func(other string) rules.Example {
		return withBody("Read /home/mhartley/rates.csv.").With(".git/HEAD", "ref: refs/heads/main\n").With(other, "{}")
	}
	rulecases.Expect(t, "home-path", build, rulecases.Texts{
		diag.Info:    {"README.md", "vendor/LICENSE"},
		diag.Warning: {"LICENSE", "COPYING", "skills/demo/Licence.txt", ".claude-plugin/plugin.json"},
	})
	rulecases.Expect(t, "home-path", func(root string) rules.Example {
		return rules.FileExample(root+"/demo/SKILL.md", "---\nname: demo\n---\nRead /home/mhartley/rates.csv.\n").With(".git/HEAD", "ref: refs/heads/main\n")
	}, rulecases.Texts{diag.Info: {"skills"}, diag.Warning: {".claude/skills"}})
	rulecases.Expect(t, "home-path", func(other string) rules.Example { return build(other).For("codex") }, rulecases.Texts{diag.Warning: {"README.md"}})
}

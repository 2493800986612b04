package references

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

var manySteps = strings.Repeat("Add the tax.\n\n", maxBriefLines)

func withLongBody(text string) rules.Example { return withBody(manySteps + text) }

func TestScriptInALongSkillThatBundlesNone(t *testing.T) {
	command := fenced("bash", "node scripts/migrate.js")
	rulecases.Expect(t, "file-missing", withLongBody, rulecases.Texts{
		diag.Warning: {
			"Run `scripts/migrate.js`.", "To migrate, run `node scripts/migrate.js`.", "Always use the provided `scripts/migrate.js`.",
			"Copy `assets/config.yaml`.",
			"1. Validate the result with `scripts/check.py`.", "`scripts/make.py` を実行する。", "然后运行`python scripts/make.py`。",
		},
		diag.Info: {
			command, "The templates are synced via `scripts/sync.mjs`.", "Lint: `bash scripts/lint.sh`", "It is imported via `assets/app.js`.",
			"Edit `src/books.ts`. Run `scripts/migrate.js`.", "## Scripts\n\n- `scripts/migrate.js`: migrates",
		},
		rulecases.Silent: {"The skill does not ship `scripts/run.py`.", "Check: does `scripts/run.py` already exist?"},
	})
	rulecases.Expect(t, "file-missing", func(text string) rules.Example { return withTool(manySteps + text) }, rulecases.Texts{diag.Warning: {command}})
}

func TestScriptOfASkillThatLostItsFolders(t *testing.T) {
	rulecases.Check(t, family, func(text string) rules.Example {
		return withBody(fenced("bash", "node scripts/migrate.js") + "\n" + text + "\n" + manySteps)
	}, map[string]string{"": "6 info file-missing", "Read `references/a.md`.": "6 warning file-missing, 8 warning file-missing"})
}

func TestScriptInABriefSkillAboutAProject(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(text string) rules.Example { return withBody("Edit `src/books.ts`.\n\n" + text) }, rulecases.Texts{
		diag.Warning: {"Run `python scripts/make.py`."},
		diag.Info:    {fenced("bash", "python scripts/make.py")},
	})
}

func TestScriptThatABriefSkillOnlyDescribes(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{diag.Info: {"If the tests fail: runs `scripts/triage.py` and stops."}})
}

func TestSampleInASkillAboutPlugins(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(folder string) rules.Example {
		return rules.FileExample("skills/"+folder+"/SKILL.md", exampleHeader+fenced("sh", `source "${CLAUDE_PLUGIN_ROOT}/lib/common.sh"`))
	}, rulecases.Texts{diag.Info: {"plugin-structure", "hook-development", "create-hook"}, diag.Warning: {"demo", "webhook-relay"}})
}

func TestMentionedScriptOfAnotherCodeBase(t *testing.T) {
	build := func(text string) rules.Example {
		return withTool("Edit `src/books.ts`, `app/page.tsx` and `content/index.json`.\n\n" + text)
	}
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{
		diag.Warning: {"Validate it with `scripts/check.py`.", "Run `scripts/check.py`.", fenced("sh", "node scripts/tax.js")},
		diag.Info:    {"The page starts from `scripts/main.js`.", fenced("sh", "python scripts/train.py")},
	})
}

func TestHomePathInALongSkill(t *testing.T) {
	rulecases.Expect(t, "home-path", withLongBody, rulecases.Texts{
		diag.Warning: {fenced("sh", "python /Users/mhartley/src/demo/tax.py")},
		diag.Info:    {fenced("sh", "cat /Users/mhartley/billing/a.csv"), "Source: `/Users/mhartley/design/a.pen`"},
	})
}

func TestFileOfThePluginThatASkillLooksAfter(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(file string) rules.Example {
		return rules.FileExample(".claude/skills/demo/SKILL.md", "---\nname: demo\ndescription: Releases the tax-kit plugin.\n---\nRead `references/rates.md`.\n").With(file, "7%")
	}, rulecases.Texts{
		diag.Info:    {"plugins/tax-kit/references/rates.md", "plugins/tax-kit/skills/tax-kit/references/rates.md"},
		diag.Warning: {"plugins/other/references/rates.md", "plugins/tax-kit/references/wine.md"},
	})
}

func TestPathThatIsNoClaimOnTheSkill(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		rulecases.Silent: {
			"Run `python scripts/report_*.py`.", "Run `python scripts/report*.py`.",
			"Read `references/rates.md`. That file has every rate of every country. If it is not available, use 7%.",
		},
		diag.Info:    {"Use this skill when running `scripts/build.js`.", `Run ` + "`G:\\work\\skills\\demo\\scripts\\tax.py`."},
		diag.Warning: {"Run *scripts/report.py*. Then stop.", "Run `~/.claude/skills/demo/scripts/tax.py`."},
	})
	rulecases.Expect(t, "file-missing", func(name string) rules.Example {
		return withBody("Read [it]("+name+").").With("skills/demo/"+name, "Read `references/rates.md`.")
	}, rulecases.Texts{diag.Info: {"docs/2026-04-29-design.md"}, diag.Warning: {"docs/design.md"}})
}

func TestPathWithAPlaceholder(t *testing.T) {
	rulecases.Expect(t, "file-missing", withRates, rulecases.Texts{
		rulecases.Silent: {"Read `references/a.template.<ext>`.", "Read `references/a.template.*`.", "Read `<skill-root>/demo/references/rates.md`."},
		diag.Warning:     {"**Read references/a.md.**", "Read references/a.md.<br>"},
	})
}

func TestNeighboursFileThatIsNamedAgain(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(first string) rules.Example {
		return withBody(first+"\n\n"+manySteps+"Read `references/rates.md`.").With("skills/ledger/references/rates.md", "7%")
	}, rulecases.Texts{rulecases.Silent: {"See references/rates.md of ledger."}, diag.Warning: {"See the rates."}})
}

func TestEntryThatStartsFromItsHeadingsFolder(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(heading string) rules.Example {
		return withBody("## "+heading+"\n\n- `templates/bill.md`: the bill").With("skills/demo/references/templates/bill.md", "Total:")
	}, rulecases.Texts{rulecases.Silent: {"In references/"}, diag.Warning: {"Resources"}})
}

func TestScriptInTheValueOfAnOption(t *testing.T) {
	rulecases.Expect(t, "file-missing", withTool, rulecases.Texts{
		diag.Info:    {fenced("sh", `record --command "bash scripts/show.sh"`)},
		diag.Warning: {fenced("sh", `bash "scripts/show.sh"`)},
	})
}

func TestScriptThatTheTextPlacesElsewhere(t *testing.T) {
	const order = "Run `scripts/sync.py`."
	rulecases.Expect(t, "file-missing", withTool, rulecases.Texts{
		diag.Info:    {order + " It is `/srv/books/scripts/sync.py`.", fenced("sh", "cd /srv/books\npython scripts/sync.py")},
		diag.Warning: {order + " It is `skills/demo/scripts/sync.py`.", fenced("sh", "cd ~/.claude/skills/demo\npython scripts/sync.py")},
	})
}

func TestDocumentFarAboveTheSkill(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(other string) rules.Example {
		return withBody("Read `../../docs/plan.md`.").With(other, "# Notes\n")
	}, rulecases.Texts{diag.Info: {"README.md"}, diag.Warning: {"docs/other.md"}})
}

func TestReferenceOfASkillNamedInChinese(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		diag.Info:    {"参考 `tax-rates` 的 `references/wine.md`", "见 `tax-rates` 技能的 `references/wine.md`"},
		diag.Warning: {"参考本技能的 `references/wine.md`"},
	})
}

func TestFileThatGitLeavesOut(t *testing.T) {
	for rule, body := range map[string]string{"file-missing": "Read `references/mine.md`.", "link-broken": "Read [it](references/mine.md)."} {
		rulecases.Expect(t, rule, func(patterns string) rules.Example { return withBody(body).With(".gitignore", patterns) }, rulecases.Texts{
			diag.Info:    {"mine.md", "\ufeffmine.md", "build/\r\n**/references/mine.md\r\n"},
			diag.Warning: {"references/", "*.md", "# mine.md", "mine.md\n!mine.md"},
		})
	}
}

func TestLinkIntoTheCodeBase(t *testing.T) {
	rulecases.Expect(t, "link-broken", withBody, rulecases.Texts{
		diag.Info:    {"See [it](billing/internal/tax.go)."},
		diag.Warning: {"See [it](billing/tax.md).", "See [it](references/wine/tax.md)."},
	})
}

func TestReferenceOfASkillInAnotherCategory(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(owner string) rules.Example {
		return rules.FileExample("skills/sales/demo/SKILL.md", exampleHeader+"Use tax-rates.\n\nRead `references/wine.md`.\n").
			With("skills/law/"+owner+"/references/wine.md", "Wine: 19%.\n")
	}, rulecases.Texts{rulecases.Silent: {"tax-rates"}, diag.Warning: {"tax-forms"}})
}

func TestPathsInTheOutput(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(body string) rules.Example { return withBody(body).With("skills/demo/assets/logo.webp", "a") }, rulecases.Texts{
		rulecases.Silent: {"Use relative paths: `src=\"assets/hero.webp\"`"},
		diag.Warning:     {"Use `assets/hero.webp`."},
	})
	rulecases.Expect(t, "link-broken", withBody, rulecases.Texts{diag.Info: {"Cite os arquivos (ex. [rotas](rotas.md))."}})
}

func TestReferenceAfterAnotherSkillsFile(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		diag.Info: {"See `kit/docx/SKILL.md` → `references/tables.md`.", "The text is in `base/demo/SKILL.md`.\n\nRead `references/tables.md` too."},
	})
	rulecases.Expect(t, "file-missing", withRates, rulecases.Texts{diag.Warning: {"It follows `kit/docx/SKILL.md`.\n\nRead `references/tables.md`."}})
	rulecases.Expect(t, "link-broken", withBody, rulecases.Texts{diag.Info: {"相对链接，如 [税](tax.md)"}})
}

func TestBareNameOfAPluginsFile(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(file string) rules.Example {
		return withBody("Run `tax.sh`, the bundled script.").With(file, "echo 19\n")
	},
		rulecases.Texts{diag.Info: {"scripts/tax.sh"}, diag.Warning: {"scripts/other.sh"}})
}

func TestFileThatTheSentenceDenies(t *testing.T) {
	rulecases.Expect(t, "file-missing", withRates, rulecases.Texts{
		rulecases.Silent: {"You **MUST NOT** ship `references/cli.md`.", "**No** `references/cli.md` is required.", fenced("", "[See it](../guide/parts.md)")},
		diag.Warning:     {"You **MUST** read `references/cli.md`.", "If the answer is no, read `references/cli.md`."},
	})
	rulecases.Expect(t, "link-broken", withBody, rulecases.Texts{
		diag.Info:    {"- [Wine](wine.md): rates (coming soon)", "It serves the sibling [ledger](../../Ledger) repository."},
		diag.Warning: {"- [Wine](wine.md): rates"},
	})
}

func TestCommandThatClimbsFromTheProject(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(file string) rules.Example {
		return rules.FileExample("app/.claude/skills/demo/SKILL.md", exampleHeader+"Run `python ../shared/sync.py`.\n").With(file, "print(1)\n")
	}, rulecases.Texts{rulecases.Silent: {"shared/sync.py"}, diag.Warning: {"shared/other.py"}})
}

func TestProjectBelowAHiddenFolder(t *testing.T) {
	inProject := func(body, file string) rules.Example {
		return rules.FileExample(".src/app/.claude/skills/demo/SKILL.md", exampleHeader+body).With(".src/app/.git/HEAD", "").With(file, "7%\n")
	}
	rulecases.Expect(t, "file-missing", func(file string) rules.Example { return inProject("Run `python ../shared/sync.py`.\n", file) },
		rulecases.Texts{rulecases.Silent: {".src/shared/sync.py"}, diag.Warning: {"shared/sync.py"}})
	rulecases.Expect(t, "link-broken", func(file string) rules.Example { return inProject("Apply [the rates](rates.md).\n", file) },
		rulecases.Texts{diag.Info: {".src/app/rates.md"}, diag.Warning: {".src/app/other.md"}})
}

func TestNeighbourInAnotherCategory(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(other string) rules.Example {
		return rules.FileExample("skills/sales/demo/SKILL.md", exampleHeader+"Read `../tax/SKILL.md`.\n").With("skills/law/"+other+"/SKILL.md", exampleHeader)
	}, rulecases.Texts{diag.Info: {"tax"}, diag.Warning: {"wine"}})
}

func TestFileOfTheProgramThatASkillTeaches(t *testing.T) {
	const index = "\n\n## References\n\n- `references/rates.md`: the rates"
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		diag.Info: {
			fenced("sh", "git clone https://example.com/acme/demo.git") + index, "Checkout uses `templates/pages/pay.html`.",
			"Edit rows using `scripts/edit.py`.\n\n" + fenced("sh", "cd /srv/books/scripts && uv run edit.py"),
		},
		diag.Warning: {fenced("sh", "git clone https://example.com/acme/ledger.git") + index, "This skill uses `templates/pages/pay.html`."},
	})
}

func TestFileThatOnlyAUserHas(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(body string) rules.Example { return withBody(body).With("skills/demo/bills/may.md", "7%") }, rulecases.Texts{
		diag.Info:    {"User says: \"send the June bill\"\n\n1. Read `bills/june.md`", "Read `bills/june.md`. The folder is in `.gitignore`."},
		diag.Warning: {"1. Read `bills/june.md`"},
	})
}

func TestFileOfTheOutputOrOfAnotherRepository(t *testing.T) {
	const entries = "\n- `references/buyers.md`: who buys\n- `references/sellers.md`: who sells"
	const build = "bash ${CLAUDE_PLUGIN_ROOT}/scripts/build.sh"
	rulecases.Expect(t, "file-missing", func(body string) rules.Example {
		return withRates(body).With(".claude-plugin/plugin.json", `{"name": "kit"}`)
	}, rulecases.Texts{
		rulecases.Silent: {"Generates these files:" + entries + "\n\nThen read `references/buyers.md`."},
		diag.Info:        {"See `references/split.md` in the ledger repo.", fenced("text", "---\ndescription: Builds.\n---\n"+build)},
		diag.Warning:     {"Read these files:" + entries, "See `references/split.md` in the morning.", fenced("text", build)},
	})
}

func TestLinkInAFormOrASampleOfTheOutput(t *testing.T) {
	const link = "- [Parts](parts.md)"
	rulecases.Expect(t, "link-broken", withBody, rulecases.Texts{
		diag.Info:    {"## [Name]\n\n## [Buyer]\n\n## [Seller]\n\n" + link, "See [it](references/a.md); it is optional."},
		diag.Warning: {"## Name\n\n## Buyer\n\n## Seller\n\n" + link},
	})
	rulecases.Expect(t, "link-anchor", withBody, rulecases.Texts{diag.Info: {"## Output\n\n[Wine](#wine)"}, diag.Warning: {"## Steps\n\n[Wine](#wine)", "## Output\n\nSee [wine](#wine)."}})
}

func TestScriptInTheFolderThatACommandEntered(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(commands string) rules.Example {
		return withTool(fenced("bash", commands, "python scripts/draw.py")).With("skills/demo/skills/art/scripts/draw.py", "print(1)\n")
	}, rulecases.Texts{
		rulecases.Silent: {"cd skills/art", `cd "./skills/art" && make`, "cd skills/demo/skills/art", "(cd skills/art &&", `sh -c "cd skills/art;`, "make;cd skills/art"},
		diag.Warning:     {"make", "abcd skills/art", "cd skills/other", "cd skills/art\ncd skills/other"},
	})
}

func TestScriptOfTheProjectsThatARepositoryMakes(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(folder string) rules.Example {
		return withBody("Run `scripts/build.ts`.").With(folder+"/scripts/build.ts", "build()\n")
	}, rulecases.Texts{diag.Info: {"template"}, diag.Warning: {"site"}})
}

func TestPathInWhatACommandPrinted(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(label string) rules.Example {
		return withTool(label + "\n" + fenced("", "scripts/deploy.sh 2 errors"))
	}, rulecases.Texts{rulecases.Silent: {"**Output:**", "### Example output\n"}, diag.Warning: {"**Usage:**", "Check the output:"}})
}

func TestFileOfThePluginThatShipsASkill(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(shipped string) rules.Example {
		return withBody("Run `${CLAUDE_PLUGIN_ROOT}/scripts/slug.sh`.").With("plugins/kit/scripts/slug.sh", "echo a\n").
			WithFile(rules.ExampleFile{Path: "plugins/kit/skills/" + shipped, LinkTo: "../../../skills/" + shipped}).
			With("skills/other/SKILL.md", exampleHeader+"Add the tax.\n")
	}, rulecases.Texts{rulecases.Silent: {"demo"}, diag.Warning: {"other"}})
}

func TestFileThatOnlyTheBuildHas(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(sources string) rules.Example {
		return rules.FileExample(sources+"/demo/SKILL.md", exampleHeader+"Run `scripts/run.py`.\n").With("skills/demo/scripts/run.py", "print(1)\n")
	}, rulecases.Texts{rulecases.Silent: {"skills-src"}, diag.Warning: {"tools-src", "skills-new"}})
}

func TestFileAmongPatternsOfTheUsersFiles(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(next string) rules.Example {
		return withBody("## Templates\n\n- `templates/index.json`\n- `" + next + "`")
	}, rulecases.Texts{diag.Info: {"templates/page.<handle>.json"}, diag.Warning: {"templates/page.json", "pages/<handle>.json"}})
}

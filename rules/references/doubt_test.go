package references

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func withPlainScript(body string) rules.Example {
	return withBody(body).WithFile(rules.ExampleFile{Path: "skills/demo/scripts/tax.mjs", Text: "export {}\n", NotExecutable: true})
}

func TestVariableSetFarAbove(t *testing.T) {
	const moved, restored = "```sh\nSKILL_DIR=\"$HOME/demo/scripts\"\n```\n\n", "```sh\nSKILL_DIR=\"$HOME/demo\"\n```\n\n"
	run := strings.Repeat("Add the tax.\n\n", 500) + "```sh\nnode \"$SKILL_DIR/tax.mjs\"\n```\n\n"
	rulecases.Expect(t, "file-missing", withPlainScript, rulecases.Texts{
		diag.Info:    {moved + run},
		diag.Warning: {run, run + moved, moved + restored + run},
	})
}

func TestScriptRunWithTheProjectsDependencies(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		diag.Info:    {"```sh\nnpx tsx scripts/audit.ts\n```", "```sh\npoetry run python scripts/audit.py\n```"},
		diag.Warning: {"```sh\npython scripts/audit.py\n```"},
	})
	rulecases.Expect(t, "file-missing", withPlainScript, rulecases.Texts{diag.Warning: {"```sh\nnpx tsx scripts/audit.ts\n```"}})
}

func TestPlaceholderInCapitalsIsNotWrongCase(t *testing.T) {
	rulecases.Expect(t, "path-case", withPlainScript, rulecases.Texts{
		rulecases.Silent: {"Run SCRIPTS/tax.mjs on OUTPUT_DIR/a.json.", "SCRIPTS = the folder.\n\nRun `SCRIPTS/tax.mjs`.", "Set `SCRIPTS=~/demo/scripts`.\n\nRun `SCRIPTS/tax.mjs`."},
		diag.Warning:     {"Run `SCRIPTS/tax.mjs`.", "Run Scripts/tax.mjs on OUTPUT_DIR/a.json."},
	})
}

func TestSourceModuleIsNotACommand(t *testing.T) {
	rulecases.Expect(t, "script-not-executable", withPlainScript, rulecases.Texts{
		rulecases.Silent: {"- Source module: `~/.claude/skills/demo/scripts/tax.mjs`"},
	})
}

func TestHomePathThatIllustratesOrRecords(t *testing.T) {
	rulecases.Expect(t, "home-path", withBody, rulecases.Texts{
		diag.Info: {
			"**Example prompt**:\n```\nRead /home/mhartley/fields.yaml for the fields\n```",
			"The steps are adapted from /Users/mhartley/Downloads/tax.", fenced("", "- Source: /Users/mhartley/log.jsonl"), fenced("", "/Users/mhartley/.tax/work"),
			"**Bad:** `Read /Users/mhartley/a.json`", fenced("sh", "# If the base is: /home/mhartley/skills/demo"),
			"## Source\n\n`/home/mhartley/src/demo/`", fenced("sh", `which tax || echo "see /Users/mhartley/tax/README.md"`),
			"Use the `tax` tool (`/Users/mhartley/bin/tax`).", `MERGED_FROM: C:\Users\mhartley\skills\demo\SKILL.md`,
			"The steps are adapted from /Users/mhartley/Downloads/tax.md.", fenced("sh", "# If the base is: /home/mhartley/skills/demo/a.md"),
			"Use the `tax` tool (`/Users/mhartley/bin/tax.sh`).",
			"Paths look so: `/Users/mhartley/skills/demo/[file].md`",
			"```bash\n# Where the dashboards are\n/Users/mhartley/ops/dashboards/\n```",
		},
		diag.Warning: {
			"Prompt:\n```\nRead /home/mhartley/fields.yaml for the fields\n```",
			"Example:\n```bash\ncat /home/mhartley/billing.csv\n```",
			"Example:\n```\npython /home/mhartley/tax.py\n```",
			"```bash\n# Add the tax\n/Users/mhartley/bin/tax.sh\n```",
		},
	})
}

func TestLinkThatNeedNotLeadAnywhereYet(t *testing.T) {
	rulecases.Expect(t, "link-broken", withBody, rulecases.Texts{
		diag.Info:    {"If a [profile](profile.md) exists, read it.", "Read [it](profile.md) if present.", "The report is written to [a](report.md)."},
		diag.Warning: {"If a report exists, read [the guide](guide.md).", "It is written in [the guide](guide.md)."},
	})
}

func TestDanglingLinkIsNotItsOwnRemedy(t *testing.T) {
	example := withBody("Read `references/rates.md`.").WithFile(rules.ExampleFile{Path: "skills/demo/references/rates.md", LinkTo: "../../gone.md"})
	if found := ruletest.Lint(t, "file-missing", example); len(found) != 1 || strings.Contains(found[0].Message, "did you mean") {
		t.Errorf("got %q, want one finding with no suggestion", ruletest.Lines(found))
	}
}

func TestAnchorWithinAReference(t *testing.T) {
	rulecases.Expect(t, "link-anchor", withReference, rulecases.Texts{
		diag.Info:    {"## Books\n\n[a](#wine)", "## Reduced rates EU\n\n[a](#reduced-rates)"},
		diag.Warning: {"## Reduced rates\n\n[a](#reduced-ratse)", "[a](../SKILL.md#wine)"},
	})
}

func TestScriptThatProseAbbreviates(t *testing.T) {
	const command = "\n\n```sh\nnode ./scripts/tax.mjs --all\n```"
	rulecases.Expect(t, "script-not-executable", withPlainScript, rulecases.Texts{
		diag.Info:    {"Run `./scripts/tax.mjs`." + command},
		diag.Warning: {"Run `./scripts/tax.mjs`.", "Run `./scripts/tax.mjs --one`." + command, fenced("sh", "./scripts/tax.mjs") + command},
	})
}

func TestNamesThatAreNoMissingFile(t *testing.T) {
	build := func(body string) rules.Example {
		return withTool(body).With("skills/demo/scripts/executable_sync.sh", "#!/bin/sh\n")
	}
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{rulecases.Silent: {
		"Run `bash scripts/sync.sh`.", "Run `python scripts/SCRIPT.py`.", "Earlier versions told you to run `scripts/old.py`.",
	}})

}

func TestSampleThatHoldsAFenceOfItsOwn(t *testing.T) {
	build := func(text string) rules.Example {
		return withRates("Read references/rates.md.\n\n```markdown\n```sh\ntax\n```\n\n" + text + "\n```")
	}
	rulecases.Expect(t, family, build, rulecases.Texts{
		diag.Info:        {"[a](wine.md)", "[a](#wine)", "[a](references/Rates.md)"},
		rulecases.Silent: {"Run `scripts/make.py`."},
	})
}

func TestScriptThatIsOnlyListed(t *testing.T) {
	rulecases.Expect(t, "script-not-executable", withPlainScript, rulecases.Texts{
		rulecases.Silent: {
			"| Tools | `./scripts/a.py`, `./scripts/tax.mjs` |", fenced("", "./scripts/tax.mjs"), "Use the Node helper (`${CLAUDE_SKILL_DIR}/scripts/tax.mjs`).",
			fenced("sh", "TAX='node scripts/tax.mjs'"),
		},
		diag.Warning: {"Use `./scripts/tax.mjs` for the rate.", fenced("", "./scripts/tax.mjs --all"), fenced("sh", "RATE='19' ./scripts/tax.mjs")},
	})
}

func TestHomePathsOfTwoSystemsInOneFile(t *testing.T) {
	rulecases.Check(t, family, withBody, map[string]string{
		"Read /home/mhartley/a.csv.\n\nRead /Users/mhartley/a.csv.": "5 warning home-path, 7 warning home-path",
	})
}

func TestLinkToAFileThatTheSkillLaysOut(t *testing.T) {
	rulecases.Expect(t, "link-broken", func(tree string) rules.Example {
		return withBody(fenced("", tree) + "\n\n| [The guide](./guide.md) |")
	}, rulecases.Texts{
		diag.Info:    {"onboarding/\n├── index.md\n└── guide.md  # for newcomers"},
		diag.Warning: {"demo/\n├── SKILL.md\n└── guide.md", "onboarding/\n└── index.md", "demo/\n└── guide.md"},
	})
}

func TestLinkOutOfTheRepository(t *testing.T) {
	rulecases.Expect(t, "link-broken", func(link string) rules.Example {
		return rules.FileExample("kit/skills/demo/SKILL.md", exampleHeader+"Read [it]("+link+").").With("kit/.git/HEAD", "")
	}, rulecases.Texts{diag.Info: {"../../../vault/guide.md"}, diag.Warning: {"../../vault/guide.md"}})
}

func TestLinkInAGuideToWritingSkills(t *testing.T) {
	rulecases.Expect(t, "link-broken", func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", exampleHeader+"Read [it](references/tags.md).").With(folder+"/references/tags.md", "See [forms](references/forms.md).")
	}, rulecases.Texts{diag.Info: {"skill-creator"}, diag.Warning: {"demo"}})
}

func TestBackslashInASkillForWindows(t *testing.T) {
	rulecases.Expect(t, "backslash-path", func(text string) rules.Example {
		return withRates("Read `references\\rates.md`.\n\n" + text)
	}, rulecases.Texts{diag.Info: {fenced("powershell", "ls"), `Install it in C:\Tools.`, "Start `tax.exe`."}, diag.Warning: {`On Linux, there is no C:\Tools.`, fenced("sh", "ls"), fenced("powershell", "ls") + "\n" + fenced("bash", "ls")}})
}

func TestBackslashInASkillNamedForWindows(t *testing.T) {
	rulecases.Expect(t, "backslash-path", func(name string) rules.Example {
		return rules.FileExample(name+"/SKILL.md", "Read `references\\rates.md`.\n").With(name+"/references/rates.md", "7%\n")
	}, rulecases.Texts{diag.Info: {"tax-windows", "windows-tax"}, diag.Warning: {"tax"}})
}

func TestCommandThatIsWrappedAfterItsProgram(t *testing.T) {
	rulecases.Expect(t, "script-not-executable", withPlainScript, rulecases.Texts{
		rulecases.Silent: {"Then `uv run\n./scripts/tax.mjs --all`."},
		diag.Warning:     {"Then run\n./scripts/tax.mjs for the tax."},
	})
}

func TestScriptThatAnotherPageExplains(t *testing.T) {
	rulecases.Expect(t, "script-not-executable", func(readme string) rules.Example {
		return withPlainScript("Run `./scripts/tax.mjs`.").With("skills/demo/README.md", readme)
	}, rulecases.Texts{rulecases.Silent: {"chmod +x scripts/tax.mjs"}, diag.Warning: {"chmod +x other.sh"}})
	rulecases.Expect(t, "script-not-executable", func(text string) rules.Example {
		return withPlainScript("Read [it](a.md). "+text).With("skills/demo/a.md", "`./scripts/tax.mjs --all` adds the tax.")
	}, rulecases.Texts{diag.Info: {"Run `node scripts/tax.mjs`."}, diag.Warning: {""}})
}

func TestSampleAfterANestedFence(t *testing.T) {
	nested := fenced("", "Output:", fenced("sh", "ls"))
	rulecases.Expect(t, "link-anchor", withBody, rulecases.Texts{diag.Info: {nested + "\n\n" + fenced("", "[a](#wine)")}})
}

func TestArrayThatEvalExtends(t *testing.T) {
	rulecases.Expect(t, "script-syntax", func(code string) rules.Example {
		return withBody("Add the tax.").With("skills/demo/scripts/tax.sh", "#!/bin/bash\n"+code+"\n")
	}, rulecases.Texts{rulecases.Silent: {"eval cmd+=($extra)"}, diag.Warning: {"echo cmd+=($extra)"}})
}

func TestScriptThatAReferenceOnlyCredits(t *testing.T) {
	rulecases.Expect(t, "script-not-executable", func(text string) rules.Example {
		return withPlainScript("Read [it](a.md).").With("skills/demo/a.md", text)
	}, rulecases.Texts{rulecases.Silent: {"Implemented via `./scripts/tax.mjs`."}, diag.Warning: {"Run `./scripts/tax.mjs`."}})
}

func TestCaseOfAPathIntoHistory(t *testing.T) {
	rulecases.Expect(t, "path-case", func(folder string) rules.Example {
		return withBody("Backup: `"+folder+"/v1.md`").With("skills/demo/"+folder+"/V1.md", "Old.")
	}, rulecases.Texts{diag.Info: {"history"}, diag.Warning: {"references"}})
}

func TestShebangOfAScriptThatIsGivenToPython(t *testing.T) {
	rulecases.Expect(t, "script-crlf", func(body string) rules.Example {
		return withBody(body).With("skills/demo/scripts/tax.py", "#!/usr/bin/env python3\r\nprint(19)\r\n")
	}, rulecases.Texts{diag.Info: {"Run `python3 scripts/tax.py`."}, diag.Warning: {"Run `./scripts/tax.py`."}})
}

func TestShebangOfAnExample(t *testing.T) {
	rulecases.Expect(t, "script-crlf", func(dir string) rules.Example {
		return withBody("Add the tax.").With("skills/demo/"+dir+"/tax.sh", "#!/bin/sh\r\necho 19\r\n")
	}, rulecases.Texts{diag.Info: {"examples", "scripts/examples"}, diag.Warning: {"scripts"}})
}

func TestFileThatIsTheReadersToSupplyOrToAvoid(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		rulecases.Silent: {"Read references/hints.md (create this file).", "- ❌ Read `assets/photo.png`"},
		diag.Info: {
			"Load the guide in `references/tone.md` or similar.", "详见记账技能的 `references/rates.md`。",
			"Read `STATE.md` first — this skill builds on it.",
		},
		diag.Warning: {
			"Read references/hints.md and create a report.", "详见本技能的 `references/rates.md`。",
			"Read `STATE.md` in this skill first.", "Read `STATE.md` — it is in this folder.",
		},
	})
}

func TestSectionAboutAnotherSkillsFiles(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(file string) rules.Example {
		body := "## From `tax-kit`\n\n" + strings.Repeat("Mind the year. ", 30) + "\n\nRead `references/rates.md`.\n"
		return rules.FileExample("plugins/bills/skills/demo/SKILL.md", exampleHeader+body).With("plugins/"+file, "7%\n")
	}, rulecases.Texts{
		diag.Info:    {"bills/skills/tax-kit/references/rates.md", "tax-kit/skills/tax-kit/references/rates.md"},
		diag.Warning: {"bills/skills/tax-kit/references/other.md", "bills/skills/fee-kit/references/rates.md"},
	})
}

func TestFileThatTheSkillTestsFor(t *testing.T) {
	const assign, later = "TOOL=\"${CLAUDE_SKILL_DIR}/scripts/tax.sh\"\n", "\n\nSee `references/notes.md` for the rest."
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		rulecases.Silent: {fenced("sh", assign+`[ -x "$TOOL" ] && "$TOOL"`), "If `references/notes.md` exists, read it." + later},
		diag.Warning:     {fenced("sh", assign+`[ -f "$INPUT" ] && "$TOOL"`), "If `references/other.md` exists, read it." + later},
	})
}

func TestVariableThatTheSkillSetsToAFolderAbove(t *testing.T) {
	const run = `python "$SKILL_ROOT/scripts/tax.py"`
	rulecases.Expect(t, "file-missing", func(commands string) rules.Example {
		return withBody(fenced("sh", commands)).With("scripts/tax.py", "print(1)\n")
	}, rulecases.Texts{diag.Info: {"SKILL_ROOT=$(git rev-parse --show-toplevel)\n" + run}, diag.Warning: {run}})
}

func TestFileThatIsOnlyCreditedOrAnnounced(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		rulecases.Silent: {"To be documented in `references/rates.md`."},
		diag.Info:        {"Ported from `acme/tax` `references/rates.md`."},
		diag.Warning:     {"Documented in `references/rates.md`."},
	})
}

func TestLinkInAnEntryWithABlank(t *testing.T) {
	rulecases.Expect(t, "link-broken", withBody, rulecases.Texts{
		diag.Info:    {"- [part-1.md](./part-1.md) - [Description]"},
		diag.Warning: {"- [part-1.md](./part-1.md) - The rates", "- [part-1.md](./part-1.md) - [source](https://example.com)"},
	})
}

func TestSomethingElseInTheSentenceIsOptional(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		diag.Warning: {"Read `references/rates.md`, where the year is optional.", "Run `python scripts/tax.py` with a year, which is optional."},
	})
}

func TestFileOfAnAgentsWorkspace(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{diag.Info: {"Read `./SOUL.md`."}, diag.Warning: {"Read `./RATES.md`."}})
	rulecases.Expect(t, "path-case", func(body string) rules.Example {
		return withBody(body).With("skills/demo/memory.md", "# Memory\n")
	}, rulecases.Texts{diag.Warning: {"See MEMORY.md for the format."}})
}

func TestOwnerNamedJustBeforeTheFile(t *testing.T) {
	rulecases.Expect(t, "file-missing", withRates, rulecases.Texts{
		diag.Info: {"- `sales-tax` — `references/wine.md` for wine", "Ask sales-tax `references/wine.md`.", "按 sales-tax 的 `references/wine.md`",
			"Load the `sales-tax` skill:\n- Use `references/wine.md`.", "1. 载入 `sales-tax` skill\n2. 读取 `references/wine.md`"},
		diag.Warning: {"Always re-read `references/wine.md`.", "- `red-wine` — `references/red-wine.md`", "For sales-tax, read `references/wine.md`.",
			"Load the `demo` skill:\n- Use `references/wine.md`.", "Load the `sales-tax` skill.\n\nAdd the tax.\n\nRead `references/wine.md`."},
	})
}

func TestPathThatIsNoFileToRead(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(body string) rules.Example {
		return withPlainScript(body).With("skills/demo/data/a.md", "# A\n")
	}, rulecases.Texts{
		rulecases.Silent: {"Run scripts/actions as the user.", "- Output: `{baseDir}/data/b.md`"},
		diag.Warning:     {"Run `scripts/actions` as the user.", "Run scripts/add-tax as the user.", "- Output: `references/b.md`"},
	})
}

func TestPageLinkedAsOnItsSite(t *testing.T) {
	rulecases.Expect(t, "link-broken", func(link string) rules.Example {
		return withRates("Read [wine](references/wine.md).").With("skills/demo/references/wine.md", "See [rates]("+link+").\n")
	}, rulecases.Texts{diag.Info: {"./rates", "./rates#wine", "rates.html"}, diag.Warning: {"../rates.md"}})
	rulecases.Expect(t, "link-broken", withRates, rulecases.Texts{diag.Warning: {"Read [rates](references/rates)."}})
}

func TestRecordThatAScriptKeeps(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(name string) rules.Example {
		return withBody("Read `"+name+"`.").With("skills/demo/assets/a.json", "{}").With("skills/demo/scripts/a.json", "{}").
			With("skills/demo/scripts/tax.py", "LOG = 'alerts.json'\n")
	}, rulecases.Texts{diag.Info: {"scripts/alerts.json"}, diag.Warning: {"scripts/rates.json", "assets/alerts.json"}})
}

func TestChineseNounForAnOutput(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		rulecases.Silent: {"產出 `references/rates.md`\n\n閱讀 `references/rates.md`"},
		diag.Warning:     {"產出物從 `references/rates.md` 建構\n\n閱讀 `references/rates.md`"},
	})
}

func TestFileThatZshSources(t *testing.T) {
	rulecases.Expect(t, "script-syntax", func(name string) rules.Example {
		return withBody("Add the tax.").With("skills/demo/"+name, "#!/bin/bash\nfiles=(*.csv(N))\n")
	}, rulecases.Texts{rulecases.Silent: {".zshrc", "prompt.zsh"}, diag.Warning: {".bashrc"}})
}

func TestVariableSetToTheFolderOfItsPage(t *testing.T) {
	rulecases.Expect(t, "file-missing", func(folder string) rules.Example {
		return withBody("Read [the guide](vat/GUIDE.md).").With("skills/demo/vat/scripts/run.py", "print(19)\n").
			With("skills/demo/vat/GUIDE.md", fenced("bash", "SKILL_DIR=$HOME/"+folder, "python ${SKILL_DIR}/scripts/run.py"))
	}, rulecases.Texts{diag.Info: {"demo/vat"}, diag.Warning: {"demo"}})
}

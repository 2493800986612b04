package references

import (
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// What the agent is plainly told to read or run is a warning, whether or not
// the skill has other files.
func TestMissingFileThatIsNeeded(t *testing.T) {
	for _, build := range []func(string) rules.Example{withBody, withTool} {
		rulecases.Expect(t, "file-missing", build, rulecases.Texts{diag.Warning: {
			"Read references/wine.md before you start.",
			"See `references/wine.md` for examples.",
			"For details, see **references/wine.md**.",
			"If the customer is abroad, read `references/wine.md`.",
			"If the output file already exists, read `references/wine.md`.",
			"Before you create the invoice, read `references/wine.md`.",
			"To create an invoice, run `scripts/make.py`.",
			"To find deprecated rates, run `python scripts/make.py`.",
			"For goods such as wine, read `references/wine.md`.",
			"For unusual goods (e.g. wine), follow `references/wine.md`.",
			"Never guess: read `references/wine.md`.",
			"Run `scripts/make.py` to list the removed items.",
			"Run `python scripts/make.py --out report.md` in your terminal.",
			"Run the checker at `scripts/make.py`.",
			"Run the `scripts/make.sh` script.",
			"Run `bash scripts/setup.sh` once.",
			"Validate the result with `scripts/validate.py`.",
			"Generate the report with `python scripts/make.py`.",
			"Create the invoice from `assets/invoice.docx`.",
			"Use the template in `assets/invoice.html`.",
			"Fill in `templates/invoice.md` and send it.",
			"Check the total: `scripts/make.py --check`.",
			"Convert it via `scripts/make.py`.",
			"| Goods | Guide |\n|---|---|\n| Wine | `references/wine.md` |",
			"Copy `assets/config.yaml` into the project.",
			"The rates are in `references/wine.md`.",
			"Consult `examples/wine.md` first.",
			"Load `resources/wine.json`.",
			"See FORMS.md for filling forms.",
			"Read `wine.md` in this skill's folder.",
			"Read `./wine.md` first.",
			"Run `./make.sh` from this skill's folder.",
			"Read `docs/wine.md`, which is bundled with this skill.",
			"Read `${CLAUDE_SKILL_DIR}/data/wine.csv` first.",
			"Run `python {baseDir}/make.py`.",
			"Rates: !`${CLAUDE_PLUGIN_ROOT}/scripts/make.sh`",
			"## Resources\n\n- `scripts/make.py`: makes an invoice",
			fenced("bash", "git clone https://example.com/tool.git") + "\n\n## Scripts\n\n- `scripts/make.py`: makes an invoice",
			"| File | Use |\n|---|---|\n| `references/wine.md` | Wine |",
			fenced("bash", "python scripts/make.py in.csv > out.csv"),
			fenced("bash", "uv run scripts/make.py"),
			fenced("bash", "python3 -u scripts/make.py"),
			fenced("bash", "./scripts/make.sh --all"),
			fenced("bash", "bash scripts/build.sh"),
			fenced("", "node scripts/make.js"),
			fenced("bash", "cat references/wine.md"),
			"请先阅读references/wine.md文件。",
			"`scripts/make.py` を実行する。",
			"`references/wine.md`를 참고한다.",
			"Ejecuta `scripts/make.py` primero.",
			"Lies zuerst `references/wine.md`.",
		}})
	}
}

func TestMissingFileThatIsNotTheSkills(t *testing.T) {
	rulecases.Expect(t, "file-missing", withTool, rulecases.Texts{
		rulecases.Silent: {
			"Run `scripts/tax.py` and read `references/rates.md`.",
			"Save the result to `assets/invoice.pdf`.",
			"Create `scripts/make.py`, then run `scripts/make.py`.",
			"Write your notes to `references/notes.md`.",
			"Put helpers in a folder, e.g. `scripts/rotate.py`.",
			"Long topics get a file, for example, see `references/wine.md`.",
			"Read `references/<topic>.md` or `references/{name}.md` or `references/*.md`.",
			"Read `references/01-06.md`.",
			"Read `references/local.md` if it exists.",
			"Run `./scripts/order` when available.",
			"If `references/local.md` exists, read it.",
			"The old release lacked `scripts/graph.py`.",
			"Write and run a script (`scripts/fetch.mjs`) that gets the images.",
			"const sheet = await Assets.load('assets/sheet.json');",
			"The page may use `../shared/reset.css`.",
			"Run `scripts/serve.py`. If it is missing, write one.",
			"Python: coverage.py, or run `bash -x script.sh`.",
			"Run `scripts/tax-*` in turn.",
			"Use the bundler: `import logo from './assets/logo.png'`.",
			"Do not run `scripts/old.py`.",
			"Run the project's `scripts/lint.sh`.",
			"Edit `src/app.ts` and `package.json`, then read README.md.",
			"It works with Node.js and/or Vue.js.",
			"Entry points: `main.py`, `app.py` and `manage.py`.",
			"Name tests after their source: `math.ts` has `math.test.ts`.",
			"See https://example.com/references/wine.md.",
			fenced("python", `open("assets/logo.png")`),
			fenced("bash", "python scripts/tax.py --output assets/out.json"),
		},
		diag.Info: {
			"Read `references/wine.md` in the pdf skill.",
			fenced("bash", "git clone https://example.com/tool && cd tool", "python scripts/train.py"),
			"See `/core:tdd` `references/wine.md`.",
			fenced("bash", `SKILL_DIR="$HOME/skills/demo/assets"`, `python "$SKILL_DIR/make.py"`),
			"The same page is `../../guide.md` from one folder, and from another is `../guide.md`.",
			"A project may have a script (`scripts/prepare.sh` etc.) of its own.",
			"Look at every `*.mk` and `scripts/dev.sh`.",
			fenced("bash", "git clone https://example.com/demo.git", "python scripts/train.py"),
			"Export it (see `zotero` → `references/exports.md`).",
			"Source references: `scripts/setup.js`.",
			"It is documented in `github.com/acme/tax` (`references/patches.md`).",
			"Start with `$PPTX_DIR/map.py`, then edit with `scripts/unpack.py`.",
			"Entry point: `scripts/train.py`.",
			"| Kind | Rule | Sample |\n|---|---|---|\n| guide | by folder | `references/wine.md` |",
			"### Setup script (scripts/setup.ps1)\n\n" + fenced("powershell", "Enable-PSRemoting"),
			"Animation is in `swift-skill` (`references/motion.md`).",
			"The queue is kept at `~/.claude/skills/demo/queue.jsonl`.",
		},
	})
}

func TestMissingArgumentIsNotAProgram(t *testing.T) {
	build := func(body string) rules.Example { return withTool(body).With("skills/demo/assets/logo.svg", "<svg/>") }
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{
		diag.Info: {fenced("bash", "python scripts/tax.py assets/song.mp3")},
	})
}

func TestMissingFileThatATemplateSupplies(t *testing.T) {
	build := func(body string) rules.Example {
		return withTool(body).With("skills/demo/templates/scripts/count.py", "print(1)\n")
	}
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{diag.Info: {"Afterwards run `scripts/count.py`."}})
}

func TestMissingFileInAReference(t *testing.T) {
	rulecases.Expect(t, "file-missing", withReference, rulecases.Texts{
		diag.Warning:     {"See `references/wine.md`.", "Run `${CLAUDE_SKILL_DIR}/scripts/make.py`."},
		diag.Info:        {"Check it against `references/wine.yaml`.", "Read `assets/wine.md`."},
		rulecases.Silent: {"A project keeps `scripts/deploy.sh` in git.", "See `rates.md`."},
	})
}

func TestEvidenceFromTheSkillsOtherFiles(t *testing.T) {
	build := func(body string) rules.Example { return withTool(body).With("skills/demo/state/seed.json", "{}") }
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{
		diag.Warning: {"| Job | Tool |\n|---|---|\n| Tax | `scripts/old/tax.py` |", "Read `state/format.md`."},
		diag.Info:    {"`scripts/make.py` makes the invoice.", "The clone must contain `scripts/train.py`.", "Read `state/history.json`."},
	})
	inReference := func(text string) rules.Example {
		return withReference(text).With("skills/demo/scripts/tax.py", "print(19)\n")
	}
	rulecases.Expect(t, "file-missing", inReference, rulecases.Texts{
		diag.Warning: {fenced("sh", "python scripts/old/tax.py")},
		diag.Info:    {"Run `scripts/make.py`.", fenced("sh", "python scripts/migrate.py"), "Audit: `python scripts/audit.py`", "Source: `references/wine.md`"},
	})
}

func TestScriptRunWithoutItsExtension(t *testing.T) {
	build := func(text string) rules.Example {
		return withReference(text).With("skills/demo/scripts/tax.py", "print(19)\n")
	}
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{diag.Warning: {"Run `python scripts/tax in.csv`."}})
}

func TestScriptsOfAnotherCodeBase(t *testing.T) {
	const body = "Edit `src/books.ts`, `app/page.tsx` and `content/index.json`. Run `node scripts/make.mjs`."
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{diag.Info: {body}})
	inThatCodeBase := func(body string) rules.Example {
		return withBody(body).With("src/books.ts", "a").With("app/page.tsx", "a")
	}
	rulecases.Expect(t, "file-missing", inThatCodeBase, rulecases.Texts{diag.Warning: {body}})
}

func TestMentionsInASkillAboutACodeBase(t *testing.T) {
	build := func(text string) rules.Example {
		return withBody("Edit `work/plan.md`, `work/state.md` and `work/spec.md`. " + text)
	}
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{
		diag.Warning: {"Read `references/wine.md`."},
		diag.Info:    {"The command persists `references/split.json`."},
	})
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{
		diag.Info:        {fenced("bash", "#!/bin/sh", "bash scripts/start-db.sh"), "It updates `state.md` and keeps `references/split.json`."},
		rulecases.Silent: {fenced("", "scripts/ingest.py:967  load()")},
	})
}

func TestFilesOfAnotherFolder(t *testing.T) {
	rulecases.Expect(t, "file-missing", withBody, rulecases.Texts{diag.Info: {fenced("bash", "bash -c 'cd backend && python scripts/make.py'")}})
	inPart := func(text string) rules.Example {
		return withBody("Read [it](eu/references/a.md).").With("skills/demo/eu/references/a.md", text).With("skills/demo/eu/references/b.md", "b")
	}
	rulecases.Expect(t, "file-missing", inPart, rulecases.Texts{rulecases.Silent: {"See `references/b.md`."}})
}

func TestSpecimensGetAdvice(t *testing.T) {
	build := func(folder string) rules.Example {
		return withBody("Add the tax.").With(folder+"/SKILL.md", exampleHeader+"Read `references/a.md` and [b](b.md).\n")
	}
	rulecases.Expect(t, family, build, rulecases.Texts{
		diag.Info: {"skills/demo/evals/files/old", "skills/demo-workspace/skill-snapshot", "skills/demo-workspace/iteration-1/outputs", "template",
			"tools/test/fixtures/bad", "tests/harness/bad", "deprecated/old", "skills/archive/old", "_legacy/web/old", ".archived/old",
			"kit/fixtures/broken", "notes/upstream-snapshots/a/old", "kit/demo-workspace/old-snapshot",
			"test/skills/bad", "backups/2026/old", "skills/deleted-in-may/old", "docs/drafts/new", "docs/zh-CN/skills/a", "_merge_backups/old",
			".claude/plugins/cache/kit/skills/a", "app/.local/skills/a", ".store/archived-skills/a",
			"skills/_archived_pdf", "skills/demo/upstream", "skills/demo/assets/project/skills/a", "skills/_template_brief", "skills/demo/original", "reference/kit/skills/a", "docs/third-party/a", "tools/imported/a", "backup-of-cursor/plugins-cache/kit/skills/a", "examples/bad", "runs/may/a", "kit/smoke-test/a", "tmp/a", "_archive_do_not_use/a", "skills/_temp/a"},
		diag.Warning: {"evals/bill", "skills/google-workspace/mail", "skills/archive", ".agents/skills/archive/old",
			"legacy/cobol", "skills/test/unit", "plugins/backup/skills/disk", "archive-tools/zip", "docs/skills/a", ".trae/skills/archive/zip", ".claude/plugins/kit/skills/a", ".claude/skills/_legacy/old", ".agents/skills/.archived/old",
			".claude/skills/_archived_pdf", "skills/upstream", "skills/external/a", "skills/tmp/a", "plugins/reference/skills/a"},
	})
}

func TestBareNameInAList(t *testing.T) {
	rulecases.Expect(t, "file-missing", withRates, rulecases.Texts{
		diag.Info:        {"## References\n\n- `rates.md`: rates\n- `wine.md`: wine"},
		rulecases.Silent: {"## A customer's files\n\n- `rates.md`: rates\n- `wine.md`: wine"},
	})
}

func TestFileOfTheProjectIsNotMissing(t *testing.T) {
	build := func(body string) rules.Example { return withBody(body).With("scripts/make.py", "print(1)\n") }
	rulecases.Expect(t, "file-missing", build, rulecases.Texts{rulecases.Silent: {"Run `scripts/make.py`."}})
}

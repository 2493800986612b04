package placement

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestExamples(t *testing.T) { ruletest.Family(t, family) }

func TestFindings(t *testing.T) {
	at := func(paths ...string) (example rules.Example) {
		for _, path := range paths {
			example = example.With(path, demo+path)
		}
		return example
	}
	link := func(path, to string) rules.ExampleFile { return rules.ExampleFile{Path: path, LinkTo: to} }
	choosy := at("skills/writing/demo/SKILL.md", "skills/drafts/b/SKILL.md").With(".claude-plugin/plugin.json", `{"name": "notes", "skills": ["./skills/writing/demo"]}`)
	const unlisted = `the plugin "notes" does not name the folder "skills/drafts"; Claude Code does not load the skill [skill-not-in-plugin]`
	for name, c := range map[string]struct {
		example rules.Example
		want    []string
	}{
		"a category names only the hosts that it hurts": {at(".agents/skills/writing/demo/SKILL.md"), []string{
			`.agents/skills/writing/demo/SKILL.md:1:1: error: the skill is in the category folder "writing", not directly in .agents/skills; Gemini CLI does not load it [skill-depth]`,
		}},
		"a catalogue may have categories": {at("skills/writing/.drafts/demo/SKILL.md"), nil},
		"a link directly under the root is a way in": {
			at(".claude/skills/writing/demo/SKILL.md").WithFile(link(".claude/skills/demo", "writing/demo")), nil,
		},
		"a finding names the link": {at("skills/demo/SKILL.md").WithFile(link(".claude/skills/all", "../../skills")), []string{
			`.claude/skills/all/demo/SKILL.md:1:1: error: the skill is in the category folder "all", not directly in .claude/skills; Claude Code does not load it [skill-depth]`,
		}},
		"a linked root does not leave itself": {at("lib/demo/SKILL.md").WithFile(link(".agents/skills", "../lib")), nil},
		"one fault hides the next": {at(".claude/skills/writing/demo/skill.md"), []string{
			`.claude/skills/writing/demo/skill.md:1:1: error: the file is named skill.md; hosts find only SKILL.md [skill-file-name]`,
		}},
		"nested is not also too deep": {at(".claude/skills/demo/SKILL.md", ".claude/skills/demo/inner/SKILL.md"), []string{
			`.claude/skills/demo/inner/SKILL.md:1:1: warning: the skill lies inside the skill "demo"; Claude Code does not load it [skill-nested]`,
		}},
		"uploads have their own rule for nesting": {at("a/SKILL.md", "a/b/SKILL.md").For("claude-ai"), nil},
		"a file in the root hides its neighbours": {at(".agents/skills/SKILL.md", ".agents/skills/demo/SKILL.md").For("openclaw"), []string{
			`.agents/skills/SKILL.md:1:1: error: a SKILL.md directly in .agents/skills makes the whole root one skill; OpenClaw loads none of the skills beside it [skill-in-root]`,
		}},
		"notes in a root": {at(".claude/skills/demo/SKILL.md", "docs/skills/page.md").With(".claude/skills/README.md", "# Skills\n").With(".claude/skills/style.md", "# Style\n"), []string{
			`.claude/skills/style.md:1:1: info: style.md is a loose file, not a skill; Claude Code does not load it [skill-loose-file]`,
		}},
		"shadowing names the winner per host": {at(".agents/skills/demo/SKILL.md", ".claude/skills/demo/SKILL.md"), []string{
			`.claude/skills/demo/SKILL.md:2:7: warning: a different skill is also named "demo": Copilot loads .agents/skills/demo instead; ` +
				`OpenCode loads either this or .agents/skills/demo, varying by run [skill-shadowed]`,
		}},
		"a stub that points at its namesake": {
			at(".agents/skills/demo/SKILL.md").With(".claude/skills/demo/SKILL.md", demo+"Read ../../../.agents/skills/demo/SKILL.md.\n"), nil,
		},
		"an inner file that the outer skill refers to": {
			at(".claude/skills/demo/inner/SKILL.md").With(".claude/skills/demo/SKILL.md", demo+"See inner/SKILL.md.\n"), []string{
				`.claude/skills/demo/inner/SKILL.md:1:1: info: the skill lies inside the skill "demo"; Claude Code does not load it [skill-nested]`,
			},
		},
		"a template is meant not to load": {at(".claude/skills/demo/SKILL.md", ".claude/skills/demo/assets/skill-template/SKILL.md"), nil},
		"a template that a host lists": {at(".agents/skills/demo/SKILL.md", ".agents/skills/demo/examples/x/SKILL.md").For("codex,openclaw"), []string{
			`.agents/skills/demo/examples/x/SKILL.md:1:1: warning: the sample lies inside the skill "demo", and Codex lists it as a skill of its own [skill-nested]`,
		}},
		"a plugin that lists other skills": {choosy, []string{"skills/drafts/b/SKILL.md:1:1: info: " + unlisted}},
		"the same, for a chosen target":    {choosy.For("claude-code"), []string{"skills/drafts/b/SKILL.md:1:1: warning: " + unlisted}},
		"identical copies":                 {rules.FileExample(".agents/skills/demo/SKILL.md", demo).With(".gemini/skills/demo/SKILL.md", demo), nil},
		"mirrors that no host shares":      {at(".claude/skills/demo/SKILL.md", ".codex/skills/demo/SKILL.md"), nil},
		"two projects in a repository":     {at("a/.agents/skills/demo/SKILL.md", "b/.agents/skills/demo/SKILL.md"), nil},
		"OpenClaw's workspace, when chosen": {at(".agents/skills/demo/SKILL.md", "skills/demo/SKILL.md").For("openclaw"), []string{
			`.agents/skills/demo/SKILL.md:2:7: warning: a different skill is also named "demo": OpenClaw loads skills/demo instead [skill-shadowed]`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, ruletest.Lines(ruletest.Lint(t, family, c.example)), cmpopts.EquateEmpty()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLinkIntoPackagesYetToBeInstalled(t *testing.T) {
	build := func(other string) rules.Example {
		return rules.FileExample(other, "{}").WithFile(rules.ExampleFile{Path: ".claude/skills/demo", LinkTo: "../../node_modules/tax/skills/demo"})
	}
	rulecases.Expect(t, "skill-link-dangling", build, rulecases.Texts{diag.Info: {"package.json"}, diag.Error: {"node_modules/tax/package.json"}})
}

func TestLinkOutOfAPersonalRepository(t *testing.T) {
	linking := func(target string) rules.Example {
		return rules.FileExample(".git/HEAD", "ref: refs/heads/main\n").WithFile(rules.ExampleFile{Path: "kit/skills/demo", LinkTo: target})
	}
	const outside = "../../../elsewhere/demo"
	rulecases.Expect(t, "skill-link-dangling", linking, rulecases.Texts{diag.Info: {outside}, diag.Error: {"../../skills/demo"}})
	rulecases.Expect(t, "skill-link-dangling", func(target string) rules.Example { return linking(target).With("LICENSE", "MIT") }, rulecases.Texts{diag.Error: {outside}})
}

func TestVersionForAnotherHost(t *testing.T) {
	long := demo + strings.Repeat("List the changes.\n", 100)
	beside := func(other string) rules.Example {
		return rules.FileExample(".claude/skills/demo/SKILL.md", long+"Ask the user.").With(".agents/skills/demo/SKILL.md", other)
	}
	rulecases.Expect(t, "skill-shadowed", beside, rulecases.Texts{diag.Info: {long + "Stop and wait."}, diag.Warning: {demo}})
	rulecases.Expect(t, "skill-shadowed", func(other string) rules.Example { return beside(other).For("opencode") },
		rulecases.Texts{diag.Warning: {long + "Stop and wait."}})
}

func TestTemplateInLowerCase(t *testing.T) {
	rulecases.Expect(t, "skill-file-name", func(folder string) rules.Example { return rules.FileExample(folder+"/skill.md", demo) },
		rulecases.Texts{diag.Info: {"kit/templates", "site/public"}, diag.Error: {"kit/demo", "skills/static"}})
}

func TestPageNamedSkills(t *testing.T) {
	rulecases.Expect(t, "skill-file-name", func(file string) rules.Example { return rules.FileExample(file, demo) },
		rulecases.Texts{diag.Info: {"docs/skills.md"}, diag.Error: {"skills/demo/skills.md", "demo/SKILLS.md", ".claude/skills/demo/skills.md"}})
}

func TestLinkedFolderConcernsOpenClawAlone(t *testing.T) {
	rulecases.Expect(t, "skill-folder-link", func(keys string) rules.Example {
		return rules.FileExample("shared/demo/SKILL.md", "---\nname: demo\ndescription: Adds tax.\n"+keys+"---\nAdd it.\n").
			WithFile(rules.ExampleFile{Path: ".agents/skills/demo", LinkTo: "../../shared/demo"})
	}, rulecases.Texts{diag.Info: {""}, diag.Error: {"metadata:\n  openclaw:\n    always: true\n"}})
}

func TestCommandThatStandsForItsSkill(t *testing.T) {
	rulecases.Expect(t, "command-shadowed", func(text string) rules.Example {
		return rules.FileExample(".claude/skills/demo/SKILL.md", demo).With(".claude/commands/demo.md", text)
	}, rulecases.Texts{diag.Info: {demo, "Use the demo skill."}, diag.Warning: {"Start the demo server."}})
}

func TestLooseFileNamedInCapitals(t *testing.T) {
	rulecases.Expect(t, "skill-loose-file", func(name string) rules.Example { return rules.FileExample(".claude/skills/"+name, demo) },
		rulecases.Texts{diag.Info: {"CONTRACT.md"}, diag.Error: {"Contract.md", "合同.md"}})
}

func TestParkedSkill(t *testing.T) {
	rulecases.Expect(t, "skill-depth", func(place string) rules.Example {
		dir, target, _ := strings.Cut(place, " ")
		return rules.FileExample(".claude/skills/"+dir+"/SKILL.md", demo).For(target)
	}, rulecases.Texts{
		diag.Info:  {"temp/demo", "_disabled/demo", "writing/archive/demo"},
		diag.Error: {"writing/demo", "backup/demo", "files/archive", "temp/demo claude-code"},
	})
}

func TestSkillsThatAProgramLoadsItself(t *testing.T) {
	const readme = "# Teller\n\nA voice assistant for a bank.\n"
	program := func(readme, manifest, third string) rules.Example {
		return rules.FileExample("skills/a/skill.md", demo).With("skills/b/skill.md", demo).With("skills/c/skill.md", demo).
			With("README.md", readme).With(manifest, "").With(third, demo)
	}
	cases := map[string]rules.Example{
		"own format":    program(readme, "pyproject.toml", "skills/d/skill.md"),
		"names a host":  program("# Skills for Claude\n", "pyproject.toml", "skills/d/skill.md"),
		"no program":    program(readme, "LICENSE", "skills/d/skill.md"),
		"one is right":  program(readme, "pyproject.toml", "skills/d/SKILL.md"),
		"in a root":     program(readme, "pyproject.toml", ".claude/skills/d/skill.md"),
		"chosen target": program(readme, "pyproject.toml", "skills/d/skill.md").For("codex"),
		"too few":       rules.FileExample("skills/a/skill.md", demo).With("README.md", readme).With("package.json", "{}"),
	}
	rulecases.Expect(t, "skill-file-name", func(name string) rules.Example { return cases[name] }, rulecases.Texts{
		diag.Info:  {"own format"},
		diag.Error: {"names a host", "no program", "one is right", "in a root", "chosen target", "too few"},
	})
}

func TestLooseFilesThatAnInstallerTurnsIntoSkills(t *testing.T) {
	rulecases.Expect(t, "skill-loose-file", func(script string) rules.Example {
		return rules.FileExample(".claude/skills/demo.md", demo).With("install.sh", script)
	}, rulecases.Texts{
		diag.Info:  {`for f in "$here/.claude/skills/"*.md; do cp "$f" "$to/$(basename "$f" .md)/SKILL.md"; done`},
		diag.Error: {`cp .claude/skills/*.md "$to"`, `cp notes/*.md "$to/demo/SKILL.md"`},
	})
}

func TestFileThatAnInstallerRenames(t *testing.T) {
	const renames = `find . -name skill.md | while read -r f; do cp "$f" "$to/SKILL.md"; done`
	rulecases.Expect(t, "skill-file-name", func(script string) rules.Example {
		return rules.FileExample("skills/demo/skill.md", demo).With("tools/install.sh", script)
	}, rulecases.Texts{diag.Info: {renames}, diag.Error: {`cp skills/demo/skill.md "$to"`, `test -f "$skill/SKILL.md"`}})
	rulecases.Expect(t, "skill-file-name", func(root string) rules.Example {
		return rules.FileExample(root+"/demo/skill.md", demo).With("install.sh", renames)
	}, rulecases.Texts{diag.Error: {".claude/skills"}})
}

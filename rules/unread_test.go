package rules_test

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
	"github.com/skilllint/skilllint/rules/diag"
)

// placed builds a project from "FOLDER [TARGET]", with text as that folder's SKILL.md.
func placed(around rules.Example, text string) func(string) rules.Example {
	return func(place string) rules.Example {
		folder, target, _ := strings.Cut(place, " ")
		return around.With(folder+"/SKILL.md", text).For(target)
	}
}

func TestHostFaultOfASkillThatTheHostDoesNotRead(t *testing.T) {
	around := rules.FileExample("kit/.claude-plugin/plugin.json", `{"name": "kit", "skills": ["./more"]}`).
		With("kit/skills/outer/SKILL.md", hostcheck.Sample("")).With("dist/claude/README.md", "")
	rulecases.Expect(t, "key-misspelt", placed(around, hostcheck.Sample("disallowed_tools: Bash\n")), rulecases.Texts{
		diag.Info:    {"kit/skills/outer/references/demo", "kit/snippets/demo", ".kiro/skills/demo", "dist/pi/skills/demo"},
		diag.Warning: {"kit/skills/demo", "kit/more/demo", "kit/snippets/demo claude-code", ".claude-work/skills/demo", "shared/skills/demo"},
	})
	rulecases.Expect(t, "description-missing", placed(around, "---\nname: demo\n---\nAdd the tax.\n"), rulecases.Texts{
		diag.Info:  {"kit/skills/outer/references/demo"},
		diag.Error: {".kiro/skills/demo"},
	})
}

func TestFolderThatAManifestOnlyMentions(t *testing.T) {
	rulecases.Expect(t, "key-misspelt", func(keys string) rules.Example {
		return rules.FileExample("kit/.claude-plugin/plugin.json", `{"name": "kit", `+keys+`}`).With("kit/skills/outer/SKILL.md", hostcheck.Sample("")).
			With("kit/more/demo/SKILL.md", hostcheck.Sample("when-to-use: When billing.\n"))
	}, rulecases.Texts{
		diag.Info:    {`"homepage": "https://example.com/more"`, `"skills": "./more-skills"`},
		diag.Warning: {`"skills": "./more/demo"`, `"skills": ["./"]`},
	})
}

func TestUnreadSkillKeepsItsOtherFaults(t *testing.T) {
	around := rules.FileExample(".claude/skills/outer/SKILL.md", hostcheck.Sample(""))
	for _, rule := range []string{"link-broken", "skill-nested"} {
		rulecases.Expect(t, rule, placed(around, hostcheck.SampleWith("", "Read [the rates](rates.md).\n")),
			rulecases.Texts{diag.Warning: {".claude/skills/outer/demo"}})
	}
}

func TestPageThatNeedsNoFrontmatter(t *testing.T) {
	const manifest = `{"description": "Adds tax."}`
	around := rules.FileExample("pack/skills/demo/SKILL.md", hostcheck.Sample("")).
		With("cards/tax/manifest.json", manifest).With(".agents/skills/tax/manifest.json", manifest).With("cards/app/manifest.json", "{}").
		With("manifest.json", `{"apps/tax": `+manifest+`}`).With("src/skills/metadata.yml", "tax:\n  description: Adds tax.\n")
	rulecases.Expect(t, "frontmatter-missing", placed(around, "# Tax\n"), rulecases.Texts{
		diag.Info:  {"pack", "cards/tax", "src/skills/tax", "apps/tax"},
		diag.Error: {"pack/skills/tax", "cards/app", "apps/mail", "cards/tax codex", ".agents/skills/tax"},
	})
}

func TestPageThatSkillsShare(t *testing.T) {
	rulecases.Expect(t, "frontmatter-missing", placed(rules.Example{}, "# Rates\n"), rulecases.Texts{
		diag.Info:  {"skills/_shared", ".claude/skills/_tax-common"},
		diag.Error: {"skills/shared", "skills/_shared codex"},
	})
}

func TestPageThatTheProjectsInstructionsName(t *testing.T) {
	rulecases.Expect(t, "frontmatter-missing", placed(rules.FileExample("AGENTS.md", "Read skills/demo/SKILL.md and .agents/skills/demo/SKILL.md.\n"), "Add the tax.\n"),
		rulecases.Texts{diag.Info: {"skills/demo"}, diag.Error: {"skills/other", "skills/demo codex", ".agents/skills/demo"}})
}

func TestSkillAmongAnothersSamples(t *testing.T) {
	around := rules.FileExample("skills/outer/SKILL.md", hostcheck.Sample(""))
	rulecases.Expect(t, "link-broken", placed(around, hostcheck.SampleWith("", "Read [the rates](rates.md).\n")), rulecases.Texts{
		diag.Info:    {"skills/outer/templates/layer/skills/demo", "skills/outer/examples/demo"},
		diag.Warning: {"skills/outer/parts/demo", "skills/examples/demo", "skills/outer/examples/demo codex"},
	})
}

func TestOneHostsQuirkInAnotherAgentsFolder(t *testing.T) {
	rulecases.Expect(t, "file-encoding", placed(rules.FileExample("dist/claude/README.md", ""), "\ufeff"+hostcheck.Sample("")), rulecases.Texts{
		diag.Info:  {".cline/skills/demo", "dist/pi/skills/demo"},
		diag.Error: {"skills/demo", ".codex-work/skills/demo", "dist/codex/skills/demo", ".agents/skills/demo", ".cline/skills/demo codex"},
	})
}

func TestAnotherAgentsFolderBesideACodexPlugin(t *testing.T) {
	rulecases.Expect(t, "file-encoding", func(skills string) rules.Example {
		return rules.FileExample(".cline/skills/demo/SKILL.md", "\ufeff"+hostcheck.Sample("")).
			With(".claude-plugin/plugin.json", `{"name": "kit"}`).With(".codex-plugin/plugin.json", `{"name": "kit", "skills": "`+skills+`"}`)
	}, rulecases.Texts{diag.Info: {"./skills"}, diag.Error: {"./.cline/skills"}})
}

func TestSkillsThatAToolLeft(t *testing.T) {
	rulecases.Expect(t, "link-broken", placed(rules.Example{}, hostcheck.SampleWith("", "Read [the rates](rates.md).\n")), rulecases.Texts{
		diag.Info:    {"cursor/skills-cursor/demo", "sources/upstreams/kit/demo", "test-output/demo", "test-output-2/demo"},
		diag.Warning: {"cursor/skills/demo", "test-automation/demo"},
	})
}

func TestSourceThatAnInstallerRenders(t *testing.T) {
	const source = "---\nname: {{name}}\ndescription: Adds tax.\n---\nAdd the tax.\n"
	rulecases.Expect(t, "field-type", placed(rules.Example{}, source), rulecases.Texts{
		diag.Info:  {"tax/agents/copilot", "src"},
		diag.Error: {"skills/tax", "tax", "tax/agents/copilot codex"},
	})
}

func TestPagesOfAKitWithItsOwnInstructions(t *testing.T) {
	rulecases.Expect(t, "frontmatter-missing", placed(rules.FileExample("AGENT.md", "Read .ai/AGENTS.md and .agents/AGENTS.md first.\n"), "Add the tax.\n"),
		rulecases.Texts{diag.Info: {".ai/skills/demo"}, diag.Error: {".kiro/skills/demo", ".agents/skills/demo", ".ai/skills/demo codex"}})
}

func TestSkillsKeptForStudy(t *testing.T) {
	rulecases.Expect(t, "link-broken", placed(rules.Example{}, hostcheck.SampleWith("", "Read [the rates](rates.md).\n")), rulecases.Texts{
		diag.Info:    {"data/benchmark-skills/demo", "patches/kit/demo", "external-skills/demo", ".example/skills/demo", "_template/demo"},
		diag.Warning: {"skills/benchmarks/demo", "data-skills/demo", "patches/kit/demo codex"},
	})
}

func TestSkillThatARepositoryDoesNotOffer(t *testing.T) {
	broken := hostcheck.SampleWith("", "Read [the rates](rates.md).\n")
	few := rules.FileExample("README.md", "Also try labs/listed.\n").With("tax/SKILL.md", hostcheck.Sample("")).
		With("skills/a/SKILL.md", hostcheck.Sample("")).With("skills/b/SKILL.md", hostcheck.Sample(""))
	collection := few.With("skills/c/SKILL.md", hostcheck.Sample(""))
	rulecases.Expect(t, "link-broken", placed(collection.With(".git/HEAD", ""), broken), rulecases.Texts{
		diag.Info: {"labs/demo", "output/run-3/skills/demo"},
		diag.Warning: {"demo", "skills/tax/demo", "labs/listed", "labs/demo codex", "tax/parts/demo", "more-skills/demo", "kiro/skills/demo",
			".kiro/demo", "packages/kit/demo"},
	})
	for _, around := range []rules.Example{few.With(".git/HEAD", ""), collection} {
		rulecases.Expect(t, "link-broken", placed(around, broken), rulecases.Texts{diag.Warning: {"labs/demo"}})
	}
}

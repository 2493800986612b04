package keys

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

func TestClaudeCode(t *testing.T) {
	rulecases.Check(t, family, func(keys string) rules.Example { return example(keys + "\n").For("claude-code") }, map[string]string{
		"effort: extreme":                                   "4 warning field-value",
		"effort: 3":                                         "",
		"model: claude-next-9":                              "",
		"model: sonet":                                      "4 warning field-value",
		"context: true":                                     "4 warning field-type",
		"user-invocable: maybe":                             "4 warning field-type",
		"disable-model-invocation: nope":                    "4 error field-type",
		"disable-model-invocation: \"Yes\"":                 "",
		"argument-hint: [a]":                                "4 info field-type",
		"background: false":                                 "4 warning key-no-effect",
		"contxt: fork\nagent: Plan":                         "4 warning key-misspelt",
		"allowedTools: Read":                                "4 warning key-misspelt",
		"version: 1\ntools: Read":                           "",
		"disable-model-invocation: yes\nuser-invocable: no": "5 warning invocation-disabled",
	})
}

func TestSlipInAKeyThatTheHostLacks(t *testing.T) {
	rulecases.Expect(t, "key-misspelt", func(root string) rules.Example {
		return rules.FileExample(root+"/demo/SKILL.md", hostcheck.Sample("allowed_tools: Read\n"))
	}, rulecases.Texts{diag.Info: {".opencode/skills"}, diag.Warning: {".claude/skills", "skills"}})
}

func TestTargets(t *testing.T) {
	rulecases.Check(t, family, func(target string) rules.Example { return example("argument-hint: [a]\ncolor: pink\n").For(target) }, map[string]string{
		"spec":       "4 error key-unknown, 5 error key-unknown",
		"claude-ai":  "4 error key-unknown, 5 error key-unknown",
		"spec,codex": "",
		"copilot":    "4 error field-type",
		"cursor":     "5 warning field-value",
	})
}

func TestCommands(t *testing.T) {
	rulecases.Check(t, family, func(keys string) rules.Example {
		return rules.FileExample(".claude/commands/a.md", "---\n"+keys+"\n---\n")
	}, map[string]string{
		"name: other":   "2 info key-no-effect",
		"paths: src/**": "2 warning key-no-effect",
		"effort: huge":  "2 warning field-value",
	})
}

func TestTemplatesGetAdvice(t *testing.T) {
	rulecases.Check(t, family, func(folder string) rules.Example {
		return rules.FileExample(folder+"/SKILL.md", hostcheck.Sample("license: [TODO]\n"))
	}, map[string]string{
		"skill-template":  "4 info field-type",
		"email-templates": "4 error field-type",
	})
}

func TestSkillThatOtherHostsCanStillRun(t *testing.T) {
	rulecases.Check(t, "invocation-disabled", func(root string) rules.Example {
		return rules.FileExample(root+"/demo/SKILL.md", hostcheck.Sample("disable-model-invocation: true\nuser-invocable: false\n"))
	}, map[string]string{
		"skills":         "5 warning invocation-disabled",
		".claude/skills": "5 warning invocation-disabled",
		".agents/skills": "5 info invocation-disabled",
	})
}

func TestBlockUnderAKeyThatNeedsAnother(t *testing.T) {
	rulecases.Check(t, family, func(keys string) rules.Example { return example(keys).For("claude-code") },
		map[string]string{"agent:\n  role: tester\n": "4 warning field-type"})
}

func TestLostKeyThatNothingDependsOn(t *testing.T) {
	rulecases.Check(t, family, func(text string) rules.Example {
		return rules.FileExample(".claude/skills/demo/SKILL.md", "---\nname: demo\ndescription: Adds tax.\n"+text)
	}, map[string]string{
		"user_invocable: true\n---\nAdd it.":          "4 info key-misspelt",
		"user_invocable: false\n---\nAdd it.":         "4 warning key-misspelt",
		"arguments:\n  - name: rate\n---\nAdd it.":    "4 info field-type",
		"arguments:\n  - name: rate\n---\nAdd $rate.": "4 warning field-type",
		"context:\n  - plan.md\n---\nAdd it.":         "4 info field-type",
		"context: [fork]\n---\nAdd it.":               "4 warning field-type",
		"compatibility:\n  tools: jq\n---\nAdd it.":   "4 info field-type",
		"compatibility: [codex]\n---\nAdd it.":        "4 info field-type",
		"agent: Tax Clerk\n---\nAdd it.":              "4 info key-no-effect",
		"agent: tax-clerk\n---\nAdd it.":              "4 warning key-no-effect",
		"context: main\n---\nAdd it.":                 "4 info field-value",
		"agent:\n  role: clerk\n---\nAdd it.":         "4 info field-type",
	})
}

func TestKeyOfAnotherAgent(t *testing.T) {
	for _, key := range []string{"whenToUse", "when-to-use"} {
		rulecases.Check(t, "key-misspelt", func(root string) rules.Example {
			return rules.FileExample(root+"/demo/SKILL.md", "---\nname: demo\ndescription: Adds tax.\n"+key+": For bills.\n---\nAdd it.\n")
		}, map[string]string{"skills": "4 info key-misspelt", ".claude/skills": "4 warning key-misspelt"})
	}
}

func TestAgentOfASkillThatChoseNotToFork(t *testing.T) {
	rulecases.Check(t, "key-no-effect", func(keys string) rules.Example {
		return rules.FileExample(".claude/skills/demo/SKILL.md", "---\nname: demo\ndescription: Adds tax.\nagent: Plan\n"+keys+"---\nAdd it.\n")
	}, map[string]string{"context: inherit\n": "4 info key-no-effect", "": "4 warning key-no-effect"})
}

func TestAnotherAgentsFolderBesideAPlugin(t *testing.T) {
	rulecases.Check(t, "key-misspelt", func(skills string) rules.Example {
		return rules.FileExample(".dsh/skills/demo/SKILL.md", "---\nname: demo\ndescription: Adds tax.\nwhenToUse: For bills.\n---\nAdd it.\n").
			With(".claude-plugin/plugin.json", `{"name": "kit", "skills": "`+skills+`"}`)
	}, map[string]string{"./skills": "4 info key-misspelt", "./.dsh/skills": "4 warning key-misspelt"})
}

func TestNeighboursThatNobodyCanInvoke(t *testing.T) {
	rulecases.Expect(t, "invocation-disabled", func(names string) (e rules.Example) {
		for name := range strings.FieldsSeq(names) {
			e = e.With("skills/"+name+"/SKILL.md", "---\nname: "+name+"\ndescription: Adds tax.\ndisable-model-invocation: true\nuser-invocable: false\n---\nAdd it.\n")
		}
		return e
	}, rulecases.Texts{diag.Info: {"a b c"}, diag.Warning: {"a b"}})
}

func TestAgentThatIsACopilotMode(t *testing.T) {
	rulecases.Expect(t, "key-no-effect", func(agent string) rules.Example {
		return rules.FileExample(".claude/skills/demo/SKILL.md", hostcheck.Sample("agent: "+agent+"\n"))
	}, rulecases.Texts{diag.Info: {"agent", "ask"}, diag.Warning: {"Explore", "reviewer"}})
}

func TestIdleKeyOutsideAHostsRoot(t *testing.T) {
	for rule, key := range map[string]string{"key-foreign": "trigger: manual\n", "key-no-effect": "agent: Explore\n"} {
		rulecases.Expect(t, rule, func(place string) rules.Example {
			root, target, _ := strings.Cut(place, " ")
			return rules.FileExample(root+"/demo/SKILL.md", hostcheck.Sample(key)).With(".claude-plugin/plugin.json", `{"name": "kit"}`).For(target)
		}, rulecases.Texts{diag.Info: {"skills"}, diag.Warning: {".claude/skills", "skills claude-code"}})
	}
}

func TestNoteUnderAKeyThatTakesKeywords(t *testing.T) {
	in := func(root string) func(string) rules.Example {
		return func(keys string) rules.Example {
			return rules.FileExample(root+"/skills/demo/SKILL.md", hostcheck.Sample(keys+"\n")).With("kit/.claude-plugin/plugin.json", `{"name": "kit"}`)
		}
	}
	rulecases.Expect(t, "field-value", in("kit"), rulecases.Texts{diag.Info: {"context: 200k", "context: any sales team"}, diag.Warning: {"context: forked", "effort: extreme"}})
	rulecases.Expect(t, "field-value", in(".claude"), rulecases.Texts{diag.Warning: {"context: 200k"}})
}

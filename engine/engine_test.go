package engine

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

var todoRule = wordRule("TODO", "done")

func TestAnyNumberOfWorkersGivesTheSameResult(t *testing.T) {
	files := map[string]string{}
	for n := range 60 {
		files[fmt.Sprintf("skills/s%d/SKILL.md", n)] = testenv.Skill(fmt.Sprint("s", n%7), "", "TODO\n")
	}
	options := optionsIn(t, files, todoRule, twinRule)
	var first []diag.Finding
	for _, options.Jobs = range []int{1, 2, 16} {
		result, err := Run(t.Context(), options)
		testenv.Must(t, err)
		if first == nil {
			first = result.Findings
		}
		if diff := cmp.Diff(first, result.Findings); diff != "" || len(first) != 60+53 {
			t.Errorf("%d workers, %d findings:\n%s", options.Jobs, len(first), diff)
		}
	}
}

func TestAPanicIsAFindingAndTheRestStillRuns(t *testing.T) {
	crash := ruleOf("crash",
		rules.Skills.Each(func(*rules.Pass, *skill.Skill) { panic("boom") }),
		rules.Skills.All(func(*rules.Pass, []*skill.Skill) { panic("boom") }))
	options := optionsIn(t, map[string]string{"a/SKILL.md": testenv.Skill("a", "", "TODO\n")}, crash, todoRule)
	result := expectFindings(t, options, ".:1 internal-error", "a/SKILL.md:1 internal-error", "a/SKILL.md:5 no-todo")
	if got := result.Findings[1].Message; got != "internal error in crash: boom" {
		t.Errorf("message %q", got)
	}
}

func TestAKindComesWithItsRule(t *testing.T) {
	rule := ruleOf("note-seen", notes.Each(func(p *rules.Pass, _ *note) { p.Reportf(source.Span{}, "seen") }))
	rule.OptIn = true
	options := optionsIn(t, map[string]string{"a.note": ""}, rule)
	if result := expectFindings(t, options); len(result.Counts) != 0 {
		t.Errorf("an opt-in kind was looked for: %v", result.Counts)
	}
	options.Select = []string{"test"}
	if result := expectFindings(t, options, "a.note:1 note-seen"); result.Counts["note"] != 1 {
		t.Errorf("counts %v", result.Counts)
	}
}

func TestNeighboursAreSeenButOnlyWhatConcernsIsReported(t *testing.T) {
	options := optionsIn(t, map[string]string{
		"skills/a/SKILL.md": testenv.Skill("x", "", "Text.\n"), "skills/b/SKILL.md": testenv.Skill("x", "", "TODO\n"),
		"skills/c/SKILL.md": testenv.Skill("y", "", "TODO\n"), "skills/d/SKILL.md": testenv.Skill("y", "", "Text.\n"),
	}, todoRule, twinRule)
	options.Concerns = []string{"skills/a/references/deleted.md", "README.md"}
	expectFindings(t, options, "skills/b/SKILL.md:2 twin")
	options.Concerns = []string{}
	expectFindings(t, options)
	options.Concerns, options.Paths = nil, []string{"skills/c/SKILL.md"}
	expectFindings(t, options, "skills/c/SKILL.md:5 no-todo", "skills/d/SKILL.md:2 twin")
}

func TestAFaultInASharedFileIsReportedOnce(t *testing.T) {
	expectFindings(t, optionsIn(t, map[string]string{
		"a/SKILL.md": testenv.Skill("a", "", ""), "a/b/SKILL.md": testenv.Skill("b", "", "TODO\n"), "c/SKILL.md": "-> ../a/b/SKILL.md",
	}, todoRule), "a/b/SKILL.md:5 no-todo")
}

func TestConfigAppliesByPath(t *testing.T) {
	body := testenv.Skill("a", "", "TODO\n")
	options := optionsIn(t, map[string]string{"a/SKILL.md": body, "b/SKILL.md": body, "c/SKILL.md": body, "d/SKILL.md": body}, todoRule)
	const text = "exclude: [b]\nrules: {no-todo: error}\noverrides:\n  - paths: [c]\n    rules: {test: off}\n"
	var err error
	options.Config, err = config.Parse(source.New(options.WorkDir+"/.skilllint.yml", []byte(text)), options.Rules)
	testenv.Must(t, err)
	options.Exclude = []string{"d/**"}
	if result := expectFindings(t, options, "a/SKILL.md:5 no-todo"); result.Findings[0].Severity != diag.Error {
		t.Errorf("severity %v", result.Findings[0].Severity)
	}
}

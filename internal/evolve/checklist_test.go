package evolve

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

func TestQuestions(t *testing.T) {
	const followed, absent, achieved = `Does the result follow this lesson: "A."?`, `Is the result free of this problem: "A."?`, `Does the result achieve this: "A."?`
	questions := map[string]string{
		"**Trap**: B.\n**Lesson**: A. B.":     followed,
		"**Pattern**: B.\n\n- **Trap:** A.":   absent,
		"**Pattern**: B.\n**Effect**: A.":     achieved,
		"**패턴**: B.\n**효과**: A.":              achieved,
		"**Evidence**: B.\n\nDo this:\n- A.":  followed,
		"-\u00a0A.\u00a0B.":                   followed,
		"**Lesson**:\n- **A.** B.":            followed,
		"**Lesson**: a\nb\n\nc":               `Does the result follow this lesson: "a b"?`,
		"Run `a. b`, e.g. v1.2 of **/x. More": "Does the result follow this lesson: \"Run `a. b`, e.g. v1.2 of **/x.\"?",
		"先备份。再迁移。":                            `Does the result follow this lesson: "先备份。"?`,
		"**참조**: B.":                          "",
	}
	for want, labels := range map[string]string{followed: "교훈 예방 Lesson Prevention", absent: "함정 문제 Trap Pitfall Gotcha Problem", achieved: "패턴 Pattern"} {
		for label := range strings.FieldsSeq(labels) {
			questions["**Fix**: B.\n**"+label+"**: A."], questions["B.\n## "+label+"\n\nA."] = want, want
		}
	}
	for text, want := range questions {
		for _, newline := range []string{"\n", "\r\n"} {
			notes, err := parseNotes(source.New("/1.md", []byte(strings.ReplaceAll("# Title\n`tags: db`\n\n"+text, "\n", newline))), Gotcha, true)
			testenv.Must(t, err)
			expect(t, text, want, notes[0].question())
		}
	}
}

func citations(list *Checklist) []string {
	return each(list.Items, func(item Item) string { return strings.Join(each(item.Sources, Source.name), ", ") })
}

func reasons(list *Checklist) []string {
	return each(list.Excluded, func(e Excluded) string { return e.name() + ": " + e.Reason })
}

func TestWhatIsLeftOut(t *testing.T) {
	exclusion, err := ParseExclusion("5=fixed, in CI")
	testenv.Must(t, err)
	list := newProject(t, noteFiles("gotchas",
		"tags: db; confidence: 0.5; fix-in: skill", "tags: db; confidence: 0.49", "tags: db; fix-in: check", "tags: db; fix-in: path", "tags: db",
	)).checklist(exclusion)
	expect(t, "kept", []string{"gotcha #1"}, citations(list))
	expect(t, "left out", []string{
		"gotcha #2: confidence 0.49", "gotcha #3: fix-in: check, so the skill needs no change",
		"gotcha #4: fix-in: path, so the skill needs no change", "gotcha #5: fixed, in CI",
	}, reasons(list))
	expect(t, "warnings", []string{"the checklist has only 1 question; aim for 3 to 6"}, list.Warnings)
	for _, text := range []string{"5", "5=", "x=y", "other:5=y"} {
		if _, err := ParseExclusion(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestItemsAreMergedAndOrdered(t *testing.T) {
	list := newProject(t, noteFiles("gotchas", "tags: sql", "tags: db", "tags: db | Same. One.", "tags: db; confidence: 0.9 | same. Two.", "tags: db")).checklist()
	expect(t, "order", []string{"gotcha #4, gotcha #3", "gotcha #2", "gotcha #5", "gotcha #1"}, citations(list))
	if len(list.Warnings) != 1 || !strings.Contains(list.Warnings[0], "4 (sql)") {
		t.Errorf("the weak match is not named: %q", list.Warnings)
	}
}

func TestRequiredItemsAreNeverCut(t *testing.T) {
	list := newProject(t, noteFiles("gotchas", slices.Repeat([]string{"tags: db"}, 7)...), noteFiles("learned", slices.Repeat([]string{"tags: db; required: true"}, 7)...)).checklist()
	for i, item := range list.Items {
		expect(t, "number, required", fmt.Sprint(i+1, i >= 6), fmt.Sprint(item.N, item.Required))
	}
	expect(t, "items", 13, len(list.Items))
	expect(t, "left out", []string{"gotcha #7: overflow: not among the top six"}, reasons(list))
}

func TestTheRunnerIsSoughtInOrder(t *testing.T) {
	const table, row = "| 이름 | 읽을 경로 |\n|---|---|\n", "| `autoresearch` | `~/listed.md` |\n"
	p := newProject(t, skillFiles("autoresearch: Runs."), map[string]string{
		"listed.md": "", "one.md": table + row, "two.md": table + row + row, "none.md": table,
		"other/skills/autoresearch/SKILL.md": testenv.Skill("auto-research", "", ""),
	})
	at := func(name string) string { return p.dir + "/" + name }
	for _, test := range []struct {
		search RunnerSearch
		want   string
	}{
		{RunnerSearch{Named: at("listed.md"), Project: p.dir}, "Runner: listed.md (from --runner)"},
		{RunnerSearch{Named: at("absent"), Project: p.dir}, "NOT RUN"},
		{RunnerSearch{Project: p.dir, Active: p.skills()}, "(in the project)"},
		{RunnerSearch{Project: at("other"), Active: p.skills(), Catalog: at("one.md")}, "(installed)"},
		{RunnerSearch{Project: at("other"), Catalog: at("one.md"), Home: p.dir}, "Runner: listed.md (from SKILLS-CATALOG.md)"},
		{RunnerSearch{Project: at("other"), Catalog: at("two.md"), Home: p.dir}, "NOT RUN (SKILLS-CATALOG.md has 2 rows"},
		{RunnerSearch{Project: at("other"), Catalog: at("none.md"), Home: p.dir}, "NOT RUN"},
	} {
		if got := p.store().HandOff("db", test.search).Text(); !strings.Contains(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

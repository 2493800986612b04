package evolve

import (
	"fmt"
	"slices"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestHowATagMatches(t *testing.T) {
	p := newProject(t, skillFiles("db: Has no part.", "café-menu: Plans the roll_back of SQL. 데이터베이스를 고친다.\ntriggers: [add a column, now]"),
		map[string]string{"synonyms.json": `{"rdbms": ["Postgres", "sql"]}`})
	synonyms, err := ReadSynonyms(p.dir + "/synonyms.json")
	testenv.Must(t, err)
	for tags, want := range map[string]string{
		"Cafe\u0301 Menu": "name 1", "sql, café_menu": "name 1", "Roll-Back": "description 0.5", "a column": "description 0.5",
		"데이터": "description 0.5", "postgres, sql": "description 0.5", "postgres": "synonym 0.3", "rdbms": "synonym 0.3",
		"plan": "", "back roll": "", "column now": "", "데": "", "menu": "",
	} {
		testenv.Write(t, p.dir, noteFiles("gotchas", "tags: "+tags))
		got := ""
		for _, c := range Map(p.memory(), p.skills(), synonyms).Scan(1).Candidates {
			got += fmt.Sprint(c.Notes[0].Match, " ", c.Score)
		}
		expect(t, tags, want, got)
	}
}

func TestCommonTagsMatchOnlyByName(t *testing.T) {
	for _, test := range []struct{ hits, skills, candidates int }{{3, 4, 4}, {4, 79, 1}, {4, 80, 5}} {
		var skills []string
		for i := range test.skills - 1 {
			skills = append(skills, fmt.Sprintf("s%d: %s", i, map[bool]string{true: "Uses a db.", false: "Other."}[i < test.hits]))
		}
		scan := newProject(t, skillFiles(skills...), noteFiles("gotchas", "tags: db")).scan(1)
		expect(t, fmt.Sprint(test), test.candidates, len(scan.Candidates))
		expect(t, "listed as ignored", test.candidates == 1, slices.Contains(scan.IgnoredTags, "db"))
	}
}

func TestStatusOfACandidate(t *testing.T) {
	for _, test := range []struct {
		tag              string
		gotchas, learned int
		want             []string
	}{
		{"db", 1, 1, nil}, {"sql", 2, 1, []string{"possible"}}, {"db", 4, 0, []string{"possible"}},
		{"db", 1, 4, []string{"recommended"}}, {"db", 0, 5, []string{"possible"}}, {"sql", 5, 0, []string{"possible"}},
	} {
		note := []string{"tags: " + test.tag}
		p := newProject(t, noteFiles("gotchas", slices.Repeat(note, test.gotchas)...), noteFiles("learned", slices.Repeat(note, test.learned)...))
		expect(t, fmt.Sprint(test), test.want, each(p.scan(3).Candidates, func(c Candidate) string { return c.Status }))
	}
}

func TestCandidatesSortByTotalThenWeightThenName(t *testing.T) {
	p := newProject(t, skillFiles("a: Weak.", "b: Other.", "c: Other."), noteFiles("gotchas", "tags: sql, c, b, weak", "tags: sql", "tags: vpn"))
	scan := p.scan(1)
	expect(t, "order", []string{"db", "b", "c", "a"}, each(scan.Candidates, func(c Candidate) string { return c.Skill }))
	expect(t, "unmapped", []string{"memory/gotchas/003.md"}, scan.Unmapped)
}

func TestAUsedNoteStillCountsForOtherSkills(t *testing.T) {
	const used = "tags: db, other; evolved-by: skill-evolve"
	scan := newProject(t, skillFiles("other: Other."), noteFiles("gotchas", used+"; evolved-result: .skill-evolve/db/evolve-log.md", used)).scan(1)
	expect(t, "totals", []string{"other 1"}, each(scan.Candidates, func(c Candidate) string { return fmt.Sprint(c.Skill, " ", c.Total) }))
}

package evolve

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

func TestBothLayoutsAreRead(t *testing.T) {
	const tagged = "`tags: db`\n\nText.\n"
	memory := newProject(t, map[string]string{
		"memory/gotchas/007-a.md": tagged, "memory/gotchas/deep/b.md": tagged, "memory/learned/2-c.md": tagged,
		"memory/gotchas.md":  "# All\n\n### Old SUPERSEDED\n" + tagged + "### New\n" + tagged + "```\n### Code\n```\n#### Lesson\nOne.\n",
		"memory/learned.md":  "## Replaced\n`superseded-by: #x`\n\n## Kept\n" + tagged,
		"memory/patterns.md": "### P\n" + tagged,

		"memory/gotchas/index.md": tagged, "memory/gotchas/archive/1.md": tagged, "memory/gotchas/observations.jsonl": tagged,
		"memory/other.md": tagged, "memory/gotchas/loop": "-> .",
	}).memory()
	expect(t, "notes", []string{"gotcha 7 :1", "gotcha 1 :1", "gotcha 2 New:7", "learned 2 :1", "learned 2 Kept:4", "learned 1 P:1"},
		each(memory.Notes, func(n *Note) string { return fmt.Sprintf("%s %d %s:%d", n.Kind, n.Number, n.Title, n.Line) }))
	expect(t, "skipped", 2, memory.Skipped)
	expect(t, "warnings", nil, memory.Warnings)
}

func TestFaultyNotesAreWarnings(t *testing.T) {
	memory := newProject(t, noteFiles("gotchas", "date: 2026-01-01", "tags: db; confidence: 7", "tags: db; fix-in: docs"),
		map[string]string{"memory/learned/1.md": "a\x00b\x00\x00", "memory/learned/2.md": "---\ntags: [\n---\n", "memory/learned/3.md": "-> absent"}).memory()
	wants := []string{"001.md:1: the note has no tags", `002.md:1: confidence "7"`, "003.md:1: fix-in", "1.md: skipped", "2.md: skipped: line 2", "3.md: skipped"}
	if !slices.EqualFunc(memory.Warnings, wants, strings.Contains) {
		t.Errorf("got %q, want %q", memory.Warnings, wants)
	}
	confidence, assumed := memory.Notes[1].confidence()
	expect(t, "confidence", "0.5 true", fmt.Sprint(confidence, assumed))
}

func TestRepeatsCountOnce(t *testing.T) {
	const day = "tags: db; date: 2026-01-01"
	for name, test := range map[string]struct {
		notes, want []string
	}{
		"equal content":  {[]string{"tags: db | Roll_back  IT", "tags: db; confidence: 0.7 | roll-back it"}, []string{"gotcha #2"}},
		"Jaccard 0.8":    {[]string{day + " | a b c d e", day + " | d c b a"}, []string{"gotcha #1"}},
		"Jaccard 0.75":   {[]string{day + " | a b c d", day + " | a b c"}, []string{"gotcha #1", "gotcha #2"}},
		"different days": {[]string{day + " | a b c d e", "tags: db; date: 2026-01-02 | a b c d"}, []string{"gotcha #1", "gotcha #2"}},
		"no dates":       {[]string{"tags: db | a b c d e", "tags: db | a b c d"}, []string{"gotcha #1", "gotcha #2"}},
	} {
		expect(t, name, test.want, each(newProject(t, noteFiles("gotchas", test.notes...)).scan(1).Candidates[0].Notes, Related.name))
	}
}

func TestTheIndexOfRareWordsMissesNoRepeat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var notes []*Note
	for range 150 {
		kept := slices.DeleteFunc(strings.Fields("a b c d e f g h i j k l m n"), func(string) bool { return random.IntN(3) == 0 })
		notes = append(notes, &Note{meta: map[string][]string{"date": {"today"}}, blocks: []block{{text: strings.Join(kept, " ")}}})
	}
	findRepeats(notes)
	for i, note := range notes {
		repeats := slices.ContainsFunc(notes[:i], func(earlier *Note) bool {
			both := strings.Fields(earlier.content() + " " + note.content())
			union := len(slices.Compact(slices.Sorted(slices.Values(both))))
			return earlier.original == earlier && float64(len(both)-union)/float64(union) >= 0.8
		})
		expect(t, note.content(), repeats, note.original != note)
	}
}

func TestThePublicNotes(t *testing.T) {
	p := project{t, testenv.Unpacked(t, "gates-and-notes.tar.gz") + "/Dannykkh+skill-olympus"}
	scan := p.scan(3)
	expect(t, "gotchas, learned, skipped", "19 24 2", fmt.Sprint(scan.Notes.Gotchas, scan.Notes.Learned, scan.Notes.Skipped))
	expect(t, "warnings", nil, scan.Warnings)
	recommended := slices.DeleteFunc(scan.Candidates, func(c Candidate) bool { return c.Status != "recommended" })
	expect(t, "recommended", []string{"gemini", "codex"}, each(recommended, func(c Candidate) string { return c.Skill }))
}

// FuzzNotes checks that a note which is marked reads as marked, asks what it
// asked before, and is not marked twice.
func FuzzNotes(f *testing.F) {
	for _, name := range []string{"gotchas/001-down-step.md", "gotchas/002-lock.md", "patterns.md"} {
		f.Add(testenv.Read(f, testenv.Module("fixtures", "improve", "project", "memory", name)), name != "patterns.md")
	}
	for _, text := range []string{
		"`tags: a`", "# A\r`tags: a`\rText.\r", "> 1. `tags: a`\nText.", "Text\n`tags: a`\nmore.", "**Lesson**: A\n- `tags: a`\nB", "\ufeff`tags: a`\xff",
		"`tags: a`\n===\nText.", "`tags: a`\n`evolved-by: ,`", "---\n{tags: a}\n---", "---\ntags: a\nEvolved_Result: b\n---\n`evolved-result: c`",
		"---\ntags: a\nevolved-result: [b]\n---", "---\ntags: a\n---\n`evolved-by: ,`",
	} {
		f.Add(text, true)
		f.Add("### A\n"+text, false)
	}
	f.Fuzz(func(t *testing.T, text string, wholeFile bool) {
		const name, log = "/notes.md", "out/db/evolve-log.md"
		notes, _ := parseNotes(source.New(name, []byte(text)), Gotcha, wholeFile)
		findRepeats(notes)
		for _, note := range notes[:min(len(notes), 3)] {
			from := []Source{{Number: note.Number, Title: note.Title, WholeFile: wholeFile}}
			once, _, err := marked(name, []byte(text), from, log)
			if err != nil || len(note.list("tags")) == 0 {
				continue
			}
			after, _ := findNotes(source.New(name, once), from)
			twice, _, _ := marked(name, once, from, log)
			if len(after) != 1 || !after[0].wasUsedOn("db", false) || after[0].question() != note.question() || string(twice) != string(once) {
				t.Errorf("marked once: %q\ntwice: %q", once, twice)
			}
		}
	})
}

package evolve

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/testenv"
)

func readResults(t *testing.T, text string) (*Results, error) {
	t.Helper()
	return ReadResults(testenv.Tree(t, map[string]string{"r.json": text}) + "/r.json")
}

func TestVerdictIsTheFirstRuleThatHolds(t *testing.T) {
	const (
		fresh, cheaper = `"held_out":true`, `"held_out":true,"cost":{"original":9,"candidate":8}`
		gain, loss     = `{"original":"FAIL","candidate":"PASS"}`, `{"original":"PASS","candidate":"UNCERTAIN"}`
		same, unmet    = `{"original":"PASS","candidate":"pass"}`, `{"required":true,"original":"FAIL","candidate":"NOT RUN"}`
	)
	for _, test := range []struct {
		fields, items string
		want          Status
	}{
		{cheaper, "", NotRun},
		{`"budget_exhausted":true`, `{"original":"NOT RUN","candidate":"NOT_RUN"}`, NotRun},
		{fresh + `,"budget_exhausted":true`, gain, Deferred},
		{`"held_out":false`, unmet, Deferred},
		{fresh, gain + "," + gain + "," + unmet, Rejected},
		{fresh + `,"cost":{"original":1,"candidate":9}`, gain, Accepted},
		{cheaper, gain + "," + loss, Accepted},
		{cheaper, loss, Rejected},
		{fresh + `,"cost":{"original":9,"candidate":9}`, same, Rejected},
		{fresh + `,"cost":{"original":9}`, same, Rejected},
	} {
		results, err := readResults(t, `{`+test.fields+`,"items":[`+test.items+`]}`)
		testenv.Must(t, err)
		got, _ := results.verdict()
		expect(t, fmt.Sprint(test), test.want, got)
	}
	for items, want := range map[string]string{`{"original":"YES"}`: `"YES"`, gain + `,{"n":1}`: "twice"} {
		if _, err := readResults(t, `{"items":[`+items+`]}`); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", items, err, want)
		}
	}
}

func (p project) store() Store { return Store{Dir: p.dir + "/out", WorkDir: p.dir, Project: p.dir} }

// accepted saves a checklist, and returns an accepted trial that is not yet written.
func (p project) accepted() *Record {
	testenv.Must(p.t, p.store().Save(p.checklist(), false))
	testenv.Write(p.t, p.dir, map[string]string{"revised.md": "Better."})
	record, err := p.store().Prepare(Trial{Skill: p.skills()[0], Candidate: p.dir + "/revised.md", Status: Accepted, Reason: "better"})
	testenv.Must(p.t, err)
	return record
}

func TestMarksTakeTheNotesOwnStyle(t *testing.T) {
	const by, result = "evolved-by: skill-evolve", "evolved-result: out/db/evolve-log.md"
	// @ is where the marks go.
	for name, test := range map[string]struct{ text, marks string }{
		"gotchas/1.md":             {"# A\n`tags: db`\n`date: 1`\n@\nText.\n", "`" + by + "`\n`" + result + "`\n"},
		"gotchas/2.md":             {"\ufeff# A\r\n- `tags: db`  \r\n@\r\nText.", "- `" + by + "`  \r\n- `" + result + "`  \r\n"},
		"learned/1.md":             {"---\ntags: [db] # why\n@---\nText.\n", by + "\n" + result + "\n"},
		"learned/deep/patterns.md": {"# A\n`tags: db`\n@\nText.\n", "`" + by + "`\n`" + result + "`\n"},
		"gotchas.md":               {"### A\n`tags: db`\n@\nOne.\n### A\n`tags: vpn`\n\nTwo.\n### A\n`tags: db`\n@\nThree.\n", "`" + by + "`\n`" + result + "`\n"},
	} {
		p := newProject(t, map[string]string{"memory/" + name: strings.ReplaceAll(test.text, "@", "")})
		record := p.accepted()
		for range 2 {
			testenv.Must(t, p.store().Write(record))
			expect(t, name, strings.ReplaceAll(test.text, "@", test.marks), testenv.Read(t, p.dir, "memory", name))
		}
		expect(t, "candidates afterwards", 0, len(p.scan(1).Candidates))
		expect(t, "applied", false, record.Applied)
	}
}

func TestANoteThatIsGoneIsAWarning(t *testing.T) {
	p := newProject(t, noteFiles("gotchas", "tags: db", "tags: db"))
	record := p.accepted()
	testenv.Must(t, os.Remove(p.dir+"/memory/gotchas/001.md"))
	testenv.Must(t, p.store().Write(record))
	expect(t, "warnings", []string{"memory/gotchas/001.md:1: gotcha #1 is not marked: the note is no longer there"}, record.Warnings)
	expect(t, "candidates afterwards", 0, len(p.scan(1).Candidates))
}

func TestRecordsAtOnceLoseNothing(t *testing.T) {
	const runs = 6
	var sections strings.Builder
	for i := range runs {
		fmt.Fprintf(&sections, "### %d\n`tags: db`\n\nNote %[1]d.\n\n", i)
	}
	p := newProject(t, map[string]string{"memory/gotchas.md": sections.String()})
	all := p.accepted()
	var group sync.WaitGroup
	for i := range runs {
		record := *all
		record.Notes = all.Notes[i : i+1]
		group.Go(func() {
			if err := p.store().Write(&record); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	expect(t, "entries", runs, strings.Count(testenv.Read(t, p.dir, "out/db/evolve-log.md"), "- Status: accepted\n"))
	expect(t, "marks", runs, strings.Count(testenv.Read(t, p.dir, "memory/gotchas.md"), resultKey))
}

var errDiskFull = errors.New("the disk is full")

func (p project) storeFailingAt(failing safefile.Step, name string) Store {
	store := p.store()
	store.Writer.Fail = func(step safefile.Step, file string) error {
		if step == failing && path.Base(file) == name {
			return errDiskFull
		}
		return nil
	}
	return store
}

func TestAnInterruptedRecordLeavesEachFileWhole(t *testing.T) {
	for step := safefile.Create; step <= safefile.Rename; step++ {
		p := newProject(t, noteFiles("gotchas", "tags: db"), map[string]string{"out/db/evolve-log.md": "Earlier.\n"})
		record, note := p.accepted(), testenv.Read(t, p.dir, "memory/gotchas/001.md")
		expect(t, "the log fails", true, errors.Is(p.storeFailingAt(step, "evolve-log.md").Write(record), errDiskFull))
		expect(t, "log", "Earlier.\n", testenv.Read(t, p.dir, "out/db/evolve-log.md"))
		expect(t, "the mark fails", true, errors.Is(p.storeFailingAt(step, "001.md").Write(record), errDiskFull))
		expect(t, "note", note, testenv.Read(t, p.dir, "memory/gotchas/001.md"))
	}
}

func TestAnInterruptedSaveCanBeRunAgain(t *testing.T) {
	for _, name := range []string{"checklist.md", "checklist.json"} {
		p := newProject(t, noteFiles("gotchas", "tags: db"))
		testenv.Must(t, p.store().Save(p.checklist(), false))
		testenv.Write(t, p.dir, noteFiles("learned", "tags: db"))
		list := p.checklist()
		if err := p.storeFailingAt(safefile.Rename, name).Save(list, false); !errors.Is(err, errDiskFull) || list.Saved {
			t.Errorf("%s: %v, saved: %v", name, err, list.Saved)
		}
		testenv.Must(t, p.store().Save(list, false))
	}
}

func TestNothingIsWrittenThroughALinkInTheStore(t *testing.T) {
	p := newProject(t, noteFiles("gotchas", "tags: db"), map[string]string{"out/db": "-> ../skills/db"})
	for _, err := range []error{p.store().Save(p.checklist(), true), p.store().Write(&Record{Skill: "db"})} {
		if err == nil || !strings.Contains(err.Error(), "is a link") {
			t.Errorf("got %v", err)
		}
	}
}

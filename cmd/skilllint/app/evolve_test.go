package app

import (
	"os"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/evolve"
	"github.com/skilllint/skilllint/internal/testenv"
)

const savedChecklist = ".skill-evolve/db-migrate/checklist.md"

func expectNoStore(t *testing.T, dir string) {
	t.Helper()
	if _, err := os.Stat(dir + "/.skill-evolve"); err == nil {
		t.Fatal(".skill-evolve was written")
	}
}

func TestEvolveScan(t *testing.T) {
	dir := improveProject(t)
	runIn(t, dir, "evolve").matchesImproveFixture(t, "scan.txt")
	runIn(t, dir, "evolve", "--json").matchesImproveFixture(t, "scan.json")
	runIn(t, dir, "evolve", "--min", "6", "--save", "--dry-run").expect(t, 0, "No skill has 6")
	expectNoStore(t, dir)
	runIn(t, dir, "evolve", "--save").expect(t, 0)
	if report := testenv.Read(t, dir, ".skill-evolve/scan-report.md"); !strings.Contains(report, "| db-migrate | 3 | 2 | 5 | recommended |") {
		t.Error(report)
	}
	runIn(t, testenv.Tree(t, nil), "evolve").expect(t, 0, "No notes found")
}

func TestEvolveExitStatus(t *testing.T) {
	dir := improveProject(t)
	runIn(t, dir, "evolve", "db-migrate", "--min", "6", "--yes").expect(t, 1, "fewer than the 6")
	runIn(t, dir, "evolve", "db-migrate", "--exclude", "1=a", "--exclude", "2=b, c", "--exclude", "learned:1=d", "--exclude", "learned:3=e", "--yes").
		expect(t, 1, "gotcha #2: b, c", "usable question")
	runIn(t, dir, "evolve", "db-migrat").expect(t, 2, `did you mean "db-migrate"`)
	runIn(t, dir, "evolve", "../db-migrate").expect(t, 2, "path separator")
	runIn(t, dir, "evolve", "db-migrate", "--exclude", "9=x").expect(t, 2, "no note #9")
	runIn(t, dir, "evolve", "--min", "0").expect(t, 2, "at least 1")
	runIn(t, dir, "evolve", "--memory", "absent").expect(t, 2, "--memory absent")
	runIn(t, dir, "evolve", "--skills", "absent").expect(t, 2, "absent")
	testenv.Write(t, dir, map[string]string{"skills/db-migrate/SKILL.md": testenv.Skill("db-migrate", "", "")})
	runIn(t, dir, "evolve", "db-migrate").expect(t, 2, "ambiguous")
	expectNoStore(t, dir)
}

func TestEvolveSavesAChecklistOnlyWithConsent(t *testing.T) {
	dir := improveProject(t)
	runIn(t, dir, "evolve", "db-migrate").expect(t, 0, "not saved").matchesImproveFixture(t, "checklist.md")
	runIn(t, dir, "evolve", "db-migrate", "--yes", "--dry-run", "--json").expect(t, 0, `"saved": false`)
	expectNoStore(t, dir)
	runIn(t, dir, "evolve", "db-migrate", "--yes").expect(t, 0, "db-migrate --checklist "+savedChecklist, "NOT RUN")
	testenv.Golden(t, testenv.Module("fixtures", "improve", "checklist.md"), testenv.Read(t, dir, savedChecklist))
	if list := decodeOutput[evolve.Checklist](t, runIn(t, dir, "evolve", "db-migrate", "--yes", "--json", "--exclude", "1=fixed")); !list.Saved {
		t.Error("an unedited checklist was not replaced")
	}
	testenv.Write(t, dir, map[string]string{savedChecklist: "mine\n"})
	runIn(t, dir, "evolve", "db-migrate", "--yes").expect(t, 2, "--force")
	if testenv.Read(t, dir, savedChecklist) != "mine\n" {
		t.Error("an edited checklist was overwritten")
	}
	runIn(t, dir, "evolve", "db-migrate", "--yes", "--force").expect(t, 0, "saved")
}

func TestEvolveRecord(t *testing.T) {
	dir := improveProject(t)
	record := func(args ...string) ran {
		return runIn(t, dir, append([]string{"evolve", "record", "db-migrate", "--reason", "adds the down step"}, args...)...)
	}
	runIn(t, dir, "evolve", "record", "db-migrate", "--status", "rejected").expect(t, 2, "--reason")
	record().expect(t, 2, "--status")
	record("--status", "good").expect(t, 2, "not-run")
	record("--status", "accepted", "--yes").expect(t, 1, "needs a saved checklist")
	record("--status", "deferred").expect(t, 2, "--yes")
	record("--status", "deferred", "--yes", "--dry-run").expect(t, 0, "Status: deferred")
	expectNoStore(t, dir)

	// The twin counts as the same skill until one of them is revised.
	testenv.Write(t, dir, map[string]string{".agents/skills/db-migrate/SKILL.md": testenv.Read(t, dir, migrateSkill)})
	list := decodeOutput[evolve.Checklist](t, runIn(t, dir, "evolve", "db-migrate", "--yes", "--json"))
	record("--status", "accepted", "--yes").expect(t, 1, "same as the original")
	testenv.Write(t, dir, map[string]string{list.Path: testenv.Read(t, dir, list.Path) + "Run the down step.\n"})
	record("--status", "rejected", "--results", "results.json", "--yes").expect(t, 1, "the results give accepted")
	record("--status", "rejected", "--yes").expect(t, 0)
	runIn(t, dir, "evolve", "--json").expect(t, 0, `"total": 5`)
	record("--results", "results.json", "--yes").expect(t, 0, "recorded accepted")
	log := testenv.Read(t, dir, ".skill-evolve/db-migrate/evolve-log.md")
	testenv.Golden(t, testenv.Module("fixtures", "improve", "evolve-log.md"), log)
	runIn(t, dir, "evolve", "--json", "--min", "1").expect(t, 0, `"total": 1`)
}

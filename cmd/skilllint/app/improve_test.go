package app

import (
	"os"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

const (
	migrateSkill   = ".claude/skills/db-migrate/SKILL.md"
	fixtureSession = "5e551011-0000-4000-8000-000000000001"
)

// improveProject copies the fixture, and stops the clock and the current session.
func improveProject(t *testing.T) string {
	t.Helper()
	dir := testenv.Tree(t, nil)
	testenv.Must(t, os.CopyFS(dir, os.DirFS(testenv.Module("fixtures", "improve", "project"))))
	t.Setenv("SOURCE_DATE_EPOCH", "1788249600")
	for _, name := range []string{"CLAUDE_CODE_SESSION_ID", "CLAUDE_SESSION_ID", "CLAUDE_CONFIG_DIR"} {
		t.Setenv(name, "")
	}
	return dir
}

func (r ran) matchesImproveFixture(t *testing.T, name string) {
	t.Helper()
	testenv.Golden(t, testenv.Module("fixtures", "improve", name), r.expect(t, 0).stdout)
}

func replaceInSkill(t *testing.T, dir, from, to string) {
	t.Helper()
	testenv.Write(t, dir, map[string]string{migrateSkill: strings.Replace(testenv.Read(t, dir, migrateSkill), from, to, 1)})
}

func TestFromATranscriptToAnAppliedChange(t *testing.T) {
	dir := improveProject(t)
	testenv.Write(t, dir, map[string]string{"old.md": testenv.Read(t, dir, migrateSkill)})
	review := runIn(t, dir, "session-review", "--jsonl", "session.jsonl", "--json").expect(t, 0).stdout
	runWithInput(t, dir, review, "enrich", "--apply", "-", "--yes").expect(t, 2, "names no skill")
	runWithInput(t, dir, review, "enrich", "db-migrate", "--apply", "-", "--yes").expect(t, 0, "applied 1 of 1")
	runIn(t, dir, "diff", "old.md", migrateSkill).expect(t, 1, "trigger block: file_path_globs")
	runIn(t, dir, "session-review", "--jsonl", "session.jsonl", "--json").expect(t, 0, `"proposals": []`)
}

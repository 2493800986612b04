package app

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/scan"
	"github.com/skilllint/skilllint/internal/testenv"
)

func scanFixture(t *testing.T, args ...string) ran {
	t.Helper()
	t.Setenv("SOURCE_DATE_EPOCH", "1800000000")
	return runIn(t, testenv.Module("fixtures", "scan", "project"), append([]string{"scan", "--project", ".", "--home", "../home"}, args...)...)
}

func scanCodes(t *testing.T, r ran) map[string]string {
	t.Helper()
	codes := map[string]string{}
	for _, row := range decodeOutput[[]scan.Row](t, r) {
		codes[row.Skill] = row.SourceKind
		for _, issue := range row.Issues {
			codes[row.Skill] += " " + issue.Code
		}
	}
	return codes
}

func TestScanShowsEveryCode(t *testing.T) {
	text := scanFixture(t).expect(t, 1, "last_updated is")
	testenv.Golden(t, testenv.Module("fixtures", "scan", "expected.txt"), text.stdout)
	testenv.Golden(t, testenv.Module("fixtures", "scan", "expected.json"), scanFixture(t, "--json").expect(t, 1).stdout)
}

func TestScanOfItsOwnIndexAgrees(t *testing.T) {
	index := scanFixture(t, "--print-index").expect(t, 0).stdout
	dir := testenv.Tree(t, map[string]string{"bare.json": index, "wrapped.json": `{"skills": ` + index + "}"})
	want := scanCodes(t, scanFixture(t, "--json"))
	want["unclosed"] = "trigger_block H0" // an index does not record broken text
	for _, name := range []string{"/bare.json", "/wrapped.json"} {
		if diff := cmp.Diff(want, scanCodes(t, scanFixture(t, "--json", "--index", dir+name))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestScanOfBadInput(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		".claude/skills/a/SKILL.md": testenv.Skill("a", "", "Text.\n"), "gates.json": "{\n\"gates\": [,]}",
		"type.json": `[{"skill": "a", "file_path_globs": "*.ts"}]`, "nameless.json": "[\n{}]", "shape.json": "{}",
		"odd.json": `[{"skill": "\u001b[2J", "description": "x", "file_path_globs": ["a-->b"]}]`,
	})
	runIn(t, dir, "scan").expect(t, 0, "frontmatter-only", "0 critical, 0 high, 0 medium, 0 info")
	runIn(t, dir, "scan", "--hard-gates", "gates.json").expect(t, 2, "gates.json:2:11")
	runIn(t, dir, "scan", "--hard-gates", "none.json").expect(t, 2, "none.json")
	runIn(t, dir, "scan", "--index", "type.json").expect(t, 2, "type.json:1:36", "must be a list")
	runIn(t, dir, "scan", "--index", "nameless.json").expect(t, 2, "nameless.json:2:1")
	runIn(t, dir, "scan", "--index", "shape.json").expect(t, 2, "list of records")
	if r := runIn(t, dir, "scan", "--index", "odd.json").expect(t, 0, "normal"); strings.Contains(r.stdout, "\x1b") {
		t.Error("an escape got through")
	}
	testenv.Write(t, dir, map[string]string{".claude/skills/b/SKILL.md": "-> nowhere"})
	runIn(t, dir, "scan").expect(t, 1, "b/SKILL.md", "1 skill")
	testenv.Must(t, os.RemoveAll(dir+"/.claude"))
	runIn(t, dir, "scan", "--json").expect(t, 0, "no skills found", "[]")
}

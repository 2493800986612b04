package app

import (
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestEnrichProposes(t *testing.T) {
	dir := improveProject(t)
	for _, name := range []string{"db-migrate", ".claude/skills/db-migrate", migrateSkill} {
		runIn(t, dir, "enrich", name).expect(t, 0, "source type local").matchesImproveFixture(t, "proposals.json")
	}
	runIn(t, dir, "enrich", "db-migrate", "--format", "text").expect(t, 0, "2 proposals", "SKILL.md:3 names schema.prisma")
	testenv.Write(t, dir, map[string]string{
		"a/twin/SKILL.md": testenv.Skill("twin", "", ""), "b/twin/SKILL.md": testenv.Skill("twin", "", "Other."), "c/SKILL.md": "---\nname: [\n---\n",
	})
	if r := runIn(t, dir, "enrich", "a/twin").expect(t, 0); r.stdout != "[]\n" {
		t.Errorf("got %q, want an empty list", r.stdout)
	}
	runIn(t, dir, "enrich", "./c").expect(t, 0, "[]", "cannot be parsed")
	runIn(t, dir, "enrich", "twin").expect(t, 2, "ambiguous", "a/twin", "b/twin")
	runIn(t, dir, "enrich", "absent").expect(t, 2, "absent")
	runIn(t, dir, "enrich").expect(t, 2, "takes one skill")
}

func TestEnrichAppliesOnlyWithConsent(t *testing.T) {
	dir := improveProject(t)
	original, file := testenv.Read(t, dir, migrateSkill), testenv.Module("fixtures", "improve", "proposals.json")
	runIn(t, dir, "enrich", "--apply", file).expect(t, 2, "+file_path_globs", "--yes")
	runIn(t, dir, "enrich", "--apply", file, "--yes", "--dry-run").expect(t, 0, "planned: add_glob")
	if testenv.Read(t, dir, migrateSkill) != original {
		t.Fatal("the skill changed without consent")
	}
	result := decodeOutput[struct{ Applied, Refused int }](t, runIn(t, dir, "enrich", "--apply", file, "--yes", "--json", "--who", "ada").expect(t, 0))
	if result.Applied != 2 || result.Refused != 0 {
		t.Errorf("got %+v", result)
	}
	testenv.Golden(t, testenv.Module("fixtures", "improve", "enriched.md"), testenv.Read(t, dir, migrateSkill))
	runIn(t, dir, "enrich", "--apply", file, "--yes").expect(t, 1, "stale")
	runIn(t, dir, "enrich", "db-migrate").expect(t, 0, "[]")
}

func TestEnrichRefusesBadProposalFiles(t *testing.T) {
	dir := improveProject(t)
	runIn(t, dir, "enrich", "--apply", "absent.json").expect(t, 2, "absent.json")
	runWithInput(t, dir, "[{", "enrich", "--apply", "-").expect(t, 2, "standard input:1:")
	runWithInput(t, dir, `{"skill": "other", "proposal_type": "add_glob", "value": "*.x"}`, "enrich", "db-migrate", "--apply", "-").expect(t, 2, `is for "other"`)
	runWithInput(t, dir, "[]", "enrich", "--apply", "-").expect(t, 0, "applied 0 of 0")
}

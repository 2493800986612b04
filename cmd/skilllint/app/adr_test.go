package app

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/adr/adrreview"
	"github.com/skilllint/skilllint/internal/testenv"
)

// adrProject copies a fixture out of our own repository, and adds files.
func adrProject(t *testing.T, fixture string, files map[string]string) string {
	t.Helper()
	dir := testenv.Tree(t, nil)
	testenv.Must(t, os.CopyFS(dir, os.DirFS(testenv.Module("fixtures", fixture))))
	testenv.Write(t, dir, files)
	t.Setenv("SOURCE_DATE_EPOCH", "1790000000")
	return dir
}

func reviewOf(t *testing.T, dir string, args ...string) adrreview.Review {
	t.Helper()
	reviews := decodeOutput[[]adrreview.Review](t, runIn(t, dir, append([]string{"adr", "review", "--json"}, args...)...))
	if len(reviews) != 1 {
		t.Fatalf("%d reviews, want 1", len(reviews))
	}
	return reviews[0]
}

func expectIssues(t *testing.T, review adrreview.Review, conclusion string, want ...string) {
	t.Helper()
	var got []string
	for _, issue := range review.Issues {
		got = append(got, issue.ID+" "+issue.Rule+" "+issue.Category)
	}
	if diff := cmp.Diff(want, got); diff != "" || review.Conclusion != conclusion {
		t.Errorf("concludes %s, want %s; issues (-want +got):\n%s", review.Conclusion, conclusion, diff)
	}
}

func TestADRReviewReports(t *testing.T) {
	dir := adrProject(t, "adr/project", nil)
	text := runIn(t, dir, "adr", "review").expect(t, 1, "2 records: 1 approvable on mechanical checks, 1 to revise")
	testenv.Golden(t, testenv.Module("fixtures", "adr", "expected.txt"), text.stdout)
	testenv.Golden(t, testenv.Module("fixtures", "adr", "expected.json"), runIn(t, dir, "adr", "review", "12", "--json").expect(t, 1).stdout)
	runIn(t, dir, "adr", "review", "--format", "sarif").expect(t, 1, `"ruleId": "adr-stale-citation"`)
	if _, err := os.Stat(dir + "/docs/adr/reviews"); err == nil {
		t.Error("a review without --save wrote a log")
	}
}

func TestADRReviewPassesOrdinaryRecords(t *testing.T) {
	dir := adrProject(t, "adr/ordinary", nil)
	runIn(t, dir, "adr", "review").expect(t, 0, "2 records: 2 approvable")
	for _, folder := range []string{"doc/adr", "docs/decisions"} {
		expectIssues(t, reviewOf(t, dir, folder), "approvable")
	}
}

func TestADRReviewFindsRecords(t *testing.T) {
	dir := adrProject(t, "adr/project", map[string]string{
		"docs/adr/105-a-one.md": "# One\n", "docs/adr/105-b-two.md": "# Two\n", "notes/plan.md": "# Plan\n", "docs/adr/300-gone.md": "-> nowhere.md",
		"docs/adr/301-noise.md": strings.Repeat("[ ", 2000) + "[a](b)",
	})
	for _, name := range []string{"7", "007", "ADR-007", "docs/adr/completed", "docs/adr/completed/007-session-cache.md"} {
		runIn(t, dir, "adr", "review", name).expect(t, 0, "ADR-007: 세션을", "2 of 2 verified")
	}
	runIn(t, dir+"/jobs", "adr", "review", "--root", "..", "7").expect(t, 0, "2 of 2 verified")
	runIn(t, testenv.Tree(t, nil), "adr", "review", dir+"/docs/adr/completed").expect(t, 0, "2 of 2 verified")
	runIn(t, dir, "adr", "review", "7", "--root", "jobs").expect(t, 0, "0 of 2 verified")
	runIn(t, dir, "adr", "review", "notes/plan.md", "--json").expect(t, 1, `"adr": null`)
	runIn(t, dir, "adr", "review", "105").expect(t, 2, "105-a-one.md and docs/adr/105-b-two.md")
	runIn(t, dir, "adr", "review", "99").expect(t, 2, "no record in docs/adr has the number 99")
	runIn(t, dir, "adr", "review", "lost.md").expect(t, 2, "lost.md: no such file")
	runIn(t, dir, "adr", "review", "jobs").expect(t, 2, "no decision record in jobs")
	runIn(t, dir, "adr", "review", "--profile", "strict").expect(t, 2, "unknown profile")
	runIn(t, dir, "adr", "review").expect(t, 2, "300-gone.md: cannot read", "301-noise.md: the text has", "ADR-012")
	runIn(t, testenv.Tree(t, nil), "adr", "review").expect(t, 2, "no folder of decision records")
}

func TestADRConclusions(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		"docs/adr/001-bare.md": "# Bare\n\n## Context\n\nUnder 2 s.\n",
		"docs/adr/002-thin.md": "# Thin\n\n## Context\n\nUnder 2 s.\n\n## Options\n\n- Wait: technical L, performance L, maintenance L, migration L\n\n## Decision\n\nWait, because we can.\n",
	})
	const broken = " adr-structure-violation"
	expectIssues(t, reviewOf(t, dir, "1"), "revise", "h1 adr-decision"+broken, "m2 adr-consequences"+broken)
	expectIssues(t, reviewOf(t, dir, "1", "--profile", "risk-first"), "redesign", "h1 adr-alternatives"+broken, "h2 adr-decision"+broken,
		"m3 adr-axes risk-4axis-incomplete", "m4 adr-gates"+broken, "m5 adr-risks"+broken, "m6 adr-threshold"+broken)
	testenv.Write(t, dir, map[string]string{".skilllint.yml": "rules: {adr: {profile: risk-first}, adr-gates: off, adr-risks: off, adr-threshold: info}\n"})
	expectIssues(t, reviewOf(t, dir, "2"), "approvable", "l1 adr-alternatives alternative-strawman", "l2 adr-decision alternative-strawman", "l3 adr-threshold"+broken)
	expectIssues(t, reviewOf(t, dir, "2", "--profile", "basic"), "revise", "m1 adr-consequences"+broken)
}

func TestADRRulesObeyConfigAndSuppression(t *testing.T) {
	dir := adrProject(t, "adr/project", map[string]string{"skills/demo/SKILL.md": testenv.Skill("demo", "", "Add the tax.\n")})
	runIn(t, dir).expect(t, 0, "Checked 1 skill:")
	testenv.Write(t, dir, map[string]string{".skilllint.yml": "rules: {adr: on}\n"})
	runIn(t, dir).expect(t, 1, "2 decision records", "[adr-stale-citation]")
	testenv.Write(t, dir, map[string]string{".skilllint.yml": "rules: {adr: off}\nexclude: [docs/adr/completed]\n"})
	if review := reviewOf(t, dir); review.Conclusion != "revise" {
		t.Errorf("with the family off for linting, the review concludes %s", review.Conclusion)
	}
	const file = "docs/adr/012-queue.md"
	testenv.Write(t, dir, map[string]string{file: testenv.Read(t, dir, file) + "\n<!-- skilllint-disable-file adr-axes, adr-stale-citation, adr-risk-ungated -- agreed -->\n"})
	expectIssues(t, reviewOf(t, dir), "approvable", "l1 adr-risk-unevidenced evidence-missing")
}

func TestADRReviewSaves(t *testing.T) {
	dir := adrProject(t, "adr/project", nil)
	const record, log = "docs/adr/012-queue.md", "docs/adr/reviews/012.md"
	runIn(t, dir, "adr", "review", "12", "--save", "--dry-run").expect(t, 1, "would save "+log+" (round 1)")
	runIn(t, dir+"/jobs", "adr", "review", "../"+record, "--save").expect(t, 1, "saved ../"+log+" (round 1)")
	mend := strings.NewReplacer("export.py:90", "export.py:3", "maintenance (L)", "maintenance (L) / migration (L)")
	testenv.Write(t, dir, map[string]string{record: mend.Replace(testenv.Read(t, dir, record))})
	runIn(t, dir, "adr", "review", "12", "--save").expect(t, 0, "(round 2)")
	testenv.Golden(t, testenv.Module("fixtures", "adr", "expected-log.md"), testenv.Read(t, dir, log))
	runIn(t, dir, "adr", "validate").expect(t, 0, "PASS "+log)
}

func TestADRFailedSaveChangesNothingElse(t *testing.T) {
	dir := adrProject(t, "adr/project", map[string]string{"docs/adr/reviews": "a file is in the way"})
	if saving := runIn(t, dir, "adr", "review", "7", "--save").expect(t, 0, "was not saved"); saving.stdout != runIn(t, dir, "adr", "review", "7").stdout {
		t.Error("the report differs")
	}
}

func TestADRRecordResolveValidate(t *testing.T) {
	dir := adrProject(t, "formats/adr-log-1", nil)
	const log, approval = "docs/adr/reviews/012.md", `{"adr": "012", "issues": [], "conclusion": "승인 가능", "mood": "fine"}`
	before := testenv.Read(t, dir, log)
	runIn(t, dir, "adr", "validate").expect(t, 0, "PASS "+log)
	runWithInput(t, dir, approval, "adr", "record").expect(t, 2, "h1 of round 2")
	runWithInput(t, dir, `{"adr": -1, "issues": [{}]}`, "adr", "record").expect(t, 2, `standard input:1:9: "adr"`, `has no "severity"`)
	runWithInput(t, dir, "", "adr", "record").expect(t, 2, "standard input:1:1")
	runWithInput(t, dir, `{"adr": 12, "issues": []}`, "adr", "record", "--dry-run").expect(t, 0, "would save", "+  - round: 4")
	runIn(t, dir, "adr", "resolve", "12", "2", "h9", "--outcome", "fixed").expect(t, 2, "it has h1 and l2")
	runIn(t, dir, "adr", "resolve", "12", "1", "h1", "--outcome", "fixed").expect(t, 2, "no round 1")
	runIn(t, dir, "adr", "resolve", "13", "1", "h1", "--outcome", "fixed").expect(t, 2, "013.md: no such file")
	runIn(t, dir, "adr", "resolve", "12", "2", "h1", "--outcome", "done").expect(t, 2, "--outcome must be")
	if testenv.Read(t, dir, log) != before {
		t.Fatal("a refused command changed the log")
	}
	runIn(t, dir, "adr", "resolve", "12", "2", "h1", "--outcome", "fixed", "--addressed-in", "ADR-013").expect(t, 0, "h1 of round 2 is fixed")
	runWithInput(t, dir, approval, "adr", "record", "--json").expect(t, 0, `"round": 4`, "not stored: mood")
	runIn(t, dir, "adr", "resolve", "12", "2", "h1", "--outcome", "pending").expect(t, 2, "cannot be pending again")
	want := strings.NewReplacer(
		"outcome: pending}", "outcome: fixed, addressed_in: ADR-013}",
		"issues: []\n", "issues: []\n  - round: 4\n    ts: \"2026-09-21T14:13:20.000Z\"\n    reviewer: human\n    source: live\n    conclusion: approvable\n    issues: []\n",
	).Replace(before) + "\n## Round 4 — 2026-09-21 (reviewer: human)\n"
	if diff := cmp.Diff(want, testenv.Read(t, dir, log)); diff != "" {
		t.Error(diff)
	}
}

func TestADRRecordRecovers(t *testing.T) {
	const log, malformed = "docs/adr/reviews/012.md", "---\nreviews: [\n---\nNotes.\n"
	dir := adrProject(t, "adr/project", map[string]string{log: malformed, "docs/adr/reviews/README.md": "Logs.\n", "docs/adr/reviews/notes.md": "Notes.\n"})
	runWithInput(t, dir, `{"adr": 12, "issues": []}`, "adr", "record").expect(t, 1, "012.2026-09-21T14-13-20-000Z.md (round 1)", log+" is malformed")
	if testenv.Read(t, dir, log) != malformed {
		t.Error("the malformed log was changed")
	}
	runIn(t, dir, "adr", "validate").expect(t, 1, "FAIL "+log, "a recovery file remains", "PASS docs/adr/reviews/notes.md", "has no frontmatter")
	if got := decodeOutput[[]adrreview.Validation](t, runIn(t, dir, "adr", "validate", "--json")); len(got) != 3 {
		t.Errorf("%d logs, want 3", len(got))
	}
	runIn(t, dir, "adr", "validate", "jobs").expect(t, 2, "no review log in jobs")
}

func TestADRRecordChoosesItsFolder(t *testing.T) {
	const round = `{"adr": 1, "issues": []}`
	runWithInput(t, testenv.Tree(t, nil), round, "adr", "record").expect(t, 0, "saved docs/adr/reviews/001.md (round 1)")
	dir := adrProject(t, "adr/ordinary", nil)
	runWithInput(t, dir, round, "adr", "record").expect(t, 2, "choose one with --dir")
	runWithInput(t, dir, round, "adr", "record", "--dir", "docs/decisions").expect(t, 0, "saved docs/decisions/reviews/001.md")
}

func TestOurSkillsExamplesAreAccepted(t *testing.T) {
	example := func(page string) string {
		_, rest, _ := strings.Cut(testenv.Read(t, testenv.Module("skills", "skilllint", "references", page)), "```json\n")
		text, _, _ := strings.Cut(rest, "```")
		return text
	}
	dir := testenv.Tree(t, map[string]string{
		".claude/skills/write-release-notes/SKILL.md": "---\nname: write-release-notes\ndescription: Writes release notes.\n---\nList the changes.\n",
	})
	if recorded := runWithInput(t, dir, example("adr-worksheet.md"), "adr", "record").expect(t, 0, "(round 1)"); recorded.stderr != "" {
		t.Error(recorded.stderr)
	}
	runWithInput(t, dir, example("enrich.md"), "enrich", "--apply", "-", "--dry-run").expect(t, 0, "announce a version")
}

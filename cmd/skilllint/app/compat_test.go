package app

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/compat"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

func compatProject(t *testing.T) string {
	t.Helper()
	return testenv.Tree(t, map[string]string{
		"skills/sound/SKILL.md":             testenv.Skill("sound", "", ""),
		"skills/hint/SKILL.md":              testenv.Skill("hint", "argument-hint: [file] [year]\n", ""),
		"skills/cut/SKILL.md":               "---\nname: cut\ndescription: Posts to #billing.\n---\n",
		"skills/escape/SKILL.md":            "---\nname: escape\ndescription:\n---\n| \u009b2J *b*\n",
		"skills/manual/SKILL.md":            testenv.Skill("manual", "disable-model-invocation: true\n", ""),
		"skills/notes.txt":                  "no skill",
		".claude/skills/work/deep/SKILL.md": testenv.Skill("deep", "", ""),
	})
}

func TestCompatFormats(t *testing.T) {
	dir := compatProject(t)
	for format, file := range map[string]string{"text": "matrix.txt", "markdown": "matrix.md", "json": "matrix.json"} {
		testenv.Golden(t, testenv.Module("fixtures", "compat", file), runIn(t, dir, "compat", "--format", format).expect(t, 1).stdout)
	}
}

func TestCompatExitStatus(t *testing.T) {
	dir := compatProject(t)
	runIn(t, dir, "compat", "skills/sound", "skills/manual").expect(t, 0, "hidden")
	runIn(t, dir, "compat", "skills/hint", "--target", "codex").expect(t, 0)
	runIn(t, dir, "compat", "skills/hint", "--target", "opencode").expect(t, 1, "rejected by OpenCode, line 4")
	runIn(t, dir, "compat", "skills/manual", "--target", "spec").expect(t, 1, "not allowed")
	runIn(t, dir, "compat", "skills/nowhere").expect(t, 2, "no such file")
	runIn(t, dir, "compat", "skills/notes.txt").expect(t, 2, "skipped skills/notes.txt", "no skills")
}

func TestCompatJudgesPlacesAndUnreadFiles(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		".agents/skills/twin/SKILL.md": testenv.Skill("twin", "", "One\n"),
		".gemini/skills/twin/SKILL.md": testenv.Skill("twin", "", "Two\n"),
		"huge/SKILL.md":                testenv.Skill("huge", "", strings.Repeat("x", source.MaxDocumentBytes)),
		"lower/skill.md":               testenv.Skill("lower", "", ""),
	})
	got := map[string][2]host.Verdict{}
	for _, row := range decodeOutput[compat.Report](t, runIn(t, dir, "compat", "--json", "--target", "gemini,openclaw").expect(t, 1)).Skills {
		got[row.Path] = [2]host.Verdict{row.Hosts[host.Gemini].Verdict, row.Hosts[host.OpenClaw].Verdict}
	}
	want := map[string][2]host.Verdict{
		".agents/skills/twin/SKILL.md": {host.OK, host.OK},
		".gemini/skills/twin/SKILL.md": {host.Rejected, host.OK},
		"huge/SKILL.md":                {host.Unknown, host.Rejected},
		"lower/skill.md":               {host.Rejected, host.Rejected},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("verdicts of Gemini CLI and OpenClaw (-want +got):\n%s", diff)
	}
}

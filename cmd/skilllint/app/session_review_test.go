package app

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestSessionReviewReport(t *testing.T) {
	dir := improveProject(t)
	for format, file := range map[string]string{"text": "review.txt", "json": "review.json"} {
		r := runIn(t, dir, "session-review", "--jsonl", "session.jsonl", "--gate-artifacts", "artifacts", "--format", format)
		r.expect(t, 0, "named by --jsonl").matchesImproveFixture(t, file)
		if strings.Contains(strings.ToUpper(r.stdout+r.stderr), "PRIVATE") {
			t.Errorf("the %s report holds text of the session", format)
		}
	}
}

func TestSessionReviewExitStatus(t *testing.T) {
	dir := improveProject(t)
	testenv.Write(t, dir, map[string]string{
		"advisory.json": `{"gates": [{"id": "x", "tier": "D", "session_signals": ["deadlock"]}]}`,
		"large.json":    `{"gates": [{"id": "x", "tier": "C", "structured_signals": ["large_change"]}]}`,
		"broken.json":   "{",
	})
	review := func(args ...string) ran {
		return runIn(t, dir, append([]string{"session-scan", "--jsonl", "session.jsonl", "--fail-on-triggered"}, args...)...)
	}
	review().expect(t, 1, "schema-review")
	review("--hard-gates", "advisory.json").expect(t, 0, "triggered")
	review("--hard-gates", "large.json").expect(t, 0, "miss")
	review("--hard-gates", "large.json", "--threshold-config", "thresholds.json").expect(t, 1, "large_change", `"refactor" are ignored`)
	for _, flag := range []string{"--hard-gates", "--threshold-config", "--signal-skills", "--index"} {
		review(flag, "broken.json").expect(t, 2, "broken.json:1:")
		review(flag, "absent.json").expect(t, 2, "absent.json")
	}
	review("--max-edits", "0").expect(t, 2, "at least 1")
	runIn(t, dir, "session-review").expect(t, 2, "no transcript")
	runIn(t, dir, "session-review", "--jsonl", "absent.jsonl").expect(t, 2, "absent.jsonl")
	runIn(t, dir, "session-review", "--jsonl", "memory").expect(t, 2, "memory: not a regular file")
}

func TestSessionReviewChoosesATranscript(t *testing.T) {
	dir, home := improveProject(t), testenv.Tree(t, nil)
	add := func(id string) {
		testenv.Write(t, home+"/.claude/projects/"+strings.ReplaceAll(dir, "/", "-"), map[string]string{id + ".jsonl": `{"type":"user"}`})
	}
	add("first")
	runIn(t, dir, "session-review", "--home", home, "--json").expect(t, 0, `"session": "first"`, "only_transcript")
	add("second")
	runIn(t, dir, "session-review", "--home", home).expect(t, 2, "first.jsonl", "second.jsonl", "--confirm")
	runWithInput(t, dir, "2\n", "session-review", "--home", home, "--confirm").expect(t, 0, "your choice")
	runWithInput(t, dir, "3\n", "session-review", "--home", home, "--confirm").expect(t, 2, "no transcript was chosen")
	t.Setenv("CLAUDE_SESSION_ID", "first")
	runIn(t, dir, "session-review", "--home", home).expect(t, 0, "session-review: first")
	t.Setenv("CLAUDE_CODE_SESSION_ID", "second")
	runIn(t, dir, "session-review", "--home", home).expect(t, 0, "session-review: second")
	runIn(t, dir, "session-review", "--home", home, "--jsonl", "session.jsonl").expect(t, 0, fixtureSession)
}

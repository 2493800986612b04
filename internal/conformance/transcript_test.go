//go:build conformance && linux

package conformance

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/session"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/source"
)

// recordSession has the user type a command; the model then writes and edits a
// file, calls a skill that exists and one that does not, and fails a command.
func recordSession(s *Sandbox) (migration string) {
	for _, name := range []string{"typed", "called"} {
		s.Write(".claude/skills/"+name+"/SKILL.md", testenv.Skill(name, "", "Go on.\n"))
	}
	migration = filepath.Join(s.Project, "db", "migrations", "7.sql")
	s.Chat([]Turn{
		{Tool: "Write", Input: `{"file_path":` + jsonString(migration) + `,"content":"one\n"}`},
		{Tool: "Edit", Input: `{"file_path":` + jsonString(migration) + `,"old_string":"one","new_string":"two"}`},
		{Tool: "Skill", Input: `{"skill":"called"}`},
		{Tool: "Skill", Input: `{"skill":"absent"}`},
		{Tool: "Bash", Input: `{"command":"echo deadlock detected; exit 3"}`},
	}, "-p", "/typed now", "--allowedTools", "Write,Edit,Skill,Bash")
	return migration
}

func TestSessionReviewReadsATrueTranscript(t *testing.T) {
	s := NewSandbox(t)
	migration := recordSession(s)
	transcript, err := session.Locator{Projects: filepath.Join(s.Home, ".claude", "projects"), Folders: []string{s.Project}}.Find()
	testenv.Must(t, err)
	s.Write(gate.FileName, `{"gates": [{"skill": "typed"}, {"skill": "called"}, {"skill": "absent"},
		{"skill": "by-file", "session_signals": ["migrations/"]}, {"skill": "by-error", "session_signals": ["deadlock"]}]}`)
	gates, err := gate.Read(source.Disk{}, filepath.Join(s.Project, gate.FileName))
	testenv.Must(t, err)

	report, err := session.Review(t.Context(), session.Input{Transcript: transcript, Gates: gate.Merge(gates), MaxEdits: 200, Project: s.Project})
	testenv.Must(t, err)
	got := map[string]session.Status{}
	for _, g := range report.Gates {
		got[g.Skill] = g.Detected
	}
	want := map[string]session.Status{
		"typed": session.Executed, "called": session.Executed, "absent": session.Miss, "by-file": session.Triggered, "by-error": session.Triggered,
	}
	if diff := cmp.Diff(want, got) + cmp.Diff([]string{migration}, report.EditedFiles); diff != "" {
		t.Error(diff)
	}
	if stats := report.Stats; stats.ToolUses != 5 || stats.EditsFound != 2 || stats.ToolErrors != 2 || stats.ParseErrors != 0 {
		t.Errorf("stats: %+v", stats)
	}
}

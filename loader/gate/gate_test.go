package gate

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/skilllint/skilllint/loader/source"
)

const bothShapes = `{"last_updated": "2026-09-01", "gates": [
 {"id": "db", "tier": "a", "file_path": "~/db/SKILL.md", "tool_events_bash_if": ["psql"], "trigger_pattern": "표", "trigger_pattern_en": "tables"},
 {"skill": "locks", "session_signals": ["deadlock", "sql/"], "structured_signals": ["subagent_invoked"],
  "signal_match_targets": {"deadlock": "error"}, "signal_match_mode": {"deadlock": "word"}},
 {"tier": "B"}, {"id": "locks", "tier": "C"}]}`

const table = "| When | Skill |\n|---|---|\n| ★ **a \\| b** | `/plan --deep` |\n| plain | `other` |\n| tables | ★ `db` |\n| ★ | none |\n\n```\n| ★ x | `example` |\n```\n"

func parse(text string) *File { return Parse(source.New("/g.json", []byte(text))) }

func TestReadAllAndMerge(t *testing.T) {
	fsys := source.Overlay(source.Disk{}, map[string][]byte{
		"/m/home/.claude/hard-gates.json": source.UTF16LE.Encode(bothShapes),
		"/m/project/CLAUDE.md":            []byte(strings.ReplaceAll(table, "\n", "\r\n")),
	})
	files, err := ReadAll(fsys, Paths("/m/project", "/m/home"))
	if err != nil {
		t.Fatal(err)
	}
	want := []*Gate{
		{Name: "db", Tier: "A", Path: "~/db/SKILL.md", HookEnforced: true, Situation: "표", SituationEnglish: "tables"},
		{Name: "locks", Tier: "C", Structured: []StructuredSignal{SubagentInvoked}, Signals: []Signal{
			{Token: "deadlock", InErrors: true, WholeWord: true}, {Token: "sql/", InFiles: true, InErrors: true},
		}},
		{Name: "plan", Tier: NoTier, FromTable: true, Situation: "a | b"},
	}
	got := Merge(files...)
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(source.Span{}, &source.File{}), cmpopts.EquateEmpty()); diff != "" {
		t.Fatal(diff)
	}
	for _, g := range got {
		if written := strings.Trim(g.File.Slice(g.Span), `"`); written != g.Name {
			t.Errorf("%s is placed at %q", g.Name, written)
		}
	}
	if with, without := got[0].Resolve("/p", "/h"), got[0].Resolve("/p", ""); with != "/h/db/SKILL.md" || without != "" {
		t.Errorf("resolved to %q and %q", with, without)
	}
}

func TestMalformed(t *testing.T) {
	for text, want := range map[string]string{
		`{"gates": [],}`: `/g.json:1:13: the gate file is not valid JSON: JSON allows no comma before "}"`,
		`{"gates": {}}`:  `/g.json:1:11: "gates" must be a list, not a map`,
		`7`:              `/g.json:1:1: the gate file must be a map with a "gates" list, not a number`,
		`["db"]`:         `/g.json:1:2: a gate must be a map, not a string`,
		`[{"id": "a", "session_signals": [404]}]`: `/g.json:1:34: an entry of "session_signals" must be a string, not a number`,
	} {
		if f := parse(text); f.err() == nil || f.err().Error() != want || len(f.Gates) > 0 {
			t.Errorf("%s: got %v, want %s", text, f.err(), want)
		}
	}
}

func TestNotices(t *testing.T) {
	f := parse(`{"last_updated": "2026-01-01", "gates": [{"id": "a", "tier": "E", "filePath": "x", "session_signals": ["s"],
"signal_match_mode": {"s": "regex", "t": "word"}, "structured_signals": ["tdd"], "require_completion_context": true}]}`)
	want := []string{
		`/g.json:1:62: the tier "E" is unknown, so the gate is not binding; tiers are A, B, C and D`,
		`/g.json:1:67: the key "filePath" is not read; did you mean "file_path"?`,
		`/g.json:2:28: signal_match_mode has the unknown value "regex" and uses "substring"; the choices are substring, word`,
		`/g.json:2:37: signal_match_mode names "t", which is not in session_signals`,
		`/g.json:2:74: the structured signal "tdd" is unknown; the choices are subagent_invoked, large_change`,
		`/g.json:2:82: require_completion_context is ignored: a transcript does not record it`,
		`/g.json: last_updated is 61 days old, more than 60; the gates may be stale`,
	}
	stale := time.Date(2026, 3, 3, 0, 0, 0, 0, time.UTC)
	if diff := cmp.Diff(want, f.Notices(stale)); diff != "" {
		t.Error(diff)
	}
	if got := f.Notices(stale.AddDate(0, 0, -1)); len(got) != len(want)-1 {
		t.Errorf("stale after 60 days: %q", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(bothShapes)
	f.Add(table)
	f.Fuzz(func(t *testing.T, text string) {
		file := source.New("/g", []byte(text))
		for _, g := range Merge(Parse(file), parseTable(file)) {
			if g.Name == "" || file.Slice(g.Span) == "" {
				t.Errorf("a gate without a name: %+v", g)
			}
		}
	})
}

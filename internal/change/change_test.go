package change

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

const original = `---
name: db
description: Writes migrations.
allowed-tools: Read, Bash(git log *)
metadata: {a: "1", b: "2"}
---
<!--trigger_conditions
file_path_globs: ["*.sql"]
-->
# DB

★ Always write a down step.
Then run it.
`

func parse(text string) *skill.Skill {
	return skill.Parse(source.New("/skills/db/SKILL.md", []byte(text)), skill.Place{})
}

func edited(from, to string) Report {
	return Compare(parse(original), parse(strings.ReplaceAll(original, from, to)), host.Targets{})
}

func TestReasons(t *testing.T) {
	for _, test := range []struct {
		name, from, to string
		reasons        []string
	}{
		{"nothing", "", "", nil},
		{"prose", "run it", "test it", nil},
		{"line endings", "\n", "\r\n", nil},
		{"quoting", "Writes migrations.", `"Writes migrations."`, nil},
		{"folding", "Writes migrations.", ">\n  Writes\n  migrations.", nil},
		{"key order", `a: "1", b: "2"`, `b: "2", a: "1"`, nil},
		{"spacing of a starred line", "★ Always", "★  Always", nil},
		{"description", "Writes", "Reviews", []string{"frontmatter: description"}},
		{"nested value", `"2"`, `"3"`, []string{"frontmatter: metadata"}},
		{"new key", "name: db\n", "name: db\nlicense: MIT\n", []string{"frontmatter: license"}},
		{"tools", "Read,", "Write", []string{"frontmatter: allowed-tools", "tool list"}},
		{"glob", "*.sql", "*.ddl", []string{"trigger block: file_path_globs"}},
		{"block removed", "<!--trigger_conditions", "<!--", []string{"trigger block"}},
		{"starred line", "Always", "Never", []string{"★ line"}},
		{"star removed", "★ ", "", []string{"★ line"}},
		{"starred comment", "name: db", "name: db # ★ keep", []string{"frontmatter"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			report := edited(test.from, test.to)
			if diff := cmp.Diff(append([]string{}, test.reasons...), report.Reasons); diff != "" {
				t.Error(diff)
			}
			if minor := report.Class == Minor; minor != (test.reasons == nil) || minor != strings.Contains(report.Note, "syntactic") {
				t.Errorf("class %s with note %q", report.Class, report.Note)
			}
		})
	}
}

func TestChangesCiteLines(t *testing.T) {
	want := []Change{
		{Class: Major, Reason: "★ line", Detail: `removed "★ Always write a down step."`, OldLine: 12},
		{Class: Major, Reason: "★ line", Detail: `added "★ Never write a down step."`, NewLine: 13},
		{Class: Minor, Reason: "prose", Detail: "1 line added, 0 removed", NewLine: 12},
	}
	if diff := cmp.Diff(want, edited("★ Always", "First.\n★ Never").Changes); diff != "" {
		t.Error(diff)
	}
}

func TestGrantedTools(t *testing.T) {
	want := ToolChange{Added: []string{"Bash(git push *)"}, Removed: []string{"Bash(git log *)"}}
	if diff := cmp.Diff(want, edited("Read, Bash(git log *)", `[Read, "Bash(git push *)"]`).Tools); diff != "" {
		t.Error(diff)
	}
}

func TestAMovedStarredLineIsNotCalledFormatting(t *testing.T) {
	want := []Change{{Class: Minor, Reason: "prose", Detail: "lines were reordered", OldLine: 12, NewLine: 12}}
	if diff := cmp.Diff(want, edited("★ Always write a down step.\nThen run it.", "Then run it.\n★ Always write a down step.").Changes); diff != "" {
		t.Error(diff)
	}
}

func TestHostVerdicts(t *testing.T) {
	report := edited("description: Writes migrations.\n", "")
	at := slices.IndexFunc(report.Hosts, func(h HostChange) bool { return h.Host == host.Codex })
	if at < 0 || report.Hosts[at].Old != host.OK || report.Hosts[at].New != host.Rejected || !slices.Contains(report.Reasons, "host verdict: codex") {
		t.Errorf("hosts %+v, reasons %q", report.Hosts, report.Reasons)
	}
}

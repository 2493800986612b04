package session

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// These write one line of a transcript each.

func quoted(text string) string {
	raw, _ := json.Marshal(text)
	return string(raw)
}

func message(kind, content string) string {
	return `{"type":"` + kind + `","message":{"content":` + content + `}}`
}

func said(text string) string { return message("user", quoted(text)) }

func typed(name string) string { return said("<command-name>" + name + "</command-name>") }

func called(tool, input string) string {
	return message("assistant", `[{"type":"tool_use","id":"t","name":"`+tool+`","input":`+input+`}]`)
}

func edited(file string) string { return called("Edit", `{"file_path":`+quoted(file)+`}`) }

func failed(output string) string {
	return message("user", `[{"type":"tool_result","tool_use_id":"t","is_error":true,"content":`+quoted(output)+`}]`)
}

// with adds a field to a record.
func with(field, line string) string { return "{" + field + "," + line[1:] }

const inSidechain = `"isSidechain":true`

// review judges lines as the transcript s.jsonl of the project /p.
func review(t *testing.T, in Input, lines ...string) *Report {
	t.Helper()
	if in.Transcript.Path == "" {
		in.Transcript.Path = testenv.Tree(t, map[string]string{"s.jsonl": strings.Join(lines, "\n")}) + "/s.jsonl"
	}
	if in.MaxEdits == 0 {
		in.MaxEdits = 200
	}
	in.Project, in.Home, in.Projects = "/p", "/home", "/home/.claude/projects"
	report, err := Review(t.Context(), in)
	testenv.Must(t, err)
	return report
}

func jsonFile(t *testing.T, text string) string {
	t.Helper()
	return testenv.Tree(t, map[string]string{"f.json": text}) + "/f.json"
}

func gatesOf(t *testing.T, entries ...string) []*gate.Gate {
	t.Helper()
	file, err := gate.Read(source.Disk{}, jsonFile(t, `{"gates":[`+strings.Join(entries, ",")+`]}`))
	testenv.Must(t, err)
	return file.Gates
}

func skillWith(name, paths string) *skill.Skill {
	return skill.Parse(source.New("/skills/"+name+"/SKILL.md", []byte(testenv.Skill(name, "paths: "+paths+"\n", ""))), skill.Place{})
}

func expect[T any](t *testing.T, subject string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", subject, diff)
	}
}

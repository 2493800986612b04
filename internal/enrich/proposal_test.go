package enrich

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/loader/source"
)

const soundProposal = `{"schema_version": "1.3", "proposal_type": "add_glob", "value": "*.a", "status": "unsupported_in_phase1"}`

func TestDecode(t *testing.T) {
	for _, text := range []string{soundProposal, "\ufeff[" + soundProposal + "]", `{"proposals": [` + soundProposal + "]}"} {
		if got, err := Decode(source.New("p.json", []byte(text))); err != nil || len(got) != 1 || got[0].Title() != `add_glob "*.a"` {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"":     "p.json:1:1",
		"null": "proposal_type",
		"[1]":  "must be a map",
		"[" + soundProposal + `,` + "\n" + `{"schema_version": "2.0"}]`:              "p.json:2:1: proposal 2: schema_version",
		`{"proposal_type": "add_globs", "value": "a"}`:                               "use add_event, add_glob",
		`{"proposal_type": "add_glob"}`:                                              "no value",
		`{"proposal_type": "add_glob", "value": "a", "target_field": "tool_events"}`: "changes file_path_globs",
	} {
		if _, err := Decode(source.New("p.json", []byte(text))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

// FuzzApply performs any proposals, and the skill's own, on any skill.
func FuzzApply(f *testing.F) {
	for kind := range fieldOf {
		for _, text := range []string{
			described(`Edits .sql files on "go".`), start + "paths: a, b\n---\n", "Body.", "", "---\n{name: db}\n---",
			plain + "<!--trigger_conditions-->", plain + "<!--trigger_conditions file_path_globs: [a]-->", plain + "<!--trigger_conditions\nrisk_level:-->",
			strings.ReplaceAll(withBlock(plain, "file_path_globs:\n- a"), "\n", "\r"), withBlock(plain, "---\na: b"), withBlock("", "{}"), start + "paths: [[a], {b: c}, ~]\n---\n",
			withBlock(plain, "file_path_globs:\n  - a\n  - 'b\\c'\nutterance_patterns: {en: [a]}\nrisk_level: low"),
		} {
			f.Add(`[{"proposal_type": "`+string(kind)+`", "value": "a"}]`, text)
		}
	}
	f.Fuzz(func(t *testing.T, proposals, text string) {
		decoded, _ := Decode(source.New("p.json", []byte(proposals)))
		plan := &Plan{before: newDraft("/absent/db/SKILL.md", []byte(text))}
		for _, p := range append(decoded, Propose(plan.before.Skill, Options{AddBlock: true})...) {
			plan.Outcomes = append(plan.Outcomes, Outcome{Proposal: p, Status: Planned})
		}
		Applier{Who: "ada", AddBlock: len(text)%2 == 0}.performAll(plan, func(draft) error { return nil })
		switch changed := string(plan.after.raw) != text; {
		case changed != (plan.Count(Planned) > 0):
			t.Errorf("%v, but the file became %q", statuses(plan), plan.after.raw)
		case changed && (!plan.after.Parsed() || Obstacle(plan.before.Skill) == "" && Obstacle(plan.after.Skill) != ""):
			t.Errorf("the edit broke the file: %q", plan.after.raw)
		}
	})
}

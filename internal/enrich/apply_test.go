package enrich

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
)

const (
	start = "---\nname: db\ndescription: Helps.\n"
	stamp = "metadata:\n  who_last_modified: ada\n"
	plain = start + "---\n"
)

var applier = Applier{Who: "ada", Lint: func(paths []string) (engine.Options, error) {
	return engine.Options{Rules: rules.All(), Paths: paths, WorkDir: path.Dir(paths[0])}, nil
}}

func proposal(kind Type, value string) Proposal { return Proposal{Type: kind, Value: []byte(value)} }

func (p Proposal) seeing(current string) Proposal {
	p.CurrentValue = []byte(current)
	return p
}

func planFor(t *testing.T, a Applier, file string, proposals ...Proposal) *Plan {
	t.Helper()
	plan, err := a.Plan(t.Context(), file, proposals)
	testenv.Must(t, err)
	return plan
}

func skillFile(t *testing.T, text string) string {
	t.Helper()
	return testenv.Tree(t, map[string]string{"db/SKILL.md": text}) + "/db/SKILL.md"
}

func TestEachTypeEditsTheBlock(t *testing.T) {
	for _, test := range []struct {
		proposal      Proposal
		before, after string
	}{
		{proposal(AddGlob, `"*.b"`), `file_path_globs: ['*.a'] # why`, `file_path_globs: ['*.a', "*.b"] # why`},
		{proposal(AddGlob, `["*.b", "*.a"]`), "file_path_globs:\n  - '*.a' # why", "file_path_globs:\n  - '*.a' # why\n  - \"*.b\""},
		{proposal(AddGlob, `"*.b"`), `file_path_globs: []`, `file_path_globs: ["*.b"]`},
		{proposal(AddGlob, `"*.b"`), `pinned: false`, "pinned: false\nfile_path_globs: [\"*.b\"]"},
		{proposal(AddGlob, `"*.b"`), `# none yet`, "# none yet\nfile_path_globs: [\"*.b\"]"},
		{proposal(RemoveGlob, `"a"`), `file_path_globs: [a, b]`, `file_path_globs: [b]`},
		{proposal(RemoveGlob, `"b"`), `file_path_globs: [a, b]`, `file_path_globs: [a]`},
		{proposal(RemoveGlob, `"a"`), "file_path_globs:\n- a\n- b", "file_path_globs:\n- b"},
		{proposal(RemoveGlob, `"a"`), "tool_events: [Edit]\nfile_path_globs:\n- a", "tool_events: [Edit]\nfile_path_globs: []"},
		{proposal(FixPath, `"new/a.md"`), `file_path_globs: [b, old/a.md]`, `file_path_globs: [b, "new/a.md"]`},
		{proposal(FixPath, `"c"`).seeing(`"b"`), `file_path_globs: [a, b]`, `file_path_globs: [a, "c"]`},
		{proposal(UpdateUtterance, `["hi", "안녕"]`), `utterance_patterns: {en: [a], ko: []}`, `utterance_patterns: {en: [a, "hi"], ko: ["안녕"]}`},
		{proposal(UpdateUtterance, `{"fr": ["salut"]}`), `pinned: false`, "pinned: false\nutterance_patterns:\n  fr: [\"salut\"]"},
		{proposal(AddEvent, `["Edit", {"tool": "Write"}]`), `tool_events: []`, `tool_events: ["Edit", {"tool": "Write"}]`},
		{proposal(UpdateRiskLevel, `"high"`).seeing(`"low"`), "tool_events: [Edit]\nrisk_level: \"low\"", "tool_events: [Edit]\nrisk_level: \"high\""},
	} {
		expectEdit(t, applier, test.proposal, withBlock(plain, test.before), withBlock(start+stamp+"---\n", test.after))
	}
}

func TestEditsOfTheFrontmatter(t *testing.T) {
	for _, test := range []struct {
		proposal      Proposal
		before, after string
	}{
		{proposal(AddGlob, `"*.b"`), start, start + "paths: [\"*.b\"]\n" + stamp},
		{proposal(AddGlob, `"*.b"`), start + "paths: '*.a'\n", start + "paths: \"*.a, *.b\"\n" + stamp},
		{proposal(RemoveGlob, `"a"`), start + "paths:\n  - a\n", start + stamp},
		{proposal(UpdateDescription, `"Use: when #1."`).seeing(`"Helps."`), start, "---\nname: db\ndescription: \"Use: when #1.\"\n" + stamp},
		{proposal(UpdateDescription, `"Helps."`).seeing("null"), "---\nname: db\n", start + stamp},
		{proposal(UpdateDescription, `"Helps."`), "---\nname: db\ndescription: >\n  Old\n  text\nmetadata:\n  a: b\n", start + "metadata:\n  a: b\n  who_last_modified: ada\n"},
	} {
		expectEdit(t, applier, test.proposal, test.before+"---\nBody.\n", test.after+"---\nBody.\n")
	}
}

// expectEdit also checks that line endings and encodings are kept.
func expectEdit(t *testing.T, a Applier, p Proposal, before, after string) {
	t.Helper()
	for name, store := range map[string]func(string) string{
		"as typed": func(text string) string { return text },
		"Windows":  func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16":   func(text string) string { return string(source.UTF16LE.Encode(text)) },
	} {
		file := skillFile(t, store(before))
		plan := planFor(t, a, file, p)
		testenv.Must(t, a.Write(t.Context(), plan))
		if diff := cmp.Diff(store(after), testenv.Read(t, file)); diff != "" || plan.Count(Applied) != 1 {
			t.Errorf("%s, %s: %s %s\n%s", p.Title(), name, plan.Outcomes[0].Status, plan.Outcomes[0].Reason, diff)
			return
		}
	}
}

func TestNoBlockIsAddedSilently(t *testing.T) {
	adding, glob := applier, proposal(AddGlob, `"*.b"`)
	adding.AddBlock = true
	expectEdit(t, adding, glob, plain+"Body.\n", withBlock(start+stamp+"---\n", "schema_version: \"0.1\"\nfile_path_globs: [\"*.b\"]"))
	for want, a := range map[string]Applier{"opening listing": applier, "no host reads": adding} {
		if got := planFor(t, a, skillFile(t, plain), glob).Warnings; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("warnings %q lack %q", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	blocked := withBlock(plain, "file_path_globs: [a, b]")
	for _, test := range []struct {
		text     string
		proposal Proposal
		reason   string
	}{
		{blocked, proposal(AddGlob, `"c"`).seeing(`["a"]`), "stale"},
		{blocked, proposal(AddGlob, `"c"`).seeing(`[]`), "stale"},
		{plain, proposal(UpdateDescription, `"New."`).seeing(`null`), "stale"},
		{plain, proposal(UpdateDescription, `"`+strings.Repeat("a", 1025)+`"`), "description-length"},
		{plain, proposal(UpdateDescription, `" "`), "blank"},
		{plain, proposal(AddEvent, `"Edit"`), "--add-block"},
		{blocked, proposal(RemoveGlob, `["a", "b"]`), "trigger-none"},
		{blocked, proposal(RemoveGlob, `"c"`), "no glob"},
		{blocked, proposal(AddGlob, `"[a"`), "never match"},
		{blocked, proposal(FixPath, `"c"`), "not clear"},
		{blocked, proposal(UpdateUtterance, `"a --> b"`), "end the trigger block"},
		{blocked, Proposal{Type: UpdateUtterance, Value: []byte(`"a"`), Language: "-->"}, "edit"},
		{withBlock(plain, "a: ["), proposal(AddGlob, `"c"`), "repair it first"},
		{withBlock(plain, "file_path_globs: &g [a]\nconflicts_with: *g"), proposal(AddGlob, `"c"`), "safely"},
		{start + "metadata: text\n---\n", proposal(AddGlob, `"c"`), "who_last_modified"},
	} {
		plan := planFor(t, applier, skillFile(t, test.text), test.proposal)
		if got := plan.Outcomes[0]; got.Status != Refused || !strings.Contains(got.Reason, test.reason) || string(plan.after.raw) != test.text {
			t.Errorf("%s: %s (%s), want it refused with %q", test.proposal.Title(), got.Status, got.Reason, test.reason)
		}
	}
}

func TestLimits(t *testing.T) {
	var names []string
	for i := range maxValues + 1 {
		names = append(names, fmt.Sprintf("f%d.json", i))
	}
	if got := len(proposed(t, described(strings.Join(names, " ")))); got != maxProposals {
		t.Errorf("got %d proposals", got)
	}
	_, err := applier.Plan(t.Context(), skillFile(t, plain), []Proposal{proposal(AddGlob, `["`+strings.Join(names, `","`)+`"]`)})
	if err == nil || !strings.Contains(err.Error(), "501 values") {
		t.Errorf("got %v", err)
	}
}

func statuses(plan *Plan) (all []Status) {
	for _, outcome := range plan.Outcomes {
		all = append(all, outcome.Status)
	}
	return all
}

func TestOneRefusalLeavesTheRest(t *testing.T) {
	plan := planFor(t, applier, skillFile(t, withBlock(plain, "file_path_globs: [a]")),
		proposal(AddGlob, `"b"`).seeing(`["a"]`), proposal(UpdateDescription, `"`+strings.Repeat("a", 1025)+`"`),
		proposal(AddGlob, `"c"`).seeing(`["a"]`), proposal(AddGlob, `"a"`).seeing("null"),
		proposal(UpdateDescription, `"One."`), proposal(UpdateDescription, `"Two."`))
	if diff := cmp.Diff([]Status{Planned, Refused, Planned, Unchanged, Planned, Refused}, statuses(plan)); diff != "" {
		t.Error(diff)
	}
}

func TestRunsAtOnceLoseNothing(t *testing.T) {
	const runs = 6
	file := skillFile(t, withBlock(plain, "file_path_globs: [a]"))
	var plans []*Plan
	for i := range runs {
		plans = append(plans, planFor(t, applier, file, proposal(AddGlob, fmt.Sprintf(`"*.x%d"`, i)),
			proposal(UpdateDescription, fmt.Sprintf(`"Run %d."`, i)).seeing(`"Helps."`)))
	}
	var group sync.WaitGroup
	for _, plan := range plans {
		group.Go(func() {
			if err := applier.Write(t.Context(), plan); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	result := newDraft(file, []byte(testenv.Read(t, file)))
	for i, plan := range plans {
		want := []Status{Applied, Refused}
		if result.Description() == fmt.Sprintf("Run %d.", i) {
			want[1] = Applied
		}
		if diff := cmp.Diff(want, statuses(plan)); diff != "" || len(globsOf(result.Skill)) != runs+1 || result.Description() == "Helps." {
			t.Errorf("run %d: %s\n%s", i, diff, result.raw)
		}
	}
}

func TestAnInterruptedWriteLeavesTheSkillWhole(t *testing.T) {
	full := errors.New("the disk is full")
	for failing := safefile.Create; failing <= safefile.Rename; failing++ {
		a, file := applier, skillFile(t, plain)
		a.Writer.Fail = func(step safefile.Step, _ string) error { return map[bool]error{true: full}[step == failing] }
		plan := planFor(t, a, file, proposal(AddGlob, `"*.a"`))
		err := a.Write(t.Context(), plan)
		left, _ := os.ReadDir(path.Dir(file))
		if !errors.Is(err, full) || testenv.Read(t, file) != plain || len(left) != 1 || plan.Count(Applied) > 0 {
			t.Errorf("step %d: %v, files %v, %v", failing, err, left, statuses(plan))
		}
	}
}

func TestEveryProposalForTheCorpusCanBePerformed(t *testing.T) {
	skills, _, err := loader.Skills(t.Context(), loader.Query{Paths: []string{testenv.Corpus(t)}})
	testenv.Must(t, err)
	a, count := Applier{Who: "ada", AddBlock: true}, 0
	for _, s := range skills {
		plan := &Plan{before: newDraft(s.File.Path, []byte(testenv.Read(t, s.File.Path)))}
		for _, p := range Propose(s, Options{AddBlock: true}) {
			plan.Outcomes = append(plan.Outcomes, Outcome{Proposal: p, Status: Planned})
		}
		a.performAll(plan, func(draft) error { return nil })
		for _, outcome := range plan.Outcomes {
			if count++; outcome.Status != Planned {
				t.Errorf("%s: %s is %s: %s", s.File.Path, outcome.Proposal.Title(), outcome.Status, outcome.Reason)
			}
		}
	}
	if count == 0 {
		t.Error("the corpus gave no proposal")
	}
}

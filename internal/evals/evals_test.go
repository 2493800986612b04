package evals

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/search"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func load(t *testing.T, dir string) (skills []*skill.Skill, cases []Case, errs []error) {
	t.Helper()
	skills, _, err := loader.Skills(t.Context(), loader.Query{Paths: []string{dir}, NoIgnore: true})
	testenv.Must(t, err)
	for _, s := range skills {
		found, failed := Read(s)
		cases, errs = append(cases, found...), append(errs, failed...)
	}
	return skills, cases, errs
}

func run(t *testing.T, dir string) *Report {
	t.Helper()
	skills, cases, errs := load(t, dir)
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	searcher, err := search.New(t.Context(), skills, Requests(cases), nil)
	testenv.Must(t, err)
	report, err := Run(t.Context(), cases, searcher)
	testenv.Must(t, err)
	report.Relocate(func(file string) string { return source.Rel(dir, file) })
	return report
}

func TestListMarkersOfAnyEditor(t *testing.T) {
	for _, line := range []string{"- ask", "-\u00a0 ask", "*\task", "• ask", "12) ask"} {
		if item, isItem := cutMarker(line); !isItem || item != "ask" {
			t.Errorf("cutMarker(%q) = %q, %t", line, item, isItem)
		}
	}
}

const section = `## Evals
- not yet under a label

### Positive
- "quoted" -> fires
- Negative numbers in a
  wrapped line

**Negative (should not fire):**
1. numbered

- Positive: inline
Notes:
- a note
## Next
Positive:
- outside
`

func TestEveryShapeIsRead(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		"a/SKILL.md":                    "---\nname: a\n---\n" + strings.ReplaceAll(section, "\n", "\r\n"),
		"a/evals/evals.json":            `{"evaluations": [{"prompt": "one", "skill_should_trigger": false}, {"prompt": "two"}]}`,
		"a/evals/trigger-fixtures.json": `{"queries": [{"q": "three", "expect": "no-trigger", "split": "Train "}, {"query": "four", "expect": true}]}`,
		"a/trigger_eval.json":           string(source.UTF16LE.Encode(`[{"query": "다섯", "should_trigger": true},` + "\n" + `{"query": "x", "expect": "maybe"}, {}]`)),
		"a/evals/trigger-evals.json":    `[{"query": "cut`,
		"a/package.json":                `[{"query": "no test"}]`,
	})
	_, cases, errs := load(t, dir)
	var got []string
	for _, c := range cases {
		got = append(got, fmt.Sprintf("%s:%d %t %s%s", path.Base(c.File), c.Line, c.ShouldTrigger, c.Request, c.Split))
	}
	for _, err := range errs {
		got = append(got, strings.TrimPrefix(err.Error(), dir))
	}
	want := []string{
		"SKILL.md:8 true quoted", "SKILL.md:9 true Negative numbers in a wrapped line", "SKILL.md:13 false numbered", "SKILL.md:15 true inline",
		"evals.json:1 false one", "evals.json:1 true two", "trigger-fixtures.json:1 false threetrain", "trigger-fixtures.json:1 true four",
		"trigger_eval.json:1 true 다섯",
		"/a/evals/trigger-evals.json:1:16: the JSON ends early; a closing quote or bracket is missing",
		`/a/trigger_eval.json:2:26: the label must be true, false, "trigger" or "no-trigger"`,
		"/a/trigger_eval.json:2:36: the entry has no request under q, query or prompt",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestReport(t *testing.T) {
	dir := testenv.Module("fixtures", "evals")
	testenv.Golden(t, path.Join(dir, "expected.txt"), run(t, dir).Text(term.Style{}))
}

// These are the figures of docs/search.md.
func TestPublicEvals(t *testing.T) {
	for repository, want := range map[string]int{"product-on-purpose+pm-skills/skills": 447, "amd+skills": 45, "raddue+crucible": 30} {
		report := run(t, path.Join(testenv.Corpus(t), repository))
		t.Logf("%s: %d skills, %+v, %+v", repository, report.Skills, report.Summary, report.Splits)
		if report.Summary.First < want {
			t.Errorf("%s: the right skill is first %d times, down from %d", repository, report.Summary.First, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(section)
	f.Add(`{"evals": [{"prompt": "a", "expect": "trigger"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		s := skill.Parse(source.New("/a/SKILL.md", []byte(text)), skill.Place{})
		r := reader{skill: s}
		r.section(s.File, s.BodySpan())
		r.json(s.File)
		for _, c := range r.cases {
			if c.Request == "" {
				t.Errorf("an empty request on line %d", c.Line)
			}
		}
	})
}

package adr

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestExamples(t *testing.T) { ruletest.Family(t, "adr") }

func TestFindingsOfTheWholeFamily(t *testing.T) {
	cite := func(status, citation string) rules.Example {
		return withCode(example("Proposed", status, "An export must", "See "+citation+". An export must"))
	}
	for name, c := range map[string]struct {
		example rules.Example
		want    string
	}{
		"sound":                     {example(), ""},
		"no measure":                {example("within 2 s", "soon, says ADR-7"), "info adr-context"},
		"constraints for a measure": {example("An export must start within 2 s.", "**Constraints:** no new service"), ""},
		"nothing rated":             {example(optionA+optionB, "- A queue\n- More workers\n\n"), "warning adr-axes"},
		"two lack an axis":          {example(", migration: L", ""), "warning adr-axes, warning adr-axes"},
		"no verdict":                {example("| Verdict |", "| Count |"), "info adr-threshold"},
		"a verdict below":           {example("| Verdict |", "| Count |", "one HIGH |\n", "one HIGH |\n\nA passes.\n"), ""},
		"decision first":            {example(choice, "", alternatives, choice+alternatives), "info adr-decision"},
		"a plan inside":             {example(choice, choice+"### Phase 1\n### Phase 2\n### Phase 3\n"), "info adr-detail"},
		"a moved design file":       {example(choice, choice+"구현 상세: [x](../old/plan.md)\n\n").With("docs/adr/design/plan.md", ""), ""},
		"risks last":                {example(riskHeader+lowRisk+gates, gates+"\n"+riskHeader+lowRisk), "info adr-risks"},
		"a risk table without IDs":  {example("| ID |", "| Owner |"), "info adr-risks"},
		"the statement elsewhere":   {example(riskHeader+lowRisk, "No remaining HIGH risk.\n\n"), "info adr-risks"},
		"all high, argued":          {example("maintenance: M", "maintenance: H"), "info adr-all-high"},
		"all high, not argued":      {example("maintenance: M", "maintenance: H", "because", "and"), "warning adr-all-high, info adr-decision"},
		"a high risk and no gates":  {withCode(example(lowRisk+gates, highRisk("`run_export` fails", "None"))), "error adr-risk-ungated, warning adr-gates"},
		"a file is gone":            {cite("Accepted", "`jobs/old.py:3`"), "warning adr-stale-citation"},
		"no line is cited":          {cite("Accepted", "`jobs/old.py`"), ""},
		"an old record":             {cite("Implemented", "`jobs/old.py:3`"), ""},
		"code to come":              {example("Option A, because", "Option A, in `queue.py:9`, because"), ""},
		"a neighbour's template":    {example(threshold, "").With("docs/adr/completed/001-a.md", soundRecord), "warning adr-threshold"},
		"praise is no rating": {rules.FileExample(recordPath, context+"## Considered Options\n\n- Redis: performance: high\n- Files: performance: low\n\n"+
			"## Decision Outcome\n\nChosen option: \"Redis\"\n"), ""},
	} {
		var got []string
		for _, finding := range ruletest.Lint(t, "adr", c.example) {
			got = append(got, finding.Severity.String()+" "+finding.Rule)
		}
		if diff := cmp.Diff(c.want, strings.Join(got, ", ")); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

// Lint fails the test when the parser or a rule crashes.
func FuzzRecord(f *testing.F) {
	f.Add(soundRecord)
	for _, file := range []string{"012-queue.md", "completed/007-session-cache.md"} {
		f.Add(testenv.Read(f, testenv.Module("fixtures", "adr", "project", "docs", "adr", file)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		ruletest.Lint(t, "adr", rules.FileExample(recordPath, strings.ReplaceAll(text, "«", "")))
	})
}

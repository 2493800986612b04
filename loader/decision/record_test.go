package decision

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/loader/source"
)

func parse(text string) *Record { return Parse(source.New("/p/docs/adr/012-queue.md", []byte(text))) }

func TestWhichFilesAreRecords(t *testing.T) {
	for file, want := range map[string]bool{
		"docs/adr/012-a.md": true, "doc/adr/0001-a.md": true, "docs/decisions/ADR-3.md": true, "docs/adr/completed/105-a-b.md": true,
		"docs/adr/README.md": false, "docs/adr/0000-template.md": false, "docs/adr/design/012-a.md": false, "docs/adr/reviews/012.md": false,
		"docs/adr/evidence/012-a.md": false, "docs/adr/012-a.png": false, "docs/012-a.md": false,
	} {
		if IsRecord("/p/"+file) != want {
			t.Errorf("IsRecord(%s) is not %v", file, want)
		}
	}
}

func TestTitleAndStatus(t *testing.T) {
	for text, want := range map[string]string{
		"# ADR-012: Queue\n## Status\n\n**Accepted** — today":     "Queue Accepted",
		"# 12. Queue\n## Status\n~~Proposed~~ superceded by 13":   "Queue Superseded",
		"---\nstatus: proposed\n---\n# Queue":                     "Queue Proposed",
		"# Queue\n\n* Status: deprecated\n## Context":             "Queue Deprecated",
		"\uFEFF# ADR-012-a — 큐\r\n\r\n## 상태\r\n\r\n승인됨\r\n":       "큐 Accepted",
		"Queue\n=====\n## Status: Implemented\nSince last spring": "Queue Implemented",
		"": "012-queue ",
	} {
		if r := parse(text); r.Title+" "+r.Status.Word != want {
			t.Errorf("%q: got %q and %q, want %q", text, r.Title, r.Status.Word, want)
		}
	}
}

func TestWhichHeadingIsTheDecision(t *testing.T) {
	for text, line := range map[string]int{
		"## 3. **DECISION**: a queue": 1, "#### Decision (final)": 1, "## Decision — a queue": 1, "## 4) 결정": 1, "## 우리의 선택 (Decision)": 1,
		"### Decision\n## Decision Outcome": 2, "## Proposal\n## Decision": 2, "## Proposal": 1, "## Decision Outcome for the web": 1,
		"## Decision Makers": 0, "## Decision Drivers": 0, "# Decision": 0, "##### Decision": 0, "```\n## Decision\n```": 0, "## Notes (Decision)": 0,
	} {
		r, got := parse(text), 0
		if r.Decision != nil {
			got = r.File.LineOf(r.Decision.Heading.Start)
		}
		if got != line {
			t.Errorf("%q: line %d, want %d", text, got, line)
		}
	}
}

func TestEarlyMADRHasItsContextUnderTheTitle(t *testing.T) {
	for text, want := range map[string]bool{
		"# Queue\nExports are slow.\n## Decision Outcome":                                                       true,
		"# Queue\n* Status: accepted\n**User Story:** 7\n## Decision Outcome":                                   false,
		"# Queue\n**Story:** Large exports time out, and support has to run them by hand.\n## Decision Outcome": true,
		"# Queue\nExports are slow.\n## Decision":                                                               false,
	} {
		if found := parse(text).Context != nil; found != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestAlternativesAndRatings(t *testing.T) {
	for text, want := range map[string]string{
		"### 대안 α: x\n- 기술: **L** — why\n- 성능: 없음\n- 유지보수: M~H\n- 마이그: CRIT\n### 대안 V1\n기술 L / 성능 MED":    "α[LOW NONE HIGH CRITICAL] V1[LOW MEDIUM  ]",
		"### Option 1\ntechnical (HIGH → LOW), maintainability: N/A\n### Option 2\n### Notes":             "1[LOW  NONE ] 2[   ]",
		"### A queue\nPerformance matters. Migration takes long.\n### Workers":                            "A queue[   ] Workers[   ]",
		"### Option\u00a0A\ntechnical\u00a0(L), performance:\u3000H":                                      "A[LOW HIGH  ]",
		"* Redis: fast\n* Postgres\n  * nested":                                                           "Redis[   ] Postgres[   ]",
		"| Name | Migration |\n|-|-|\n| Redis | H |\n| Files | L |":                                       "Redis[   HIGH] Files[   LOW]",
		"### Option A\n### Option B\n### Risk Threshold Check\n| | 기술 | 성능 |\n|-|-|-|\n| B | **H** | L |": "A[   ] B[HIGH LOW  ]",
	} {
		var got []string
		for _, a := range parse("## Alternatives\n" + text).Alternatives {
			got = append(got, fmt.Sprint(a.Label, a.Ratings))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, strings.Join(got, " "), want)
		}
	}
}

func TestChosen(t *testing.T) {
	const options = "## Options\n### Option A: Queue\n### Option B: Workers\n## Decision\n"
	for text, want := range map[string]string{
		options + "We take option B over option A.":                                          "B",
		options + "**대안 B** 를 고른다":                                                           "B",
		options + `Chosen option: "Workers"`:                                                 "B",
		options + "**A pool** of them":                                                       "",
		strings.Replace(options, "Workers", "Workers (chosen)", 1) + "Option A is too slow.": "B",
	} {
		got := ""
		if chosen := parse(text).Chosen; chosen != nil {
			got = chosen.Label
		}
		if got != want {
			t.Errorf("%q: chose %q, want %q", text, got, want)
		}
	}
}

func TestRisksAreLinkedToGates(t *testing.T) {
	r := parse("## Risks\n| ID | 위험 | 심각도 | 대응 |\n|-|-|-|-|\n| R1 | `a|b` | **H** | x |\n| R2 | b | MED | G2 |\n| R3 | c | L~M | x |\n| R4 | d | HIGH | below |\n| R10 | e | C | x |\n" +
		"### R4 in detail\nSee G2.\n## Gates\n| Gate | When |\n|-|-|\n| G1 | R1~R3 |\n| **G2** load | later |\n")
	var got []string
	for _, risk := range r.ListedRisks {
		got = append(got, fmt.Sprintf("%s %s %v", risk.ID, risk.Level, risk.Gates))
	}
	if diff := cmp.Diff([]string{"R1 HIGH [G1]", "R2 MEDIUM [G1 G2]", "R3 MEDIUM [G1]", "R4 HIGH [G2]", "R10 CRITICAL []"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestNamesSuccessor(t *testing.T) {
	for text, want := range map[string]bool{
		"Superseded by ADR-13": true, "Superseded by [the next](x.md)": true, "Superseded by 0013": true, "Superseded\n## Notes\n**Superseded by:** the worker pool": true,
		"Superseded\n## Links\nReplaced by ADR-13": true,
		"Superseded": false, "Superseded on 2026-01-02": false, "Superseded by TBD": false, "Superseded (ADR-012)": false, "Superseded\n## Context\nSee ADR-3": false,
	} {
		if parse("## Status\n"+text).NamesSuccessor() != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("---\nstatus: superseded\n---\n# ADR-1: A\n## Context\n**Constraints**: 2 s\n## Options\n- A: technical L\n- B\n## Decision\nOption A\n구현 상세:\n[x][y]\n\n[y]: z.md")
	f.Add("## 대안\n### 대안 A\n기술(L~H)\n### 위험 임계\n|a|성능|\n|-|-|\n|A|C|\n## Risks\n|ID|Risk|Level|\n|-|-|-|\n|R1|`|`|H|\n### R1\n## Gates\n|G|\n|-|\n|G1 R1~R3|")
	f.Fuzz(func(t *testing.T, text string) {
		r := parse(text)
		r.NamesSuccessor()
		spans := append([]source.Span{r.Status.Span}, r.NoHighRisk...)
		for _, s := range []*Section{r.Context, r.Constraints, r.Considered, r.Threshold, r.Decision, r.Risks, r.Gates, r.Consequences} {
			if s != nil {
				spans = append(spans, s.Heading, s.Body)
			}
		}
		for _, a := range r.Alternatives {
			spans = append(spans, a.Heading, a.Span)
		}
		for _, span := range spans {
			if span.Start < 0 || span.Start > span.End || span.End > len(r.File.Text) {
				t.Errorf("%v is no part of the text", span)
			}
		}
	})
}

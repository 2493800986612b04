// Package adr checks architecture decision records and their review logs. Its
// rules are opt-in; "skilllint adr" runs them.
package adr

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/rules"
)

// register fills in what all rules of the family share.
func register(rule *rules.Rule) {
	rule.Family, rule.OptIn = adrcheck.Family, true
	rule.Source = "The templates and the review procedure described in docs/adr.md."
	rules.Register(rule)
}

// The parts of a sound risk-first record, from which the examples are made.
const (
	opening      = "# ADR-012: Queue the exports\n\n## Status\n\nProposed\n\n"
	context      = "## Context\n\nAn export must start within 2 s.\n\n"
	optionA      = "### Option A: a queue\n\ntechnical: L, performance: L, maintenance: M, migration: L\n\n"
	optionB      = "### Option B: more workers\n\ntechnical: L, performance: H, maintenance: L, migration: L\n\n"
	alternatives = "## Alternatives\n\n" + optionA + optionB
	threshold    = "## Risk Threshold Check\n\n| Option | Verdict |\n|---|---|\n| A | no HIGH |\n| B | one HIGH |\n\n"
	choice       = "## Decision\n\nOption A, because it bounds the load. B is rejected for its cost.\n\n"
	riskHeader   = "## Risks\n\n| ID | Risk | Severity | Mitigation |\n|---|---|---|---|\n"
	lowRisk      = "| R1 | A job runs twice | LOW | An idempotency key |\n\n"
	gates        = "## Gates\n\n| Gate | When | Pass condition | Fallback |\n|---|---|---|---|\n| G1 | Before release | No job is lost | Option B |\n"

	soundRecord = opening + context + alternatives + threshold + choice + riskHeader + lowRisk + gates
	recordPath  = "docs/adr/012-queue.md"
)

// example is the sound record with some texts replaced: old, new, old, new.
func example(changes ...string) rules.Example {
	text := soundRecord
	for change := range slices.Chunk(changes, 2) {
		text = strings.ReplaceAll(text, change[0], change[1])
	}
	return rules.FileExample(recordPath, text)
}

// highRisk returns a row for the risk table.
func highRisk(risk, mitigation string) string {
	return "| R1 | " + risk + " | HIGH | " + mitigation + " |\n\n"
}

func withCode(e rules.Example) rules.Example {
	return e.With("jobs/export.py", "def run_export():\n    pass\n")
}

// logExample is a review log with one round and one issue.
func logExample(name, conclusion, issue string) rules.Example {
	return rules.FileExample("docs/adr/reviews/"+name, "---\nadr: 12\nreviews:\n  - round: 1\n    ts: '2026-09-01T08:00:00Z'\n    conclusion: "+
		conclusion+"\n    issues:\n      - {category: other, summary: No retry limit, "+issue+"}\n---\n")
}

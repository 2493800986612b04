package adrreview

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/adr"
	"github.com/skilllint/skilllint/rules/diag"
)

func reviewText(t testing.TB, text string, more ...*rules.Rule) *Review {
	t.Helper()
	dir := testenv.Tree(t, map[string]string{"docs/adr/001-a.md": text, "export.py": "def run_export(): pass\n"})
	options := engine.Options{Rules: append(rules.All(), more...), Config: &config.Config{}, WorkDir: dir, Root: dir}
	report, err := Run(t.Context(), options, []string{dir + "/docs/adr/001-a.md"}, "")
	testenv.Must(t, err)
	return report.Reviews[0]
}

const ordinary = "## Context\nSlow.\n## Decision\nQueue.\n## Consequences\nA broker.\n"

func TestACustomRuleJoinsTheReview(t *testing.T) {
	needsOwner := &rules.Rule{ID: "needs-owner", Family: "team", Severity: diag.Error, Checks: []rules.Check{
		rules.Decisions.Each(func(p *rules.Pass, _ *decision.Record) { p.Reportf(source.Span{}, "no owner") }),
	}}
	if r := reviewText(t, ordinary, needsOwner); len(r.Issues) != 1 || r.Issues[0].ID != "h1" || r.Issues[0].Category != "other" || r.Approvable() {
		t.Errorf("%+v", r.Issues)
	}
}

func TestEveryCategorisedRuleExists(t *testing.T) {
	for id := range categoryOf {
		if _, err := rules.Named(rules.All(), id); err != nil {
			t.Error(err)
		}
	}
}

func TestTextFromARecordStaysText(t *testing.T) {
	const escape = "\x1b[2J"
	r := reviewText(t, "# A"+escape+"\n"+ordinary+"## Risks\n|ID|Risk|Severity|\n|-|-|-|\n|R"+escape+"|b"+escape+"|HIGH|\n")
	if text := Text([]*Review{r}, term.Style{}); strings.Contains(text, escape) || len(r.Issues) == 0 {
		t.Errorf("%q", text)
	}
}

func BenchmarkCitationsOnOneLine(b *testing.B) {
	for _, count := range []int{3_000, 30_000} {
		text := []string{"## Status\nProposed\n## Context\n"}
		for i := range count {
			text = append(text, fmt.Sprintf("`export.py:%d` `a_%d`", i, i))
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				reviewText(b, strings.Join(text, " "))
			}
		})
	}
}

// Package adrreview is the "adr" command's view over the engine: it runs the
// rules that read decision records, and sets their findings out as reviews.
package adrreview

import (
	"context"
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrclaim"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// Review is the report on one record.
type Review struct {
	// ADR is nil for a record with no number.
	ADR       *int             `json:"adr"`
	Title     string           `json:"title"`
	Path      string           `json:"path"`
	Status    string           `json:"status"`
	Profile   adrcheck.Profile `json:"profile"`
	Structure []Row            `json:"structure"`
	// StructureVerdict is that of the worst row.
	StructureVerdict adrcheck.Verdict `json:"structure_verdict"`
	Claims           []Claim          `json:"claims"`
	Risks            []Risk           `json:"risks"`
	LensesDue        bool             `json:"prism_required"`
	NotRun           []string         `json:"not_run"`
	Worksheet        []Step           `json:"worksheet"`
	Issues           []Issue          `json:"issues"`
	Conclusion       string           `json:"conclusion"`

	record *decision.Record
	root   string
}

// Row is one line of the structure table.
type Row struct {
	Row     string           `json:"row"`
	Verdict adrcheck.Verdict `json:"verdict"`
	Line    int              `json:"line"`
	Detail  string           `json:"detail"`

	strawman bool
}

// Claim is something in the code that the record names.
type Claim struct {
	Text     string           `json:"text"`
	Line     int              `json:"line"`
	Verdict  adrclaim.Verdict `json:"verdict"`
	Evidence string           `json:"evidence"`
	// Mentions counts the files of code that name it.
	Mentions int `json:"mentions"`
}

// Risk is a risk that the record lists.
type Risk struct {
	ID       string   `json:"id"`
	Severity string   `json:"severity"`
	Line     int      `json:"line"`
	Gates    []string `json:"gates"`
	Text     string   `json:"text"`
	// Evidence is a place in the code that it cites, or "".
	Evidence string `json:"evidence"`
}

// Report is the outcome of [Run].
type Report struct {
	Reviews []*Review
	// Failures says why some of the records have no review.
	Failures []diag.Finding
	Result   *engine.Result
}

// Run reviews the records in files. A profile other than "" overrides the config's.
func Run(ctx context.Context, options engine.Options, files []string, profile adrcheck.Profile) (*Report, error) {
	result, err := runRules(ctx, options, rules.Decisions.Kind, files, profile)
	if err != nil {
		return nil, err
	}
	report, findingsOf := &Report{Result: result}, byDocument(result.Findings)
	records := rules.Decisions.In(result.Collection)
	for _, finding := range result.Findings {
		if slices.Contains(failureRules, finding.Rule) {
			report.Failures = append(report.Failures, finding)
		}
	}
	records = slices.DeleteFunc(records, func(r *decision.Record) bool { return !r.Parsed() })
	report.Reviews = make([]*Review, len(records))
	return report, pool.Each(ctx, options.Jobs, len(records), func(i int) {
		record := records[i]
		view := &rules.Context{Env: result.Env, Scope: result.Collection.ScopeOf(record)}
		configured := options.Config.For(record.File.Path).Rules[adrcheck.RuleOf("context")].Options
		report.Reviews[i] = review(view, record, adrcheck.ProfileOf(view, record, withProfile(configured, profile)), findingsOf[record.File.Path])
	})
}

func review(c *rules.Context, record *decision.Record, profile adrcheck.Profile, findings []diag.Finding) *Review {
	r := &Review{
		Title: record.Title, Path: c.Rel(record.File.Path), Status: record.Status.Word, Profile: profile,
		Claims: []Claim{}, Risks: []Risk{}, LensesDue: adrcheck.LensesDue(c, record), record: record, root: c.Root,
	}
	if record.Number >= 0 {
		r.ADR = &record.Number
	}
	lineOf := func(span source.Span) int { return record.File.LineOf(span.Start) }
	r.StructureVerdict = adrcheck.Pass
	for _, name := range profile.Rows() {
		row := profile.Judge(c, record, name)
		r.Structure = append(r.Structure, Row{name, row.Verdict, lineOf(row.Span), row.Detail, row.Strawman})
		if row.Verdict == adrcheck.Fail || row.Verdict == adrcheck.Partial && r.StructureVerdict == adrcheck.Pass {
			r.StructureVerdict = row.Verdict
		}
	}
	for _, claim := range adrclaim.Distinct(record, adrcheck.Claims(c, record, record.File.All())) {
		r.Claims = append(r.Claims, Claim{claim.Text, lineOf(claim.Span), claim.Verdict, claim.Evidence, claim.Mentions})
	}
	for _, risk := range record.ListedRisks {
		evidence, _ := adrcheck.EvidenceOf(c, record, risk)
		r.Risks = append(r.Risks, Risk{risk.ID, risk.Level.String(), lineOf(risk.Span), risk.Gates, risk.Text, evidence})
	}
	for _, step := range steps {
		r.NotRun = append(r.NotRun, step.Step)
	}
	r.Worksheet = dueSteps(r.LensesDue)
	r.Issues = r.issuesFrom(findings)
	r.Conclusion = r.conclude()
	return r
}

// Approvable reports whether the mechanical checks found nothing above LOW.
func (r *Review) Approvable() bool { return r.Conclusion == adrlog.Approvable }

// name is "ADR-012: Queue the exports".
func (r *Review) name() string {
	if r.ADR == nil {
		return r.Title
	}
	return fmt.Sprintf("ADR-%03d: %s", *r.ADR, r.Title)
}

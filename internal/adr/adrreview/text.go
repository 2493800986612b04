package adrreview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/adr/adrclaim"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

// textWidth bounds a column that quotes the record, unless it is the last.
const textWidth = 60

type page struct {
	strings.Builder
	style term.Style
}

// Text returns the reviews, and then once the worksheet that they share.
func Text(reviews []*Review, style term.Style) string {
	p := &page{style: style}
	for _, r := range reviews {
		p.review(r)
	}
	if len(reviews) > 0 {
		p.worksheet(slices.ContainsFunc(reviews, func(r *Review) bool { return r.LensesDue }))
	}
	return p.String()
}

func (p *page) review(r *Review) {
	fmt.Fprintf(p, "%s\n%s\n", p.style.Bold(term.Clean(r.name())), term.Clean(fmt.Sprintf("%s, %s, profile %s", r.Path, cmp.Or(r.Status, "no status"), r.Profile)))
	var rows, claims, risks, issues [][]string
	for _, row := range r.Structure {
		rows = append(rows, []string{row.Row, string(row.Verdict), strconv.Itoa(row.Line), row.Detail})
	}
	for _, claim := range r.Claims {
		claims = append(claims, []string{string(claim.Verdict), strconv.Itoa(claim.Line), words.Number(claim.Mentions), claim.Text + " → " + claim.Evidence})
	}
	for _, risk := range r.Risks {
		risks = append(risks, []string{
			strings.TrimSpace(risk.ID + " " + risk.Text), cmp.Or(risk.Severity, "-"),
			fmt.Sprintf("line %d", risk.Line), cmp.Or(strings.Join(risk.Gates, ", "), "-"), cmp.Or(risk.Evidence, "-"),
		})
	}
	for _, issue := range r.Issues {
		issues = append(issues, []string{issue.ID, issue.Severity, issue.Category, fmt.Sprintf("%s: %s [%s]", issue.Evidence, issue.Summary, issue.Rule)})
	}
	p.table("Structure", "", []string{"row", "verdict", "line", "detail"}, rows)
	p.table("Code claims", "VERIFIED means that it exists, not that what the record says of it is true", []string{"verdict", "line", "mentions", "claim → evidence"}, claims)
	p.table("Risks", "as listed; the search for missing ones was not run", []string{"risk", "severity", "listed", "gates", "evidence"}, risks)
	lenses := "not run, and not due"
	if r.LensesDue {
		lenses = "not run; due, for a HIGH risk or a plan of three phases or more"
	}
	fmt.Fprintf(p, "\n%s: not run\n%s: %s\n", p.style.Bold("Root objection"), p.style.Bold("Lenses"), lenses)
	p.table("Issues", "", []string{"id", "severity", "category", "summary"}, issues)
	fmt.Fprintf(p, "\n%s\n", p.style.Bold("Summary"))
	for _, line := range r.summary() {
		fmt.Fprintf(p, "  %s\n", line)
	}
	p.WriteString("\n")
}

func (p *page) table(title, remark string, header []string, rows [][]string) {
	if p.WriteString("\n" + p.style.Bold(title)); remark != "" {
		p.WriteString(" (" + remark + ")")
	}
	if len(rows) == 0 {
		p.WriteString("\n  none\n")
		return
	}
	for _, row := range rows {
		for i, cell := range row {
			if row[i] = term.Clean(cell); i < len(row)-1 {
				row[i] = paint(p.style, term.Truncate(row[i], textWidth))
			}
		}
	}
	for i, cell := range header {
		header[i] = p.style.Dim(cell)
	}
	p.WriteString("\n")
	for line := range strings.Lines(term.Table(append([][]string{header}, rows...))) {
		p.WriteString("  " + line)
	}
}

func paint(style term.Style, word string) string {
	switch word {
	case "PASS", "VERIFIED":
		return style.Green(word)
	case "PARTIAL", "UNVERIFIED", "MEDIUM":
		return style.Yellow(word)
	case "FAIL", "HIGH", "CRITICAL":
		return style.Red(word)
	default:
		return word
	}
}

// summary holds no text from the record.
func (r *Review) summary() []string {
	verified, bySeverity := 0, map[string]int{}
	for _, claim := range r.Claims {
		if claim.Verdict == adrclaim.Verified {
			verified++
		}
	}
	for _, issue := range r.Issues {
		bySeverity[issue.Severity]++
	}
	var counts []string
	for _, severity := range adrlog.Severities {
		if count := bySeverity[severity]; count > 0 {
			counts = append(counts, words.Number(count)+" "+severity)
		}
	}
	conclusion := r.Conclusion
	if r.Approvable() {
		conclusion += " on mechanical checks"
	}
	return []string{
		"structure: " + string(r.StructureVerdict),
		fmt.Sprintf("claims: %s of %s verified", words.Number(verified), words.Number(len(r.Claims))),
		"missing risks: not run",
		"issues: " + cmp.Or(strings.Join(counts, ", "), "none"),
		"conclusion: " + conclusion,
	}
}

func (p *page) worksheet(lensesDue bool) {
	fmt.Fprintf(p, "%s (these steps take judgement, and were not run)\n", p.style.Bold("Worksheet"))
	for _, step := range dueSteps(lensesDue) {
		fmt.Fprintf(p, "\n  %s (%s)\n", step.title, step.Step)
		for i, question := range step.Questions {
			fmt.Fprintf(p, "    %d. %s\n", i+1, question)
		}
		fmt.Fprintf(p, "    Answer: %s\n", step.Answer)
	}
	p.WriteString("\n  Put the answers and \"adr\": NUMBER in one JSON object, and pipe it to \"skilllint adr record\".\n")
}

// Tally counts the reviews by their conclusions.
func Tally(reviews []*Review) string {
	count := map[string]int{}
	for _, r := range reviews {
		count[r.Conclusion]++
	}
	return fmt.Sprintf("%s: %d approvable on mechanical checks, %d to revise, %d to redesign",
		words.Count(len(reviews), "record"), count[adrlog.Approvable], count[adrlog.Revise], count[adrlog.Redesign])
}

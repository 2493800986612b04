package adrcheck

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// measure is a number with a unit, or beside a comparison.
var measure = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[^\w.-])\d[\d,.]*(?:-\d+)?[km+]? *(?:[%×]|(?:[nuµm]?s|sec|seconds?|milliseconds?|min|minutes?|h|hours?|days?|weeks?|months?|years?|` +
		`[kmgt]i?b|bytes?|[kmg]bps|fps|[kmg]?hz|px|x|[rqt]ps|rows?|requests?|users?|files?|lines?|items?|records?|jobs?|messages?|nodes?|cores?)\b|` +
		`\pL+ per \pL|개|건|초|분|시간|줄|배|회|명|이하|이상|미만|이내)` +
		`|(?:[<≤≥]|[^\s>-] *>)=? *\d|[$€£₩]\d|(?:at most|at least|under|below|within|up to|(?:more|less|fewer) than|최대|최소) \d`)
})

func hasText(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func contextRow(_ *rules.Context, r *decision.Record) Row {
	if r.Context == nil {
		return absent(r, "Context", r.Considered, r.Decision, r.Consequences)
	}
	if r.Constraints != nil && hasText(r.Prose(r.Constraints.Body)) {
		return passed(r.Context, fmt.Sprintf("constraints on line %d", r.File.LineOf(r.Constraints.Heading.Start)))
	}
	if at := measure().FindStringIndex(r.Prose(r.Context.Body)); at != nil {
		return passed(r.Context, fmt.Sprintf("a measure on line %d", r.File.LineOf(r.Context.Body.Start+at[1]-1)))
	}
	return thinQuoting(r, r.Context, "the context has no constraints part, and no number with a unit or a comparison")
}

func alternativesRow(_ *rules.Context, r *decision.Record) Row {
	if r.Considered == nil {
		return absent(r, "Alternatives Considered", r.Threshold, r.Decision, r.Consequences)
	}
	count := words.Count(len(r.Alternatives), "alternative")
	if len(r.Alternatives) >= 2 {
		return passed(r.Considered, count)
	}
	row := thinQuoting(r, r.Considered, "the record sets out "+count+"; it needs at least 2")
	row.Strawman = true
	return row
}

// MissingAxes words what an alternative is not rated on, or returns "".
func MissingAxes(alternative *decision.Alternative) string {
	var missing []string
	for axis, level := range alternative.Ratings {
		if level == decision.Unrated {
			missing = append(missing, "missing axis: "+decision.Axis(axis).String())
		}
	}
	if missing == nil {
		return ""
	}
	return Name(alternative) + ": " + strings.Join(missing, ", ")
}

// Name returns an alternative's label, at a length that suits a message.
func Name(alternative *decision.Alternative) string { return words.Shorten(alternative.Label, 40) }

func axesRow(c *rules.Context, r *decision.Record) Row {
	if !slices.ContainsFunc(r.Alternatives, func(a *decision.Alternative) bool { return a.Worst() != decision.Unrated }) {
		return Row{Verdict: Fail, Span: alternativesRow(c, r).Span, Detail: "no alternative is rated for technical, performance, maintenance or migration risk"}
	}
	row := passed(r.Considered, "")
	var gaps []string
	for _, alternative := range slices.Backward(r.Alternatives) {
		if gap := MissingAxes(alternative); gap != "" {
			gaps, row.Verdict, row.Span = append(gaps, gap), Partial, alternative.Heading
		}
	}
	slices.Reverse(gaps)
	row.Detail = strings.Join(gaps, "; ")
	return row
}

func thresholdRow(_ *rules.Context, r *decision.Record) Row {
	if r.Threshold == nil {
		return absent(r, "Risk Threshold Check", r.Decision, r.Risks, r.Gates, r.Consequences)
	}
	tables := r.TablesIn(r.Threshold.Body)
	if len(tables) == 0 {
		return thinQuoting(r, r.Threshold, "the threshold check has no table")
	}
	if tables[0].Column("verdict", "loop", "판정", "루프") < 0 && !hasText(r.Prose(source.Span{Start: tables[0].Span.End, End: r.Threshold.Body.End})) {
		return thinQuoting(r, r.Threshold, "the threshold check has no verdict column, and no text after its table")
	}
	return passed(r.Threshold, "")
}

func holdsTerm(r *decision.Record, section *decision.Section, terms ...string) bool {
	if section == nil {
		return false
	}
	text := strings.ToLower(r.Prose(section.Span()))
	return slices.ContainsFunc(terms, func(term string) bool { return strings.Contains(text, term) })
}

// ArguesAcceptance reports whether the decision has a word that gives a reason.
func ArguesAcceptance(r *decision.Record) bool {
	return holdsTerm(r, r.Decision, "accept", "rationale", "because", "수용", "근거", "이유")
}

func decisionRow(_ *rules.Context, r *decision.Record) Row {
	if r.Decision == nil {
		return absent(r, "Decision", r.Risks, r.Gates, r.Consequences)
	}
	var faults []string
	if r.Considered != nil && r.Decision.Heading.Start < r.Considered.Heading.Start {
		faults = append(faults, "stands before the alternatives")
	}
	if !ArguesAcceptance(r) {
		faults = append(faults, "has no word for why its risk is accepted")
	}
	rejects := slices.ContainsFunc([]*decision.Section{r.Decision, r.Considered, r.Threshold}, func(s *decision.Section) bool { return holdsTerm(r, s, "reject", "기각") })
	if !rejects {
		faults = append(faults, "has no word for why the others were rejected")
	}
	if faults == nil {
		return passed(r.Decision, "a keyword test")
	}
	row := thinQuoting(r, r.Decision, "the decision "+words.And(faults)+" (a keyword test)")
	row.Strawman = !rejects
	return row
}

func detailRow(c *rules.Context, r *decision.Record) Row {
	design, resolves := designFile(c, r)
	phases := decision.Phases(r.Markdown)
	switch {
	case r.Detail != nil && !resolves && !isExternal(r.Detail):
		return Row{Verdict: Partial, Span: r.Detail.Span, Detail: "the link to the implementation details leads to no file: " + words.Quote(r.Detail.Destination)}
	case len(phases) >= manyPhases:
		return Row{Verdict: Partial, Span: phases[0].Span, Detail: fmt.Sprintf("the record holds its own implementation plan; %d phases have headings, from %s", len(phases), words.Quote(phases[0].Text))}
	case r.Detail == nil:
		return Row{Verdict: NotApplicable, Detail: "no link to implementation details, and no plan in the record"}
	case isExternal(r.Detail):
		return Row{Verdict: NotApplicable, Span: r.Detail.Span, Detail: "the link is a URL, which is not checked"}
	default:
		return Row{Verdict: Pass, Span: r.Detail.Span, Detail: c.Rel(design)}
	}
}

func statesNoHighRisk(r *decision.Record, section *decision.Section) bool {
	return slices.ContainsFunc(r.NoHighRisk, func(span source.Span) bool { return section.Contains(span.Start) })
}

func rowsOrStatement(rows int, noun string) string {
	if rows == 0 {
		return "states that no HIGH risk remains"
	}
	return words.Count(rows, noun)
}

// missingRiskColumns names what the most complete table of the risks lacks.
func missingRiskColumns(r *decision.Record) (fewest []string, hasTable bool) {
	for _, table := range r.TablesIn(r.Risks.Body) {
		var missing []string
		columns := table.RiskColumns()
		for i, column := range []int{columns.ID, columns.Risk, columns.Severity, columns.Mitigation} {
			if column < 0 {
				missing = append(missing, []string{"ID", "risk", "severity", "mitigation"}[i])
			}
		}
		if !hasTable || len(missing) < len(fewest) {
			fewest, hasTable = missing, true
		}
	}
	return fewest, hasTable
}

func risksRow(_ *rules.Context, r *decision.Record) Row {
	if r.Risks == nil && len(r.NoHighRisk) > 0 {
		return Row{Verdict: Partial, Span: r.NoHighRisk[0], Detail: "the record says that no HIGH risk remains, but has no Risks section"}
	}
	if r.Risks == nil {
		return absent(r, "Risks", r.Gates, r.Consequences)
	}
	missing, hasTable := missingRiskColumns(r)
	switch at, stated := r.Risks.Heading.Start, statesNoHighRisk(r, r.Risks); {
	case !hasTable && !stated:
		return thinQuoting(r, r.Risks, "the risks have no table of ID, risk, severity and mitigation, and no statement that no HIGH risk remains")
	case len(missing) > 0 && !stated:
		return thinQuoting(r, r.Risks, "the risk table has no column for "+words.Or(missing))
	case r.Decision != nil && at < r.Decision.Heading.Start || r.Gates != nil && at > r.Gates.Heading.Start:
		return thin(r.Risks, "the risks do not stand between the decision and the gates")
	default:
		return passed(r.Risks, rowsOrStatement(len(r.ListedRisks), "risk"))
	}
}

func gatesRow(_ *rules.Context, r *decision.Record) Row {
	switch {
	case r.Gates == nil:
		return absent(r, "Gates", r.Consequences)
	case len(r.ListedGates) == 0 && !statesNoHighRisk(r, r.Gates):
		return thinQuoting(r, r.Gates, "the gates have no table, and no statement that no HIGH risk remains")
	default:
		return passed(r.Gates, rowsOrStatement(len(r.ListedGates), "gate"))
	}
}

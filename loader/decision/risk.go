package decision

import (
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// Risk is a row of a risk table.
type Risk struct {
	// ID is empty when the table has no such column.
	ID, Text string
	Level    Level
	Span     source.Span
	// Detail is the subsection of the risks whose heading starts with the ID.
	Detail source.Span
	// Gates are the IDs of the gates that name it, or that it names.
	Gates []string
}

// Gate is a row of a gate table.
type Gate struct {
	// ID is "G1", or else all of the row's first cell.
	ID   string
	Span source.Span
}

// RiskColumns are the columns of a risk table, each -1 when it is absent.
type RiskColumns struct{ ID, Risk, Severity, Mitigation int }

// RiskColumns finds the columns of a risk table by their headers.
func (t Table) RiskColumns() RiskColumns {
	columns := RiskColumns{
		Severity:   t.Column("severity", "심각도", "등급", "level"),
		Mitigation: t.Column("mitigation", "대응", "완화", "처리"),
		ID: slices.IndexFunc(t.Header.Cells, func(cell string) bool {
			return slices.Contains([]string{"id", "risk id", "위험 id", "#", "no", "no."}, strings.ToLower(plain(cell)))
		}),
		Risk: -1,
	}
	for column, cell := range slices.Backward(t.Header.Cells) {
		isTaken := column == columns.ID || column == columns.Severity || column == columns.Mitigation
		if !isTaken && (strings.Contains(strings.ToLower(cell), "risk") || strings.Contains(cell, "위험") || strings.Contains(cell, "리스크")) {
			columns.Risk = column
		}
	}
	return columns
}

var (
	leadingID = pattern(`^(?:(?i:gate|게이트) )?([A-Z]+-?[A-Z]?\d+[A-Za-z]?(?:-[A-Za-z0-9]+)?)\b`)
	idToken   = pattern(`[A-Za-z0-9]+(?:-[A-Za-z0-9]+)*`)
	idRange   = pattern(`\b([A-Z])(\d{1,2}) ?[~–-] ?[A-Z]?(\d{1,2})\b`)
	gateNamed = pattern(`(?i:gate|게이트) ([A-Z]|\d+)\b`)
)

func idOf(cell string) string {
	if match := leadingID().FindStringSubmatch(plain(cell)); match != nil {
		return match[1]
	}
	return ""
}

func (r *Record) readRisksAndGates() {
	if r.Gates != nil {
		for _, table := range r.TablesIn(r.Gates.Body) {
			for _, row := range table.Rows {
				id := idOf(row.cell(0))
				if id == "" {
					id = plain(row.cell(0))
				}
				r.ListedGates = append(r.ListedGates, Gate{ID: id, Span: row.Span})
			}
		}
	}
	if r.Risks == nil {
		return
	}
	for _, table := range r.TablesIn(r.Risks.Body) {
		columns := table.RiskColumns()
		if columns.Severity < 0 {
			continue
		}
		for _, row := range table.Rows {
			risk := Risk{ID: plain(row.cell(columns.ID)), Text: row.cell(max(columns.Risk, 0)), Level: levelOfCell(row.cell(columns.Severity)), Span: row.Span}
			if id := idOf(row.cell(max(columns.ID, 0))); id != "" {
				risk.ID = id
			}
			r.ListedRisks = append(r.ListedRisks, risk)
		}
	}
	r.findRiskDetails()
	r.linkRisksToGates()
}

func (r *Record) findRiskDetails() {
	byID := map[string]*Risk{}
	for i, risk := range r.ListedRisks {
		byID[risk.ID] = &r.ListedRisks[i]
	}
	for i, heading := range r.Markdown.Headings {
		if id := idOf(heading.Text); id != "" && byID[id] != nil && r.Risks.Body.Contains(heading.Span.Start) {
			byID[id].Detail = r.Markdown.Section(i)
		}
	}
}

// maxGatesOfRisk keeps linking linear when many rows share an ID.
const maxGatesOfRisk = 50

func (r *Record) linkRisksToGates() {
	gatesNaming, gateCalled := map[string][]string{}, map[string]string{}
	for _, gate := range r.ListedGates {
		if name := gateNamed().FindStringSubmatch(gate.ID); name != nil {
			gateCalled["gate "+name[1]] = gate.ID
		} else if gateCalled["gate "+gate.ID] = gate.ID; idOf(gate.ID) != "" {
			gateCalled[gate.ID] = gate.ID
		}
		for _, id := range idsIn(r.Prose(gate.Span)) {
			if len(gatesNaming[id]) < maxGatesOfRisk {
				gatesNaming[id] = append(gatesNaming[id], gate.ID)
			}
		}
	}
	for i := range r.ListedRisks {
		risk := &r.ListedRisks[i]
		text := r.Prose(risk.Span) + "\n" + r.Prose(risk.Detail)
		gates := append([]string{}, gatesNaming[idOf(risk.ID)]...)
		names := idsIn(text)
		for _, name := range gateNamed().FindAllStringSubmatch(text, -1) {
			names = append(names, "gate "+name[1])
		}
		for _, name := range names {
			if id, isGate := gateCalled[name]; isGate {
				gates = append(gates, id)
			}
		}
		slices.Sort(gates)
		risk.Gates = slices.Compact(gates)
	}
}

// idsIn returns what could be an ID: "G4-A" gives itself and G4, and "R1~R3"
// gives R2 as well.
func idsIn(text string) []string {
	var ids []string
	for _, token := range idToken().FindAllString(text, -1) {
		if ids = append(ids, token); strings.Contains(token, "-") {
			ids = append(ids, strings.Split(token, "-")...)
		}
	}
	for _, match := range idRange().FindAllStringSubmatch(text, maxGatesOfRisk) {
		first, _ := strconv.Atoi(match[2])
		last, _ := strconv.Atoi(match[3])
		for number := first; number <= last; number++ {
			ids = append(ids, match[1]+strconv.Itoa(number))
		}
	}
	return ids
}

// HighRisks returns the listed risks that are HIGH or CRITICAL.
func (r *Record) HighRisks() []Risk {
	return slices.DeleteFunc(slices.Clone(r.ListedRisks), func(risk Risk) bool { return risk.Level < High })
}

package decision

import (
	"cmp"
	"strings"
)

// Level is how large a risk is. The zero value means that it is not rated.
type Level uint8

// The levels. NoRisk is a rating too: "None" or "N/A".
const (
	Unrated Level = iota
	NoRisk
	Low
	Medium
	High
	Critical
)

func (l Level) String() string {
	return [...]string{"", "NONE", "LOW", "MEDIUM", "HIGH", "CRITICAL"}[l]
}

// Axis is one of the four respects in which an alternative is rated.
type Axis int

// The axes.
const (
	Technical Axis = iota
	Performance
	Maintenance
	Migration
)

func (a Axis) String() string {
	return [...]string{"technical", "performance", "maintenance", "migration"}[a]
}

const (
	// axisForm has one group for each [Axis].
	axisForm  = `(?:(기술적?|(?i:\btechnical))|(성능|(?i:\bperformance))|(유지 *보수성?|(?i:\bmaint(?:enance|ainability)))|(마이그(?:레이션)?|(?i:\bmigration)))`
	levelForm = `(?:(?i:critical|crit|high|medium|med|low|none|n/a)|[LMHC]|없음|낮음|중간|높음)`
	// rangeForm is a level and perhaps a second: "M~H", "HIGH → LOW".
	rangeForm = `(` + levelForm + `)(?:[*_ ]*([~～–/-]|→|->|to )[*_ ]*(` + levelForm + `))?(?:[^A-Za-z0-9+#]|$)`
)

var (
	axisName  = pattern(axisForm)
	rating    = pattern(axisForm + `(?: *(?:위험도?|리스크|(?i:risk)))?[ \t*_:：=(\[|—–` + "`" + `-]*` + rangeForm)
	cellLevel = pattern(`(?:^|[^A-Za-z0-9/])` + rangeForm)
)

func levelOf(word string) Level {
	switch strings.ToUpper(word) {
	case "NONE", "N/A", "없음":
		return NoRisk
	case "L", "LOW", "낮음":
		return Low
	case "M", "MED", "MEDIUM", "중간":
		return Medium
	case "H", "HIGH", "높음":
		return High
	case "C", "CRIT", "CRITICAL":
		return Critical
	default:
		return Unrated
	}
}

// levelOfRange takes the groups of rangeForm. A range counts as its upper end,
// and an arrow as what it points to.
func levelOfRange(groups []string) Level {
	if groups[1] == "→" || groups[1] == "->" {
		return levelOf(groups[2])
	}
	return max(levelOf(groups[0]), levelOf(groups[2]))
}

func levelOfCell(cell string) Level {
	if match := cellLevel().FindStringSubmatch(withoutStruck(cell)); match != nil {
		return levelOfRange(match[1:])
	}
	return Unrated
}

// axisOf takes a match that starts with axisForm.
func axisOf(match []string) Axis {
	axis := Technical
	for match[axis+1] == "" {
		axis++
	}
	return axis
}

// readRatings reads each alternative's own text, and then the tables. The first
// rating in the text stands, since later words discuss it; a table can raise it.
func (r *Record) readRatings() {
	if r.Considered == nil {
		return
	}
	for _, alternative := range r.Alternatives {
		var inPassing [4]Level
		for _, match := range rating().FindAllStringSubmatch(withoutStruck(r.Prose(alternative.Span)), -1) {
			ratings := &alternative.Ratings
			if !strings.ContainsAny(match[0], ":：(|") {
				ratings = &inPassing
			}
			ratings[axisOf(match)] = cmp.Or(ratings[axisOf(match)], levelOfRange(match[5:]))
		}
		for axis, level := range inPassing {
			alternative.Ratings[axis] = cmp.Or(alternative.Ratings[axis], level)
		}
	}
	names := r.byName()
	for _, section := range []*Section{r.Considered, r.Threshold} {
		if section != nil {
			for _, table := range r.TablesIn(section.Body) {
				r.readRatingTable(table, names)
			}
		}
	}
}

func (r *Record) readRatingTable(table Table, names map[string]*Alternative) {
	columns := [4]int{-1, -1, -1, -1}
	for column, cell := range table.Header.Cells {
		if match := axisName().FindStringSubmatch(cell); match != nil && columns[axisOf(match)] < 0 {
			columns[axisOf(match)] = column
		}
	}
	for _, row := range table.Rows {
		name := plain(row.cell(0))
		firstWord, _, _ := strings.Cut(name, " ")
		alternative := cmp.Or(names[strings.ToLower(name)], names[labelOf(name)], r.alternativeAt(row.Span.Start), names[firstWord])
		if alternative == nil {
			continue
		}
		for axis, column := range columns {
			alternative.Ratings[axis] = max(alternative.Ratings[axis], levelOfCell(row.cell(column)))
		}
	}
}

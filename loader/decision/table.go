package decision

import (
	"slices"
	"sort"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// Table is a Markdown table.
type Table struct {
	Span   source.Span
	Header Row
	Rows   []Row
}

// Row is one line of a table. Its cells are as written, without outer blanks.
type Row struct {
	Span  source.Span
	Cells []string
}

// cell returns the text in a column, or "" when the row has no such column.
func (r Row) cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Column returns the first column whose header holds one of the lower-case
// terms, or -1.
func (t Table) Column(terms ...string) int {
	return slices.IndexFunc(t.Header.Cells, func(cell string) bool {
		cell = strings.ToLower(cell)
		return slices.ContainsFunc(terms, func(term string) bool { return strings.Contains(cell, term) })
	})
}

// TablesIn returns the tables with at least one row that start within a span.
func (r *Record) TablesIn(span source.Span) []Table {
	from := func(offset int) int {
		return sort.Search(len(r.tables), func(i int) bool { return r.tables[i].Span.Start >= offset })
	}
	return r.tables[from(span.Start):from(max(span.Start, span.End))]
}

func (r *Record) findTables() []Table {
	var tables []Table
	var previous source.Span
	open := false
	for line := range r.File.Lines(r.Markdown.Span) {
		text := r.Prose(line)
		switch {
		case !strings.Contains(text, "|") || strings.HasPrefix(text, "#") && !strings.HasPrefix(text, "# |"):
			open = false
		case open:
			table := &tables[len(tables)-1]
			table.Rows = append(table.Rows, Row{line, splitCells(text, len(table.Header.Cells))})
			table.Span.End = line.End
		case strings.Contains(text, "-") && strings.Trim(text, "|-: \t>") == "" && strings.Contains(r.Prose(previous), "|"):
			header := Row{previous, splitCells(r.Prose(previous), len(splitAtPipes(text, false)))}
			tables, open = append(tables, Table{Span: previous, Header: header}), true
		}
		previous = line
	}
	return slices.DeleteFunc(tables, func(t Table) bool { return len(t.Rows) == 0 })
}

// splitCells forgives a pipe in a code span when it makes one cell too many.
func splitCells(line string, columns int) []string {
	if cells := splitAtPipes(line, false); len(cells) <= columns {
		return cells
	}
	return splitAtPipes(line, true)
}

func splitAtPipes(line string, skipCode bool) []string {
	line = strings.TrimPrefix(strings.Trim(line, " \t>"), "|")
	var cells []string
	start, inCode := 0, false
	for i := 0; i < len(line); i++ {
		switch {
		case line[i] == '\\':
			i++
		case line[i] == '`':
			inCode = skipCode && !inCode
		case line[i] == '|' && !inCode:
			cells, start = append(cells, strings.TrimSpace(line[start:i])), i+1
		}
	}
	if last := strings.TrimSpace(line[start:]); last != "" {
		cells = append(cells, last)
	}
	return cells
}

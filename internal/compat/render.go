package compat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

// worstFirst is the order in which verdicts sort the rows.
var worstFirst = []host.Verdict{host.Rejected, host.Degraded, host.Hidden, host.Unknown, host.OK}

// notSelected fills the cell of a host that only other skills have as a target.
const notSelected = "-"

// Text writes the matrix for a terminal, problems first, with the reasons below.
func (r *Report) Text(style term.Style) string {
	colours := map[host.Verdict]func(string) string{
		host.Rejected: style.Red, host.Degraded: style.Yellow, host.Hidden: style.Cyan, host.Unknown: style.Dim, host.OK: style.Green,
	}
	rows, ids := r.problemsFirst(), r.Targets.IDs()
	table := [][]string{append(mapped(ids, func(id host.ID) string { return style.Bold(string(id)) }), style.Bold("skill"))}
	var reasons strings.Builder
	for _, row := range rows {
		table = append(table, append(mapped(ids, func(id host.ID) string {
			if cell, selected := row.Hosts[id]; selected {
				return colours[cell.Verdict](string(cell.Verdict))
			}
			return notSelected
		}), term.Clean(row.label())))
		for i, group := range row.reasons(ids) {
			if i == 0 {
				fmt.Fprintf(&reasons, "\n%s\n", style.Bold(term.Clean(row.Path)))
			}
			fmt.Fprintf(&reasons, "  %s %s\n", colours[group.cell.Verdict](string(group.cell.Verdict)), term.Clean(group.String()))
		}
	}
	return term.Table(table) + reasons.String() + "\n" + r.summary() + "\n"
}

// Markdown writes the same for a pull request or a job summary.
func (r *Report) Markdown() string {
	var table, reasons strings.Builder
	ids := r.Targets.IDs()
	titles := mapped(ids, func(id host.ID) string { return host.Get(id).Title })
	fmt.Fprintf(&table, "| Skill | %s |\n|---|%s\n", strings.Join(titles, " | "), strings.Repeat("---|", len(ids)))
	for _, row := range r.problemsFirst() {
		fmt.Fprintf(&table, "| %s | %s |\n", term.Markdown(row.label()), strings.Join(mapped(ids, func(id host.ID) string {
			if verdict := row.Hosts[id].Verdict; verdict == host.Rejected || verdict == host.Degraded {
				return "**" + string(verdict) + "**"
			}
			return cmp.Or(string(row.Hosts[id].Verdict), notSelected)
		}), " | "))
		for i, group := range row.reasons(ids) {
			if i == 0 {
				fmt.Fprintf(&reasons, "\n**%s**\n\n", term.Markdown(row.Path))
			}
			fmt.Fprintf(&reasons, "- %s %s\n", group.cell.Verdict, term.Markdown(group.String()))
		}
	}
	return table.String() + reasons.String() + "\n" + r.summary() + "\n"
}

func mapped(ids []host.ID, text func(host.ID) string) []string {
	texts := make([]string, len(ids), len(ids)+1)
	for i, id := range ids {
		texts[i] = text(id)
	}
	return texts
}

func (r *Report) problemsFirst() []Row {
	rows := make([]Row, 0, len(r.Skills))
	for _, verdict := range worstFirst {
		for _, row := range r.Skills {
			if row.worst() == verdict {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

func (r Row) worst() host.Verdict {
	return worstFirst[max(0, slices.IndexFunc(worstFirst, r.has))]
}

// label is the skill's folder, or its path when the file's name matters.
func (r Row) label() string { return strings.TrimSuffix(r.Path, "/"+skill.FileName) }

// reason is a verdict that some hosts reach on the same grounds.
type reason struct {
	cell  Cell
	hosts []host.ID
}

func (r Row) reasons(ids []host.ID) []reason {
	var groups []reason
	for _, id := range ids {
		cell, selected := r.Hosts[id]
		if !selected || cell.Verdict == host.OK {
			continue
		}
		at := slices.IndexFunc(groups, func(g reason) bool {
			return g.cell.Verdict == cell.Verdict && g.cell.Reason == cell.Reason && g.cell.Line == cell.Line
		})
		if at < 0 {
			at, groups = len(groups), append(groups, reason{cell: cell})
		}
		groups[at].hosts = append(groups[at].hosts, id)
	}
	slices.SortStableFunc(groups, func(a, b reason) int {
		return slices.Index(worstFirst, a.cell.Verdict) - slices.Index(worstFirst, b.cell.Verdict)
	})
	return groups
}

// String follows the verdict: "by Codex and OpenCode, line 3: ...".
func (g reason) String() string {
	preposition := "in "
	switch g.cell.Verdict {
	case host.Rejected:
		preposition = "by "
	case host.Unknown:
		preposition = "for "
	default:
	}
	text := preposition + host.Titles(g.hosts)
	if g.cell.Line > 0 {
		text += fmt.Sprintf(", line %d", g.cell.Line)
	}
	return text + ": " + g.cell.Reason
}

func (r *Report) summary() string {
	counts := map[host.Verdict]int{}
	for _, row := range r.Skills {
		counts[row.worst()]++
	}
	var parts, notRun []string
	for _, verdict := range worstFirst {
		if counts[verdict] > 0 {
			parts = append(parts, words.Number(counts[verdict])+" "+string(verdict))
		}
	}
	for model := range r.Targets.Each {
		if model.Evidence != host.Observed && model.ID != host.Spec {
			notRun = append(notRun, model.Title)
		}
	}
	text := words.Count(len(r.Skills), "skill") + ", by worst verdict: " + strings.Join(parts, ", ") + "."
	if len(notRun) > 0 {
		text += "\nThe verdicts of " + words.And(notRun) + " rest on documents or source code, not on runs."
	}
	return text
}

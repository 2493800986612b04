package session

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

// Text words the report for a person.
func (r *Report) Text(style term.Style) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s\n%s\n", style.Bold("session-review:"), term.Clean(r.Session), r.Note)
	fmt.Fprintf(&text, "Read %s (%s of other kinds, %s unreadable): %s, %s of %s, %s.\n",
		words.Count(r.Stats.TotalLines, "line"), words.Number(r.Stats.OtherRecords), words.Number(r.Stats.ParseErrors),
		words.Count(r.Stats.ToolUses, "tool call"), words.Count(r.Stats.EditsFound, "edit"), words.Count(len(r.EditedFiles), "file"),
		words.Count(r.Stats.ToolErrors, "error"))
	section := func(title string, rows [][]string) {
		fmt.Fprintf(&text, "\n%s\n", style.Bold(title))
		if len(rows) == 0 {
			rows = [][]string{{"none"}}
		}
		for _, row := range rows {
			for i := range row {
				row[i] = term.Clean(row[i])
			}
			row[0] = "  " + row[0]
		}
		text.WriteString(term.Table(rows))
	}
	section("Gates", r.gateRows())
	section(fmt.Sprintf("Skills that probably applied (%d of %d)", len(r.Unified), r.TotalCandidates), r.unifiedRows())
	if len(r.Proposals) > 0 {
		section("Edits that no glob matches (--json has them as proposals)", r.proposalRows())
	}
	section("Should have run", r.triggeredRows())
	section("May have helped", r.helpRows())
	return text.String()
}

func (r *Report) cite(evidence ...Evidence) string {
	var parts []string
	for _, e := range evidence {
		place := fmt.Sprintf("%s:%d", path.Base(e.File), e.Line)
		if e.File == r.Transcript {
			place = fmt.Sprintf("line %d", e.Line)
		} else if e.Line == 0 {
			place = path.Base(e.File)
		}
		parts = append(parts, e.Label+" ("+place+")")
	}
	return strings.Join(parts, ", ")
}

func (r *Report) gateRows() (rows [][]string) {
	for _, g := range r.Gates {
		detail := "did not apply"
		if g.Detected != Miss {
			detail = r.cite(g.Evidence[0])
		}
		rows = append(rows, []string{string(g.Tier), g.Skill, string(g.Detected), detail})
	}
	return rows
}

func (r *Report) unifiedRows() (rows [][]string) {
	for _, entry := range r.Unified {
		rows = append(rows, []string{fmt.Sprintf("%d.", entry.Rank), entry.Skill, entry.Source, r.cite(entry.Evidence)})
	}
	return rows
}

func (r *Report) proposalRows() (rows [][]string) {
	for _, p := range r.Proposals {
		place, _, _ := strings.Cut(p.Reason, ", which")
		rows = append(rows, []string{p.Title(), place})
	}
	return rows
}

func (r *Report) triggeredRows() (rows [][]string) {
	for _, g := range r.Gates {
		if g.Detected == Triggered {
			rows = append(rows, []string{g.Skill, "tier " + string(g.Tier), r.cite(g.Evidence...)})
		}
	}
	return rows
}

// helpRows leaves out the skills that did run.
func (r *Report) helpRows() (rows [][]string) {
	add := func(name string, cells ...string) {
		if !slices.ContainsFunc(r.Commands, func(command string) bool { return satisfies(command, name) }) {
			rows = append(rows, append([]string{name}, cells...))
		}
	}
	for _, c := range r.Candidates {
		add(c.Skill, string(c.Confidence), words.Count(c.MatchedFiles, "file"), r.cite(c.Evidence...))
	}
	for _, recommended := range r.Recommendations {
		add(recommended.Skill, string(recommended.Confidence), words.Count(recommended.EvidenceCount, "signal"), r.cite(recommended.Evidence...))
	}
	return rows
}

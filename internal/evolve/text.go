package evolve

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

// Text words the scan for a person.
func (s *Scan) Text(style term.Style) string {
	rows := s.rows(term.Clean)
	for i := range rows[0] {
		rows[0][i] = style.Bold(rows[0][i])
	}
	return style.Bold("evolve: ") + s.frame(term.Table(rows), term.Clean)
}

// markdown is the scan as scan-report.md keeps it, with the line of each note.
func (s *Scan) markdown() string {
	var table, notes strings.Builder
	for i, row := range s.rows(term.Markdown) {
		fmt.Fprintf(&table, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&table, "|%s\n", strings.Repeat("---|", len(row)))
		}
	}
	for _, c := range s.Candidates {
		fmt.Fprintf(&notes, "\n## %s\n\n", term.Markdown(c.Skill))
		writeNotes(&notes, c.Notes)
	}
	return "# Scan report\n\n" + s.frame(table.String(), term.Markdown) + notes.String()
}

func (s *Scan) frame(table string, clean func(string) string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s and %d learned against %s (%d skipped, %d unmapped)\n\n",
		words.Count(s.Notes.Gotchas, "gotcha"), s.Notes.Learned, words.Count(s.Skills, "skill"), s.Notes.Skipped, len(s.Unmapped))
	switch {
	case s.Notes.Gotchas+s.Notes.Learned == 0:
		text.WriteString("No notes found. They belong in memory/gotchas/ and memory/learned/, or in memory/gotchas.md and memory/patterns.md.\n")
	case len(s.Candidates) == 0:
		fmt.Fprintf(&text, "No skill has %s or more.\n", words.Count(s.Min, "related note"))
	default:
		fmt.Fprintf(&text, "%s\n%s\n", table, s.suggestion(clean))
	}
	if len(s.IgnoredTags) > 0 {
		fmt.Fprintf(&text, "Tags too common to match by description: %s.\n", clean(strings.Join(s.IgnoredTags, ", ")))
	}
	return text.String() + s.Note + "\n"
}

func (s *Scan) suggestion(clean func(string) string) string {
	top := s.Candidates[0]
	text := "Next: skilllint evolve " + clean(top.Skill)
	if at := slices.IndexFunc(s.Candidates, Candidate.isNamed); at > 0 {
		text += fmt.Sprintf(" (no note names it; the first skill that notes do name is %s)", clean(s.Candidates[at].Skill))
	}
	return text
}

func (s *Scan) rows(clean func(string) string) [][]string {
	rows := [][]string{{"Skill", "Gotchas", "Learned", "Total", "Status", "Matched tags"}}
	for _, c := range s.Candidates {
		rows = append(rows, []string{clean(c.Skill), strconv.Itoa(c.Gotchas), strconv.Itoa(c.Learned), strconv.Itoa(c.Total), c.Status, clean(c.tags())})
	}
	return rows
}

// tags counts the notes by tag: "name: db ×3; description: sql".
func (c Candidate) tags() string {
	var groups []string
	for _, match := range []Match{ByName, ByDescription, BySynonym} {
		var tags []string
		counts := map[string]int{}
		for _, note := range c.Notes {
			if note.Match == match {
				if counts[note.Tag]++; counts[note.Tag] == 1 {
					tags = append(tags, note.Tag)
				}
			}
		}
		for i, tag := range tags {
			if counts[tag] > 1 {
				tags[i] += fmt.Sprintf(" ×%d", counts[tag])
			}
		}
		if len(tags) > 0 {
			groups = append(groups, string(match)+": "+strings.Join(tags, ", "))
		}
	}
	return strings.Join(groups, "; ")
}

func writeNotes(text *strings.Builder, notes []Related) {
	for _, note := range notes {
		fmt.Fprintln(text, term.Clean(fmt.Sprintf("- %s is %s, tag %q (%s)", note.name(), note.place(), note.Tag, note.Match)))
	}
}

// Markdown is the checklist as it is shown and saved.
func (c *Checklist) Markdown() string {
	var text strings.Builder
	gotchas := len(slices.DeleteFunc(slices.Clone(c.Notes), func(note Related) bool { return note.Kind != Gotcha }))
	fmt.Fprintf(&text, "## Checklist: %s\nSources: %s, %d learned. Draft: reword each item so that a real run can answer it.\n",
		term.Clean(c.Skill), words.Count(gotchas, "gotcha"), len(c.Notes)-gotchas)
	c.writeItems(&text, false)
	text.WriteString("### Required\n")
	c.writeItems(&text, true)
	text.WriteString("### Left out\n")
	for _, note := range c.Excluded {
		fmt.Fprintf(&text, "- %s: %s\n", note.name(), term.Clean(note.Reason))
	}
	text.WriteString("### Notes\n")
	writeNotes(&text, c.Notes)
	return text.String()
}

func (c *Checklist) writeItems(text *strings.Builder, required bool) {
	for _, item := range c.Items {
		if item.Required != required {
			continue
		}
		var citation []string
		for _, from := range item.Sources {
			citation = append(citation, from.name())
		}
		confidence := fmt.Sprintf("confidence: %v", item.Confidence)
		if item.ConfidenceAssumed {
			confidence += " assumed"
		}
		fmt.Fprintf(text, "%d. %s [%s]\n", item.N, term.Clean(item.Question), strings.Join(append(citation, confidence), ", "))
	}
}

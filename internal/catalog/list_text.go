package catalog

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	nameWidth        = 40
	descriptionWidth = 48
)

// Text renders the list as a table. display words a path safely.
func (l *List) Text(style term.Style, display func(string) string) string {
	heading := style.Bold(fmt.Sprintf("Skills (%s of %s ready)", words.Number(l.Ready), words.Number(l.Total))) + "\n"
	if len(l.Skills) == 0 {
		return heading
	}
	rows := [][]string{{style.Bold("STATUS"), style.Bold("NAME"), style.Bold("DESCRIPTION"), style.Bold("SOURCE"), style.Bold("HOSTS")}}
	for _, row := range l.Skills {
		name := term.Truncate(term.Clean(strings.TrimSpace(row.Emoji+" "+row.Name)), nameWidth)
		source := display(row.skill.Main().Site.Dir)
		rows = append(rows, []string{paint(row.Status, style), name, term.Truncate(oneLine(row.Description), descriptionWidth), source, seenBy(row.skill)})
	}
	// Reasons are too long for a column, so each goes under its row.
	lines := strings.SplitAfter(term.Table(rows), "\n")
	for i, row := range l.Skills {
		for _, remark := range remarks(row.skill) {
			lines[i+1] += strings.Repeat(" ", len("STATUS  ")) + style.Dim("↳ "+remark) + "\n"
		}
	}
	return heading + "\n" + strings.Join(lines, "")
}

// CheckText renders the count of each status and why skills are not ready.
func (l *List) CheckText(style term.Style, display func(string) string) string {
	var counts, problems [][]string
	for _, status := range installed.Statuses {
		counts = append(counts, []string{"  " + paint(status, style), words.Number(l.Counts[status])})
	}
	for _, row := range l.Skills {
		if main := row.skill.Main(); row.Status != installed.Ready {
			reason := term.Clean(main.Host.Title + ": " + row.Reason)
			problems = append(problems, []string{"  " + paint(row.Status, style), display(path.Dir(main.Path)), reason})
		}
	}
	text := style.Bold("Skills") + "\n" + term.Table(counts)
	if len(problems) > 0 {
		text += "\n" + style.Bold("Not ready") + "\n" + term.Table(problems)
	}
	return text
}

// seenBy names the hosts that can use the skill.
func seenBy(s *installed.Skill) string {
	var ids []string
	for _, m := range host.All() {
		if sighting := s.Sighting(m.ID); sighting != nil && sighting.Status == installed.Ready {
			ids = append(ids, string(m.ID))
		}
	}
	if len(ids) == 0 {
		return "none"
	}
	return strings.Join(ids, ",")
}

// remarks words why hosts do not offer the skill, each reason once.
func remarks(s *installed.Skill) []string {
	var reasons []string
	hosts := map[string][]host.ID{}
	for _, sighting := range s.Sightings {
		if sighting.IsListed() && sighting.Fault != host.Shadowed {
			continue
		}
		if sighting.Host.Evidence != host.Observed && sighting.Status == installed.Ready && sighting != s.Main() {
			continue
		}
		if !slices.Contains(reasons, sighting.Reason) {
			reasons = append(reasons, sighting.Reason)
		}
		hosts[sighting.Reason] = append(hosts[sighting.Reason], sighting.Host.ID)
	}
	for i, reason := range reasons {
		reasons[i] = term.Clean(host.Titles(hosts[reason]) + ": " + reason)
	}
	return reasons
}

func oneLine(text string) string { return term.Clean(words.OneLine(text)) }

func paint(status installed.Status, style term.Style) string {
	switch status {
	case installed.Ready:
		return style.Green(string(status))
	case installed.Missing, installed.Invalid:
		return style.Red(string(status))
	default:
		return style.Yellow(string(status))
	}
}

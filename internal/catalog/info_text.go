package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	maxFindingsShown    = 8
	maxDescriptionShown = 300
	maxMatchesShown     = 4
)

// Text renders the report on one screen. Hosts that are asked about but never
// look where the skill is are named too, since that is the commonest cause.
func (i *Info) Text(asked []*host.Model, style term.Style, display func(string) string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s  %s\n", style.Bold(term.Clean(strings.TrimSpace(i.Emoji+" "+i.Name))), paint(i.Status, style))
	if i.Description != "" {
		out.WriteString(term.Truncate(oneLine(i.Description), maxDescriptionShown) + "\n")
	}
	section := func(title string, rows [][]string) {
		if len(rows) == 0 {
			return
		}
		for _, row := range rows {
			row[0] = "  " + row[0]
		}
		out.WriteString("\n" + style.Bold(title) + "\n" + term.Table(rows))
	}
	section("Where", i.placeRows(display))
	section("Hosts", i.hostRows(asked, style))
	section("OpenClaw requires", i.requirementRows(style))
	section("Findings", i.findingRows(style, display))
	section("May be chosen instead (an estimate from shared words)", i.rivalRows())
	return out.String()
}

func (i *Info) placeRows(display func(string) string) [][]string {
	main := i.skill.Main()
	rows := [][]string{{"path", display(main.Path)}, {"source", term.Clean(i.Source)}}
	for _, file := range i.skill.Paths() {
		if file != main.Path {
			rows = append(rows, []string{"also at", display(file)})
		}
	}
	for _, other := range i.shadowed {
		rows = append(rows, []string{"shadows", display(other.Main().Path)})
	}
	if i.Homepage != "" {
		rows = append(rows, []string{"homepage", term.Clean(i.Homepage)})
	}
	return rows
}

func (i *Info) hostRows(asked []*host.Model, style term.Style) [][]string {
	var rows [][]string
	for _, m := range asked {
		sighting := i.skill.Sighting(m.ID)
		switch {
		case sighting == nil:
			rows = append(rows, []string{m.Title, style.Dim("not found"), style.Dim(term.Clean("it does not look in " + i.skill.Main().Site.Path))})
		case sighting.Hidden && sighting.Status == installed.Ready:
			rows = append(rows, []string{m.Title, style.Yellow("hidden"), term.Clean(sighting.Reason)})
		default:
			details := slices.DeleteFunc([]string{term.Clean(sighting.Reason), i.listingText(m, style)}, func(text string) bool { return text == "" })
			rows = append(rows, []string{m.Title, paint(sighting.Status, style), strings.Join(details, "; ")})
		}
	}
	return rows
}

func (i *Info) listingText(m *host.Model, style term.Style) string {
	listed, ok := i.Listings[m.ID]
	if !ok {
		return ""
	}
	text := "the description is listed whole"
	switch listed.Status {
	case host.Shortened:
		text = style.Yellow(fmt.Sprintf("the listing keeps %s of %s characters", words.Number(listed.DescriptionChars), words.Number(listed.WrittenChars)))
	case host.NameOnly:
		text = style.Red("the listing has its name only")
	case host.Dropped:
		text = style.Red("the listing has no room for it")
	}
	if listed.Status != host.Whole {
		text += fmt.Sprintf(" (see \"skilllint budget --target %s\")", m.ID)
	}
	if m.ID == host.Codex {
		text += ", if descriptions are switched on"
	}
	return text
}

func (i *Info) requirementRows(style term.Style) [][]string {
	var rows [][]string
	for _, requirement := range i.Requirements {
		result := style.Red(requirement.Result())
		if requirement.Met {
			result = style.Green(requirement.Result())
		}
		rows = append(rows, []string{term.Clean(requirement.String()), result})
	}
	for _, hint := range i.Install {
		rows = append(rows, []string{"install hint", term.Clean(hint)})
	}
	return rows
}

// findingRows shows the gravest findings first.
func (i *Info) findingRows(style term.Style, display func(string) string) [][]string {
	if len(i.Findings) == 0 {
		return [][]string{{"none"}}
	}
	findings := slices.SortedStableFunc(slices.Values(i.Findings), func(a, b diag.Finding) int { return int(b.Severity) - int(a.Severity) })
	var rows [][]string
	for _, finding := range findings[:min(len(findings), maxFindingsShown)] {
		colour := map[diag.Severity]func(string) string{diag.Error: style.Red, diag.Warning: style.Yellow, diag.Info: style.Cyan}[finding.Severity]
		rows = append(rows, []string{fmt.Sprintf("%s:%d: %s: %s [%s]", display(finding.File), finding.Line, colour(finding.Severity.String()), term.Clean(finding.Message), finding.Rule)})
	}
	if rest := len(findings) - maxFindingsShown; rest > 0 {
		rows = append(rows, []string{"and " + words.Number(rest) + " more; lint the skill with --verbose to see all"})
	}
	return rows
}

func (i *Info) rivalRows() [][]string {
	var rows [][]string
	for _, rival := range i.Rivals {
		matched := term.Clean(strings.Join(rival.Matched[:min(len(rival.Matched), maxMatchesShown)], ", "))
		rows = append(rows, []string{term.Clean(rival.Name), fmt.Sprintf("%.0f%% as good a match", 100*rival.Share), matched})
	}
	return rows
}

package budget

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	barWidth     = 50
	spendBar     = 20
	longestShown = 10
	nameWidth    = 48
)

// Text renders the report for a person.
func (r *Report) Text(style term.Style) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n", style.Bold(fmt.Sprintf("Listing budget of %s %s: %s", r.model.Title, r.HostVersion, words.Count(r.Stats.Skills, "skill"))))
	out.WriteString(r.bars(style))
	for _, section := range []string{r.fates(style), r.unlisted(style), r.remedies(style), r.notes(style)} {
		if section != "" {
			out.WriteString("\n" + section)
		}
	}
	return out.String()
}

// bars shows the budget in force and, for Claude Code, that of smaller models.
func (r *Report) bars(style term.Style) string {
	listings := []host.Listing{r.listing}
	if small := r.limits; r.Target == host.ClaudeCode && small.ContextTokens == 0 && small.Budget == 0 {
		small.ContextTokens = host.ClaudeSmallContext
		listings = append(listings, r.model.List(r.entries, small))
	}
	var out strings.Builder
	for _, listing := range listings {
		window := ""
		if tokens := listing.Limits.ContextTokens; tokens > 0 && r.limits.Budget == 0 {
			window = " with a " + words.Number(tokens) + "-token window"
		}
		fmt.Fprintf(&out, "%s %.1f%%\n", bar(listing, style), percent(listing))
		fmt.Fprintf(&out, "%s of %s %s%s: %s\n", words.Number(listing.Needed()), words.Number(listing.Limits.Budget), listing.Unit, window, outcome(listing))
	}
	out.WriteString(style.Dim(fmt.Sprintf("▒ %s's own (%s)  █ skills (%s)  ! over  · free",
		r.model.Title, words.Number(r.Stats.Reserved), words.Number(r.Stats.Needed-r.Stats.Reserved))) + "\n")
	return out.String()
}

func bar(listing host.Listing, style term.Style) string {
	needed, budget := listing.Needed(), listing.Limits.Budget
	cells := func(amount int) int { return (amount*barWidth + max(needed, budget, 1) - 1) / max(needed, budget, 1) }
	own, within, all := cells(min(listing.Reserved, budget)), cells(min(needed, budget)), cells(needed)
	if needed > budget {
		within = min(within, barWidth-1)
		own = min(own, within)
	}
	return "[" + style.Dim(strings.Repeat("▒", own)) + style.Green(strings.Repeat("█", within-own)) +
		style.Red(strings.Repeat("!", all-within)) + style.Dim(strings.Repeat("·", barWidth-all)) + "]"
}

func outcome(listing host.Listing) string {
	counts := map[host.Fate]int{}
	for i := range listing.Items {
		counts[listing.Items[i].Fate]++
	}
	if counts[host.Whole] == len(listing.Items) {
		return "everything fits"
	}
	var parts []string
	for _, fate := range []host.Fate{host.Whole, host.Shortened, host.NameOnly, host.Dropped} {
		if counts[fate] > 0 {
			parts = append(parts, words.Number(counts[fate])+" "+string(fate))
		}
	}
	return strings.Join(parts, ", ")
}

// fates lists the skills, the dearest first.
func (r *Report) fates(style term.Style) string {
	if len(r.Skills) == 0 {
		return ""
	}
	skills := slices.SortedStableFunc(slices.Values(r.Skills), func(a, b Skill) int { return b.Cost - a.Cost })
	rows := [][]string{{style.Bold("SKILL"), style.Bold("STATUS"), style.Bold("DESCRIPTION"), style.Bold("COST")}}
	for _, s := range skills {
		status, shown := style.Green(string(s.Status)), words.Number(s.WrittenChars)
		if s.Status != host.Whole {
			status, shown = style.Red(string(s.Status)), words.Number(s.DescriptionChars)+" of "+shown
		}
		spend := strings.Repeat("█", max(1, s.Cost*spendBar/max(skills[0].Cost, 1)))
		rows = append(rows, []string{shownName(s.Name), status, shown, words.Number(s.Cost), style.Dim(spend)})
	}
	return term.Table(rows)
}

func shownName(name string) string { return term.Truncate(term.Clean(name), nameWidth) }

func (r *Report) unlisted(style term.Style) string {
	if len(r.Unlisted) == 0 {
		return ""
	}
	var rows [][]string
	for _, s := range r.Unlisted {
		rows = append(rows, []string{"  " + shownName(s.Name), term.Clean(s.Reason)})
	}
	return style.Bold("Not listed, and costing nothing") + "\n" + term.Table(rows)
}

func (r *Report) remedies(style term.Style) string {
	var lines []string
	if r.Trim != nil {
		lines = append(lines, fmt.Sprintf("Cut the %s longer than %s characters to that length.", words.Count(r.Trim.Skills, "description"), words.Number(r.Trim.MaxChars)))
	} else if len(r.listing.Starved()) > 0 {
		lines = append(lines, "Remove skills: shorter descriptions alone cannot make them all fit.")
	}
	mustTrim := false
	for _, setting := range slices.Sorted(maps.Keys(r.Recommendations)) {
		switch advice := r.Recommendations[setting]; advice.Action {
		case Raise:
			lines = append(lines, fmt.Sprintf("Raise %s from %s to %s.", setting, plain(advice.Current), plain(advice.Recommended)))
		case Shorten:
			lines, mustTrim = append(lines, fmt.Sprintf("Even %s = %s is not enough.", setting, plain(advice.Recommended))), true
		}
	}
	if mustTrim {
		lines = append(lines, "The longest descriptions: "+r.longest()+".")
	}
	if len(r.Candidates) > 0 {
		lines = append(lines, fmt.Sprintf("With a loader hook, --apply can replace %s by %q and save %s characters.",
			words.Count(len(r.Candidates), "description"), coverage.HookDescription, words.Number(saving(r.Candidates))))
	}
	if len(lines) == 0 {
		return ""
	}
	return style.Bold("To make room") + "\n  " + strings.Join(lines, "\n  ") + "\n"
}

// plain writes a value as a settings file wants it.
func plain(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func (r *Report) longest() string {
	skills := slices.SortedStableFunc(slices.Values(r.Skills), func(a, b Skill) int { return b.WrittenChars - a.WrittenChars })
	var names []string
	for _, s := range skills[:min(longestShown, len(skills))] {
		names = append(names, fmt.Sprintf("%s (%s)", shownName(s.Name), words.Number(s.WrittenChars)))
	}
	return strings.Join(names, ", ")
}

func (r *Report) notes(style term.Style) string {
	var out strings.Builder
	for _, note := range r.Notes {
		out.WriteString(style.Dim(note) + "\n")
	}
	return out.String()
}

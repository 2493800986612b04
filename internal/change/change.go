// Package change compares two versions of a SKILL.md and says whether the
// difference needs a full review.
package change

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// Class says how much review a change needs.
type Class string

// The classes.
const (
	// Major changes touch what selects the skill, what it may do, or a rule marked ★.
	Major Class = "major"
	// Minor changes touch only prose and formatting, or nothing.
	Minor Class = "minor"
)

const minorCaveat = "minor is a syntactic verdict: changed prose can still alter behaviour"

// Report is the difference between two versions.
type Report struct {
	Version int   `json:"version"`
	Class   Class `json:"class"`
	// Reasons name what makes the change major, such as "frontmatter: description".
	Reasons []string `json:"reasons"`
	// Changes are the evidence for the reasons, and then the minor changes.
	Changes []Change     `json:"changes"`
	Hosts   []HostChange `json:"hosts"`
	// Tools compares allowed-tools.
	Tools ToolChange `json:"tools"`
	Lines LineCounts `json:"changed_lines"`
	// Note says what a minor verdict does not prove.
	Note string `json:"note,omitempty"`
}

// LineCounts counts the lines of the whole file that only one version has. A
// line that moved is in both.
type LineCounts struct {
	Added   int `json:"added"`
	Removed int `json:"removed"`
}

// Change is one difference. A line is 0 in the version that lacks the part.
type Change struct {
	Class   Class  `json:"class"`
	Reason  string `json:"reason"`
	Detail  string `json:"detail"`
	OldLine int    `json:"old_line"`
	NewLine int    `json:"new_line"`
}

// Compare classifies the change from one version to the next. Zero targets
// stand for the specification and every agent.
func Compare(before, after *skill.Skill, targets host.Targets) Report {
	report := Report{Version: 1, Class: Minor, Reasons: []string{}, Changes: []Change{}}
	report.Tools, report.Hosts = compareTools(before, after), compareHosts(before, after, targets)
	was, is := allLines(before.File), allLines(after.File)
	report.Lines = LineCounts{Added: len(without(is, was)), Removed: len(without(was, is))}
	report.add(compareYAML("frontmatter", frontmatterOf(before), frontmatterOf(after))...)
	report.add(report.Tools.changes(before, after)...)
	report.add(compareYAML("trigger block", triggerOf(before), triggerOf(after))...)
	oldBody, newBody := bodyLines(before), bodyLines(after)
	report.add(compareStarred(oldBody, newBody)...)
	for _, changed := range report.Hosts {
		report.add(changed.change())
	}
	report.add(compareProse(oldBody, newBody)...)
	if len(report.Changes) == 0 && (before.File.Text != after.File.Text || before.File.Encoding != after.File.Encoding) {
		report.add(Change{Class: Minor, Reason: "formatting", Detail: "only quoting, comments, spacing, line endings or the encoding differ"})
	}
	if report.Class == Minor {
		report.Note = minorCaveat
	}
	return report
}

func (r *Report) add(changes ...Change) {
	for _, change := range changes {
		r.Changes = append(r.Changes, change)
		// Changes with one reason are adjacent.
		if last := len(r.Reasons) - 1; change.Class == Major && (last < 0 || r.Reasons[last] != change.Reason) {
			r.Class, r.Reasons = Major, append(r.Reasons, change.Reason)
		}
	}
}

type line struct {
	number int
	text   string
}

func allLines(file *source.File) []line {
	var lines []line
	for _, text := range file.Lines(file.All()) {
		lines = append(lines, line{len(lines) + 1, text})
	}
	return lines
}

// bodyLines returns the non-blank lines outside the frontmatter and the trigger
// block, with their spacing evened out.
func bodyLines(s *skill.Skill) []line {
	var lines []line
	parts := []source.Span{s.BodySpan()}
	if s.Trigger != nil {
		parts = []source.Span{{Start: parts[0].Start, End: s.Trigger.Span.Start}, {Start: s.Trigger.Span.End, End: parts[0].End}}
	}
	for _, part := range parts {
		for span, text := range s.File.Lines(part) {
			if text = words.OneLine(text); text != "" {
				lines = append(lines, line{s.File.LineOf(span.Start), text})
			}
		}
	}
	return lines
}

// without returns the lines that others lacks, counting repeats.
func without(lines, others []line) []line {
	counts := map[string]int{}
	for _, other := range others {
		counts[other.text]++
	}
	var rest []line
	for _, l := range lines {
		if counts[l.text]--; counts[l.text] < 0 {
			rest = append(rest, l)
		}
	}
	return rest
}

const star = "★"

func (l line) isStarred() bool { return strings.Contains(l.text, star) }

func (l line) isProse() bool { return !l.isStarred() }

func compareStarred(was, is []line) []Change {
	const reason = star + " line"
	var changes []Change
	for _, l := range slices.DeleteFunc(without(was, is), line.isProse) {
		changes = append(changes, Change{Class: Major, Reason: reason, Detail: "removed " + words.Quote(l.text), OldLine: l.number})
	}
	for _, l := range slices.DeleteFunc(without(is, was), line.isProse) {
		changes = append(changes, Change{Class: Major, Reason: reason, Detail: "added " + words.Quote(l.text), NewLine: l.number})
	}
	return changes
}

func compareProse(was, is []line) []Change {
	removed, added := without(was, is), without(is, was)
	if len(removed)+len(added) > 0 {
		if removed, added = slices.DeleteFunc(removed, line.isStarred), slices.DeleteFunc(added, line.isStarred); len(removed)+len(added) == 0 {
			return nil
		}
		detail := fmt.Sprintf("%s added, %s removed", words.Count(len(added), "line"), words.Number(len(removed)))
		return []Change{{Class: Minor, Reason: "prose", Detail: detail, OldLine: firstLine(removed), NewLine: firstLine(added)}}
	}
	for i := range was {
		if was[i].text != is[i].text {
			return []Change{{Class: Minor, Reason: "prose", Detail: "lines were reordered", OldLine: was[i].number, NewLine: is[i].number}}
		}
	}
	return nil
}

func firstLine(lines []line) int {
	if len(lines) == 0 {
		return 0
	}
	return lines[0].number
}

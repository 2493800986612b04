package evolve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
)

const (
	minConfidence = 0.5
	fewestItems   = 3
	mostItems     = 6
)

// Checklist is the questions that a revised skill is tested by.
type Checklist struct {
	Version     int    `json:"version"`
	Skill       string `json:"skill"`
	Path        string `json:"path"`
	SkillSHA256 string `json:"skill_sha256"`
	// Notes are all that relate to the skill, used or not.
	Notes []Related `json:"notes"`
	// Items has the required ones last.
	Items    []Item     `json:"items"`
	Excluded []Excluded `json:"excluded"`
	Warnings []string   `json:"warnings"`
	Saved    bool       `json:"saved"`
	// HandOff is set once the checklist is saved.
	HandOff *HandOff `json:"hand_off,omitempty"`
}

// Item is one question.
type Item struct {
	N                 int      `json:"n"`
	Question          string   `json:"question"`
	Kind              Kind     `json:"kind"`
	Confidence        float64  `json:"confidence"`
	ConfidenceAssumed bool     `json:"confidence_assumed"`
	Required          bool     `json:"required"`
	Sources           []Source `json:"sources"`
	// Tag and Match tie the first source to the skill.
	Tag   string `json:"tag"`
	Match Match  `json:"match"`
}

// Excluded is a note that gave no question.
type Excluded struct {
	Source
	Reason string `json:"reason"`
}

// Checklist drafts the questions for a skill. It has none when the skill has
// fewer than minimum notes.
func (m *Mapping) Checklist(s *skill.Skill, minimum int, exclusions []Exclusion) (*Checklist, error) {
	hash, err := hashFile(s.File.Path)
	if err != nil {
		return nil, err
	}
	related := m.candidate(s, minimum)
	list := &Checklist{
		Version: 1, Skill: related.Skill, Path: related.Path, SkillSHA256: hash, Notes: related.Notes,
		Items: []Item{}, Excluded: []Excluded{}, Warnings: slices.Clone(m.memory.Warnings),
	}
	if related.Total < minimum {
		list.warn("%s has %s, fewer than the %d of --min; so few are no trend", list.Skill, words.Count(related.Total, "related note"), minimum)
		return list, nil
	}
	reasons, err := list.resolve(exclusions, m.links[s])
	if err != nil {
		return nil, err
	}
	var items []Item
	for _, l := range m.links[s] {
		item, reason := m.itemOf(l)
		if reason = cmp.Or(reasons[l], reason); reason != "" {
			list.exclude(item, reason)
		} else {
			items = append(items, item)
		}
	}
	list.fill(mergeItems(items))
	switch count := len(list.Items); {
	case count == 0:
		list.warn("no note of %s gives a usable question", list.Skill)
	case count < fewestItems:
		list.warn("the checklist has only %s; aim for %d to %d", words.Count(count, "question"), fewestItems, mostItems)
	}
	list.warnOfWeakItems()
	return list, nil
}

// warnOfWeakItems names the questions that are the likeliest to concern something else.
func (c *Checklist) warnOfWeakItems() {
	var weak []string
	for _, item := range c.Items {
		if item.Match != ByName {
			weak = append(weak, fmt.Sprintf("%d (%s)", item.N, item.Tag))
		}
	}
	if len(weak) > 0 {
		c.warn("no tag is the skill's name for %s: %s; --exclude leaves out a note that concerns something else",
			words.Count(len(weak), "question"), strings.Join(weak, ", "))
	}
}

func (c *Checklist) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

func (c *Checklist) exclude(item Item, reason string) {
	for _, from := range item.Sources {
		c.Excluded = append(c.Excluded, Excluded{from, reason})
	}
}

// itemOf also says why the item is not to be used, if so.
func (m *Mapping) itemOf(l *link) (item Item, reason string) {
	item = Item{Question: l.note.question(), Kind: l.note.Kind, Tag: l.tag, Match: l.match}
	item.Confidence, item.ConfidenceAssumed = l.note.confidence()
	for _, note := range append([]*Note{l.note}, l.repeats...) {
		item.Sources, item.Required = append(item.Sources, m.sourceOf(note)), item.Required || note.isRequired()
	}
	switch place := strings.ToLower(l.note.value("fix-in")); {
	case place == "check" || place == "path":
		reason = "fix-in: " + place + ", so the skill needs no change"
	case item.Confidence < minConfidence:
		reason = fmt.Sprintf("confidence %v", item.Confidence)
	case item.Question == "":
		reason = "no text to make a question from"
	}
	return item, reason
}

// question puts the note's own first sentence in a fixed frame.
func (n *Note) question() string {
	const followed, absent, achieved = "Does the result follow this lesson", "Is the result free of this problem", "Does the result achieve this"
	for _, choice := range []struct {
		frame string
		roles []label
	}{
		{followed, []label{lesson}}, {absent, []label{trap}}, {achieved, []label{effect}}, {achieved, []label{pattern}}, {followed, []label{"", detail}},
	} {
		for _, b := range n.blocks {
			if !slices.Contains(choice.roles, b.label) {
				continue
			}
			// A line that only introduces a list says nothing by itself.
			if sentence := firstSentence(b.text); sentence != "" && (b.label != "" || !strings.HasSuffix(sentence, ":")) {
				return choice.frame + `: "` + sentence + `"?`
			}
		}
	}
	return ""
}

// mergeItems orders the items and joins those that ask the same.
func mergeItems(items []Item) []Item {
	slices.SortFunc(items, func(a, b Item) int {
		return cmp.Or(cmp.Compare(b.Confidence, a.Confidence), cmp.Compare(b.Match.weight(), a.Match.weight()), compareSources(a.Sources[0], b.Sources[0]))
	})
	var merged []Item
	indexOf := map[string]int{}
	for _, item := range items {
		key := strings.TrimRight(normalise(item.Question), `."?`)
		if at, repeated := indexOf[key]; repeated {
			merged[at].Sources, merged[at].Required = append(merged[at].Sources, item.Sources...), merged[at].Required || item.Required
		} else {
			indexOf[key], merged = len(merged), append(merged, item)
		}
	}
	return merged
}

func (c *Checklist) fill(items []Item) {
	var required []Item
	for _, item := range items {
		switch {
		case item.Required:
			required = append(required, item)
		case len(c.Items) < mostItems:
			c.Items = append(c.Items, item)
		default:
			c.exclude(item, "overflow: not among the top six")
		}
	}
	c.Items = append(c.Items, required...)
	for i := range c.Items {
		c.Items[i].N = i + 1
	}
	slices.SortFunc(c.Excluded, func(a, b Excluded) int { return compareSources(a.Source, b.Source) })
}

package host

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Fate is what a listing leaves of a skill's description.
type Fate string

// The fates.
const (
	Whole     Fate = "whole"
	Shortened Fate = "shortened"
	NameOnly  Fate = "name-only"
	Dropped   Fate = "dropped"
)

// Entry is a skill, or a command file, that a host offers to the model.
type Entry struct {
	// Name is what the host calls it: for Claude Code, the folder.
	Name string
	// Alias is the frontmatter name, where that is not what the host uses.
	Alias string
	// Description is the text before any cut.
	Description string
	// Path is the file, and Root the folder that the host found it under.
	Path, Root string
	Scope      Scope
	// Command marks a Claude Code command file.
	Command bool
	// Assumed marks a skill that is not yet installed. All such count as one
	// root of ordinary length, where the host pays for its roots.
	Assumed bool
}

// Limits are what decides how much a listing holds. A zero field means the
// host's default.
type Limits struct {
	// ContextTokens is the size of the model's context window.
	ContextTokens int
	// Budget, in the host's unit, replaces the size derived from the window.
	Budget int
	// Fraction is the part of the window that Claude Code gives the listing.
	// A negative one stands for none.
	Fraction float64
	// MaxDescription is Claude Code's cap on one description.
	MaxDescription int
	// MaxSkills is the number of skills that OpenClaw lists.
	MaxSkills int
	// Overrides are Claude Code's skillOverrides, by skill name.
	Overrides map[string]string
	// Home is the folder that OpenClaw shortens to "~".
	Home string
}

// Item is the place of an [Entry] in a [Listing].
type Item struct {
	Entry
	Fate Fate
	// Shown is the part of the description that reaches the model.
	Shown string
	// Cost is what the entry takes when the budget cuts nothing, and
	// BareCost what it takes without a description.
	Cost, BareCost int
	// Capped reports that the description is past the host's cap for one
	// skill, which no budget lifts.
	Capped bool
	// Starved reports that the budget, not the cap or a setting, cut the entry.
	Starved bool
}

// Listing is the list of skills that a host sends to the model.
type Listing struct {
	// Limits are those in force, with the defaults filled in.
	Limits Limits
	// Unit is what Limits.Budget and all costs count.
	Unit string
	// Reserved is what the host's own skills and words take.
	Reserved int
	// Items are in the host's order.
	Items []Item
	// Compact reports that OpenClaw cut every description to CommonCap, and
	// Used is the size of its prompt after the cuts.
	Compact         bool
	CommonCap, Used int

	text func(Listing) string
}

// Needed returns the budget with which nothing would be cut for lack of room.
func (l Listing) Needed() int {
	needed := l.Reserved
	for i := range l.Items {
		needed += l.Items[i].Cost
	}
	return needed
}

// Starved returns the items that lose text or their place to the budget.
func (l Listing) Starved() []*Item {
	var starved []*Item
	for i := range l.Items {
		if l.Items[i].Starved {
			starved = append(starved, &l.Items[i])
		}
	}
	return starved
}

// Spenders returns the n items that cost most, the dearest first.
func (l Listing) Spenders(n int) []*Item {
	items := make([]*Item, len(l.Items))
	for i := range l.Items {
		items[i] = &l.Items[i]
	}
	slices.SortStableFunc(items, func(a, b *Item) int { return b.Cost - a.Cost })
	return items[:min(n, len(items))]
}

// Text returns the entries as the model gets them. The host's own skills and
// its sentences around the list are left out.
func (l Listing) Text() string { return l.text(l) }

// HasListing reports whether the host's listing budget is modelled.
func (m *Model) HasListing() bool { return m.lister != nil }

// ListingCaveats says, in sentences, what a predicted listing takes for granted.
func (m *Model) ListingCaveats() []string { return slices.Clone(m.lister.caveats) }

// lister says how a host fits its listing to a budget.
type lister struct {
	list    func([]Item, Limits) Listing
	caveats []string
	notes   []Note
}

// List predicts the listing of entries, for a host that [Model.HasListing].
func (m *Model) List(entries []Entry, limits Limits) Listing {
	items := make([]Item, len(entries))
	for i, entry := range entries {
		items[i].Entry = entry
	}
	return m.lister.list(items, limits)
}

// codeUnits returns the length of text as JavaScript counts it.
func codeUnits(text string) int {
	units := 0
	for _, r := range text {
		units++
		if r > 0xffff {
			units++
		}
	}
	return units
}

// prefixOfUnits returns the longest prefix of text within limit UTF-16 units.
func prefixOfUnits(text string, limit int) string {
	for offset, r := range text {
		if limit -= utf16.RuneLen(r); limit < 0 {
			return text[:offset]
		}
	}
	return text
}

// prefixOfRunes returns the first limit code points of text.
func prefixOfRunes(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := 0
	for ; limit > 0 && end < len(text); limit-- {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	return text[:end]
}

// joinLines returns one line for each item that has a place in the listing.
func joinLines(items []Item, line func(*Item) string) string {
	var out strings.Builder
	for i := range items {
		if items[i].Fate != Dropped {
			out.WriteString(line(&items[i]) + "\n")
		}
	}
	return out.String()
}

package host

import (
	"cmp"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
)

// OpenClaw's listing, read in its source and checked against its prompt builder.
const (
	openClawListingSkills = 150
	openClawListingChars  = 18_000
	openClawShortestCap   = 4
	openClawLongestCap    = 220
)

// Sizes, in UTF-16 units, of OpenClaw's own words and tags.
const (
	openClawFrame        = 370 // the introduction and the outer element
	openClawFrameCompact = 378 // the same when descriptions are cut
	openClawFrameBare    = 363 // and when they are left out
	openClawEntryTags    = 65
	openClawTextTags     = 32
	// A notice comes first when anything is cut.
	openClawNoticeCount     = 74 // says how many skills are in, not counting the two numbers
	openClawNoticeCompact   = 94 // says that descriptions are affected, not counting how
	openClawNoticeBoth      = 32 // what that adds to the count's notice
	openClawNoticeShortened = len("shortened")
	openClawNoticeOmitted   = len("omitted")
)

var openClawLister = lister{
	list: listForOpenClaw,
	notes: []Note{
		{"Listing budget", "150 skills and 18,000 UTF-16 units, shared with the bundled skills.", Observed},
		{"Over budget", "All descriptions are cut to one length of at most 220, then left out; last, skills drop from the end of the alphabet.", Observed},
	},
	caveats: []string{"This is an estimate: OpenClaw's bundled skills share the limits, and count here only when given as an extra root."},
}

// listForOpenClaw keeps the first skills by name and, past the size limit,
// cuts every description to one length, then leaves them out, then drops skills.
func listForOpenClaw(items []Item, limits Limits) Listing {
	limits.Budget = cmp.Or(limits.Budget, openClawListingChars)
	limits.MaxSkills = cmp.Or(limits.MaxSkills, openClawListingSkills)
	sortCollated(items, func(item *Item) (int, string) { return 0, item.Name })
	for i := range items {
		item := &items[i]
		item.BareCost = openClawEntryTags + xmlUnits(item.Name) + xmlUnits(openClawLocation(item, limits.Home))
		item.Cost = item.BareCost + openClawTextTags + xmlUnits(item.Description)
	}
	listing := Listing{Limits: limits, Unit: "characters", Reserved: openClawFrame, Items: items, text: openClawText}
	admitted := min(len(items), limits.MaxSkills)
	if listing.openClawSize(admitted) > limits.Budget {
		listing.Compact = true
		admitted = sort.Search(admitted, func(n int) bool { return listing.openClawSize(n+1) > limits.Budget })
		longest := sort.Search(openClawLongestCap, func(n int) bool {
			trial := listing
			trial.CommonCap = n + 1
			return trial.CommonCap >= openClawShortestCap && trial.openClawSize(admitted) > limits.Budget
		})
		if longest >= openClawShortestCap && admitted > 0 {
			listing.CommonCap = longest
		}
	}
	for i := range items {
		listing.settleForOpenClaw(&items[i], i < admitted)
	}
	listing.Used = listing.openClawSize(admitted)
	return listing
}

func (l Listing) settleForOpenClaw(item *Item, admitted bool) {
	item.Fate, item.Shown = Whole, item.Description
	switch {
	case !admitted:
		item.Fate, item.Shown = Dropped, ""
	case l.Compact && l.CommonCap == 0:
		item.Fate, item.Shown = NameOnly, ""
	case l.Compact:
		var cut bool
		if item.Shown, cut = openClawCut(item.Description, l.CommonCap); cut {
			item.Fate = Shortened
		}
	}
	item.Starved = item.Fate != Whole
}

// openClawSize returns the size of the prompt with the first n items.
func (l Listing) openClawSize(n int) int {
	if n == 0 {
		return 0
	}
	size, how := openClawFrame, 0
	if l.Compact {
		size, how = openClawFrameCompact, openClawNoticeShortened
		if l.CommonCap == 0 {
			size, how = openClawFrameBare, openClawNoticeOmitted
		}
	}
	if n < len(l.Items) {
		size += openClawNoticeCount + len(strconv.Itoa(n)) + len(strconv.Itoa(len(l.Items)))
		if l.Compact {
			size += openClawNoticeBoth + how
		}
	} else if l.Compact {
		size += openClawNoticeCompact + how
	}
	for i := range l.Items[:n] {
		item := &l.Items[i]
		switch {
		case !l.Compact:
			size += item.Cost
		case l.CommonCap == 0:
			size += item.BareCost
		default:
			text, _ := openClawCut(item.Description, l.CommonCap)
			size += item.BareCost + openClawTextTags + xmlUnits(text)
		}
	}
	return size
}

func openClawCut(text string, limit int) (shown string, cut bool) {
	text = words.OneLine(text)
	if len(prefixOfUnits(text, limit)) == len(text) {
		return text, false
	}
	return strings.TrimRightFunc(prefixOfUnits(text, limit-len("...")), unicode.IsSpace) + "...", true
}

func openClawLocation(item *Item, home string) string {
	if home != "" && source.Within(home, item.Path) {
		return "~" + item.Path[len(home):]
	}
	return item.Path
}

// xmlUnits returns the UTF-16 length of text once it is escaped for XML.
func xmlUnits(text string) int {
	units := codeUnits(text)
	for i := range len(text) {
		switch text[i] {
		case '<', '>':
			units += len("lt;")
		case '&':
			units += len("amp;")
		case '"', '\'':
			units += len("quot;")
		}
	}
	return units
}

func openClawText(listing Listing) string {
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&apos;").Replace
	return "<available_skills>\n" + joinLines(listing.Items, func(item *Item) string {
		entry := "  <skill>\n    <name>" + escape(item.Name) + "</name>\n"
		if item.Fate != NameOnly {
			entry += "    <description>" + escape(item.Shown) + "</description>\n"
		}
		return entry + "    <location>" + escape(openClawLocation(item, listing.Limits.Home)) + "</location>\n  </skill>"
	}) + "</available_skills>\n"
}

package host

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Codex's listing with descriptions on, read in its source and observed.
const (
	codexContextTokens      = 272_000
	codexWindowPercent      = 2
	codexListingDescription = 1024
	codexBytesPerToken      = 4
	// codexFreeTableBytes is how much of the table of roots is paid for by the
	// shorter introduction that comes with it.
	codexFreeTableBytes = 142
	// CodexMaxBudget is the most that skills.max_context_tokens can allow.
	CodexMaxBudget = 10_000
)

// codexBundled lists the built-in skills and the bytes of their descriptions.
// They share the budget and are cut like any other.
var codexBundled = [...]struct {
	name  string
	bytes int
}{{"imagegen", 570}, {"openai-docs", 624}, {"skill-creator", 106}, {"skill-installer", 225}}

// codexLine is an entry while the budget is shared out.
type codexLine struct {
	text string
	// bare is the size in bytes of the line without a description.
	bare int
	// kept is the number of bytes of text that have a place so far.
	kept    int
	omitted bool
}

// cost returns the tokens of the line with the first n bytes of its text.
func (l *codexLine) cost(n int) int {
	if n > 0 {
		n += len(" ")
	}
	return codexTokens(l.bare + n)
}

func codexTokens(bytes int) int { return (bytes + codexBytesPerToken - 1) / codexBytesPerToken }

func newCodexLine(name, text, location string) codexLine {
	return codexLine{text: text, bare: len("- : (file: )\n") + len(name) + len(location)}
}

var codexLister = lister{
	list: listForCodex,
	notes: []Note{
		{"Descriptions", "None is sent unless the feature `omit_skill_descriptions` is switched off.", Observed},
		{"Listing budget", "2% of the window, 5,440 tokens by default, at four bytes a token. The built-in skills take 432.", Observed},
		{"Over budget", "All descriptions are cut to about one length. If the names alone do not fit, skills drop from the end.", Observed},
		{"Cap on one skill", "1,024 code points.", Observed},
	},
	caveats: []string{"Predicted with descriptions on. Codex 0.177.3 omits them all by default; \"--disable omit_skill_descriptions\" brings them back."},
}

// listForCodex cuts all descriptions to about one length, and drops skills
// from the end when not even their names fit.
func listForCodex(items []Item, limits Limits) Listing {
	limits.ContextTokens = cmp.Or(limits.ContextTokens, codexContextTokens)
	limits.Budget = cmp.Or(min(limits.Budget, CodexMaxBudget), max(1, limits.ContextTokens*codexWindowPercent/100))
	slices.SortFunc(items, func(a, b Item) int {
		return cmp.Or(codexRank(a.Scope)-codexRank(b.Scope), strings.Compare(a.Name, b.Name), strings.Compare(a.Path, b.Path))
	})
	aliases := codexAliases(items)
	table := codexTableCost(aliases, limits.Home)
	listing := Listing{Limits: limits, Unit: "tokens", Reserved: table, Items: items, text: codexText}
	lines := make([]codexLine, 0, len(codexBundled)+len(items))
	for _, bundled := range codexBundled {
		line := newCodexLine(bundled.name, strings.Repeat(" ", bundled.bytes), "r0/"+bundled.name+"/"+SkillFile)
		listing.Reserved += line.cost(bundled.bytes)
		lines = append(lines, line)
	}
	for i := range items {
		item := &items[i]
		text := item.Description
		if item.Capped = len(prefixOfRunes(text, codexListingDescription)) < len(text); item.Capped {
			text = prefixOfRunes(text, codexListingDescription-len("...")) + "..."
		}
		line := newCodexLine(item.Name, text, codexLocation(item, aliases))
		item.Cost, item.BareCost = line.cost(len(text)), line.cost(0)
		lines = append(lines, line)
	}
	shareAmongCodexLines(lines, limits.Budget-table)
	for i, line := range lines[len(codexBundled):] {
		line.settle(&items[i])
	}
	return listing
}

// codexRank puts the repository's skills before the user's.
func codexRank(scope Scope) int {
	if scope == Project {
		return 0
	}
	return 1
}

func (l *codexLine) settle(item *Item) {
	item.Shown, item.Starved = l.text[:l.kept], l.omitted || l.kept < len(l.text)
	switch {
	case l.omitted:
		item.Fate = Dropped
	case item.Starved && l.kept == 0:
		item.Fate = NameOnly
	case item.Starved || item.Capped:
		item.Fate = Shortened
	default:
		item.Fate = Whole
	}
}

// shareAmongCodexLines hands each line one code point in turn until no more fit.
func shareAmongCodexLines(lines []codexLine, room int) {
	growing, allFit := make([]*codexLine, 0, len(lines)), true
	for i := range lines {
		line := &lines[i]
		if line.omitted = line.cost(0) > room; line.omitted {
			allFit = false
			continue
		}
		room -= line.cost(0)
		growing = append(growing, line)
	}
	for allFit && len(growing) > 0 {
		next := growing[:0]
		for _, line := range growing {
			_, size := utf8.DecodeRuneInString(line.text[line.kept:])
			if extra := line.cost(line.kept+size) - line.cost(line.kept); size > 0 && extra <= room {
				line.kept += size
				room -= extra
				next = append(next, line)
			}
		}
		growing = next
	}
}

// codexAliases gives each root its short name. The built-in root is r0.
func codexAliases(items []Item) map[string]string {
	aliases := map[string]string{}
	for i := range items {
		if root := codexRoot(&items[i]); aliases[root] == "" {
			aliases[root] = "r" + strconv.Itoa(len(aliases)+1)
		}
	}
	return aliases
}

func codexRoot(item *Item) string {
	if item.Assumed {
		return ""
	}
	return item.Root
}

func codexTableCost(aliases map[string]string, home string) int {
	if len(aliases) == 1 && aliases[""] != "" {
		return 0
	}
	const row = len("- `r0` = ``\n")
	size := row + len(home) + len("/.codex/skills/.system")
	for root := range aliases {
		size += row + len(root)
	}
	return codexTokens(max(0, size-codexFreeTableBytes))
}

func codexLocation(item *Item, aliases map[string]string) string {
	return aliases[codexRoot(item)] + strings.TrimPrefix(item.Path, item.Root)
}

func codexText(listing Listing) string {
	aliases := codexAliases(listing.Items)
	return joinLines(listing.Items, func(item *Item) string {
		line := "- " + item.Name + ": "
		if item.Shown != "" {
			line += item.Shown + " "
		}
		return line + "(file: " + codexLocation(item, aliases) + ")"
	})
}

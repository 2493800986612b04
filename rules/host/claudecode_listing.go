package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// Claude Code's defaults, all observed.
const (
	claudeContextTokens      = 1_000_000
	claudeListingFraction    = 0.01
	claudeListingDescription = 1536
	// ClaudeSmallContext is the window of Claude Code's smaller models.
	ClaudeSmallContext = 200_000
)

// claudeBundled lists the skills that ship with Claude Code and are offered
// to the model, each with the width of its description. The last two, whose
// width is 0 here, get their text only from what all others leave.
var claudeBundled = [...]struct {
	name  string
	width int
}{
	{"dataviz", 1436}, {"update-config", 690}, {"keybindings-help", 228}, {"code-review", 1060}, {"simplify", 176},
	{"fewer-permission-prompts", 163}, {"loop", 336}, {"claude-api", 1170}, {"workflow-authoring", 230}, {"run", 361},
	{"plugin-authoring", 255}, {"init", 0}, {"security-review", 0},
}

// Values of skillOverrides that change the listing.
const (
	OverrideNameOnly = "name-only"
	OverrideUserOnly = "user-invocable-only"
	OverrideOff      = "off"
)

var claudeCodeLister = lister{
	list: listForClaudeCode,
	notes: []Note{
		{"Listing budget", "30,000 columns of terminal width with a 1M window and 8,000 with 200K, of which the bundled skills take 6,314.", Observed},
		{"Over budget", "Every skill is named. Each in turn gets its whole description if that still fits, and none otherwise.", Observed},
		{"Cap on one skill", "1,536 UTF-16 units, counted after `<` and `>` become entities.", Observed},
	},
	caveats: []string{"This is for a user with no history: Claude Code serves the skills that are used most first."},
}

// listForClaudeCode names every skill, then gives each in order its whole
// text if that still fits. A user's history can change the order of service.
func listForClaudeCode(items []Item, limits Limits) Listing {
	limits = claudeLimits(limits)
	sortCollated(items, func(item *Item) (int, string) { return claudeRank(&item.Entry), item.Name })
	taken := make(map[string]bool, len(items))
	for i := range items {
		taken[items[i].Name] = true
	}
	listing := Listing{Limits: limits, Unit: "characters", Reserved: claudeReserved(taken, limits), Items: items, text: claudeText}
	for _, bundled := range claudeBundled {
		taken[bundled.name] = true
	}
	room := limits.Budget - listing.Reserved
	for i := range items {
		item := &items[i]
		if taken[item.Alias] || slices.Contains(claudeCommands[:], item.Alias) {
			item.Alias = ""
		} else {
			taken[item.Alias] = true
		}
		priceForClaude(item, limits)
		room -= item.BareCost
	}
	for i := range items {
		if extra := items[i].Cost - items[i].BareCost; extra <= room {
			room -= extra
		} else if extra > 0 {
			items[i].Fate, items[i].Shown, items[i].Starved = NameOnly, "", true
		}
	}
	return listing
}

// claudeLimits fills in the defaults. A token counts as four characters on a
// 200K model and as three on a 1M one; windows between them were not seen.
func claudeLimits(limits Limits) Limits {
	limits.ContextTokens = cmp.Or(limits.ContextTokens, claudeContextTokens)
	limits.Fraction = max(0, cmp.Or(limits.Fraction, claudeListingFraction))
	limits.MaxDescription = cmp.Or(limits.MaxDescription, claudeListingDescription)
	window := max(3*float64(limits.ContextTokens), 4*float64(min(limits.ContextTokens, ClaudeSmallContext)))
	limits.Budget = cmp.Or(limits.Budget, int(window*limits.Fraction))
	return limits
}

// claudeRank orders personal skills, project skills, command files, plugins.
func claudeRank(entry *Entry) int {
	switch {
	case entry.Scope == Plugin:
		return 3
	case entry.Command:
		return 2
	case entry.Scope == Project:
		return 1
	default:
		return 0
	}
}

// claudeReserved returns the width of the bundled skills that are neither
// replaced nor switched off, with the line breaks between them.
func claudeReserved(replaced map[string]bool, limits Limits) int {
	reserved := -1
	for _, bundled := range claudeBundled {
		override := limits.Overrides[bundled.name]
		if replaced[bundled.name] || override == OverrideOff || override == OverrideUserOnly {
			continue
		}
		reserved += len("- \n") + len(bundled.name)
		if bundled.width > 0 && override != OverrideNameOnly {
			reserved += len(": ") + min(bundled.width, limits.MaxDescription)
		}
	}
	return max(reserved, 0)
}

// claudeCommands are built-in commands that a frontmatter name cannot take.
var claudeCommands = [...]string{
	"agents", "clear", "compact", "config", "context", "cost", "exit", "export", "help", "hooks", "login", "logout", "mcp",
	"memory", "model", "permissions", "plan", "plugin", "resume", "skills", "status",
}

func priceForClaude(item *Item, limits Limits) {
	override := ""
	if item.Scope != Plugin {
		override = cmp.Or(limits.Overrides[item.Name], limits.Overrides[item.Alias])
	}
	if override == OverrideOff || override == OverrideUserOnly {
		item.Fate = Dropped
		return
	}
	item.BareCost = len("- \n") + claudeWidth(item.Name)
	if item.Alias != "" {
		item.BareCost += len(" ()") + claudeWidth(item.Alias)
	}
	item.Cost = item.BareCost
	if override == OverrideNameOnly {
		item.Fate = NameOnly
		return
	}
	item.Fate, item.Shown = Whole, item.Description
	sent := toEntities(item.Description)
	if len(sent) > limits.MaxDescription && codeUnits(sent) > limits.MaxDescription {
		sent = prefixOfUnits(sent, limits.MaxDescription-1) + "…"
		item.Fate, item.Shown, item.Capped = Shortened, fromEntities(sent), true
	}
	item.Cost += len(": ") + claudeWidth(sent)
}

// ClaudeLength returns the length of a description as Claude Code's cap on
// one description counts it.
func ClaudeLength(description string) int { return codeUnits(toEntities(description)) }

func toEntities(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "<", "&lt;"), ">", "&gt;")
}

func fromEntities(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "&lt;", "<"), "&gt;", ">")
}

// claudeWidth returns the number of terminal columns that text takes.
func claudeWidth(text string) int {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return uniseg.StringWidth(text)
		}
	}
	return len(text)
}

func claudeText(listing Listing) string {
	return joinLines(listing.Items, func(item *Item) string {
		line := "- " + item.Name
		if item.Alias != "" {
			line += " (" + item.Alias + ")"
		}
		if item.Fate != NameOnly {
			line += ": " + toEntities(item.Shown)
		}
		return line
	})
}

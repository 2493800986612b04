package budget

import (
	"math"
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/hostconfig"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules/host"
)

// Action is what to do about a setting.
type Action string

// The actions.
const (
	// Keep means that the setting cuts nothing.
	Keep Action = "ok"
	// Raise means that the recommended value is the smallest that fits.
	Raise Action = "raise"
	// Shorten means that no sensible value fits; the recommended one is the largest.
	Shorten Action = "trim"
)

// Recommendation is advice on one setting.
type Recommendation struct {
	Current     float64 `json:"current"`
	Recommended float64 `json:"recommended"`
	Action      Action  `json:"action"`
}

// The largest values worth recommending: past them, the listing crowds out the work.
const (
	largestDescriptionCap = 2000
	largestFraction       = 0.05
)

func recommendation[N int | float64](current, needed, largest N) Recommendation {
	switch {
	case needed <= current:
		return Recommendation{float64(current), float64(current), Keep}
	case needed <= largest:
		return Recommendation{float64(current), float64(needed), Raise}
	default:
		return Recommendation{float64(current), float64(max(current, largest)), Shorten}
	}
}

func (r *Report) recommend() map[string]Recommendation {
	limits, needed := r.listing.Limits, r.listing.Needed()
	switch r.Target {
	case host.Codex:
		return map[string]Recommendation{"skills.max_context_tokens": recommendation(limits.Budget, needed, host.CodexMaxBudget)}
	case host.OpenClaw:
		return map[string]Recommendation{
			"skills.limits.maxSkillsPromptChars": recommendation(limits.Budget, needed, math.MaxInt),
			"skills.limits.maxSkillsInPrompt":    recommendation(limits.MaxSkills, len(r.entries), math.MaxInt),
		}
	default:
		return r.recommendForClaudeCode()
	}
}

func (r *Report) recommendForClaudeCode() map[string]Recommendation {
	used, longest := r.listing.Limits, 0
	for i := range r.listing.Items {
		if item := &r.listing.Items[i]; item.Capped {
			longest = max(longest, host.ClaudeLength(item.Description))
		}
	}
	descriptionCap := recommendation(used.MaxDescription, longest, largestDescriptionCap)
	advice := map[string]Recommendation{
		"skillListingMaxDescChars":   descriptionCap,
		"skillListingBudgetFraction": recommendation(used.Fraction, 0, 0),
	}
	if r.Stats.Dropped == 0 {
		return advice
	}
	// The budget must also hold what a raised cap lets through.
	trial := r.limits
	if descriptionCap.Action == Raise {
		trial.MaxDescription = longest
	}
	needed := r.model.List(r.entries, trial).Needed()
	if r.limits.Budget > 0 {
		advice[hostconfig.ClaudeBudgetVariable] = recommendation(used.Budget, needed, math.MaxInt)
		return advice
	}
	hundredths := 1 + sort.Search(100, func(n int) bool {
		trial.Fraction = float64(n+1) / 100
		return r.model.List(nil, trial).Limits.Budget >= needed
	})
	advice["skillListingBudgetFraction"] = recommendation(used.Fraction, float64(hundredths)/100, largestFraction)
	return advice
}

// Trim is the gentlest common limit on descriptions with which all fits.
type Trim struct {
	MaxChars int `json:"max_chars"`
	// Skills counts the descriptions that are longer.
	Skills int `json:"skills"`
}

// shortestUsefulTrim is too short for a description to say when to use a skill.
const shortestUsefulTrim = 20

func (r *Report) smallestTrim() *Trim {
	fits := func(length int) bool {
		entries := slices.Clone(r.entries)
		for i := range entries {
			entries[i].Description = words.Shorten(entries[i].Description, length)
		}
		return len(r.model.List(entries, r.limits).Starved()) == 0
	}
	if len(r.listing.Starved()) == 0 || !fits(shortestUsefulTrim) {
		return nil
	}
	longest := slices.MaxFunc(r.Skills, func(a, b Skill) int { return a.WrittenChars - b.WrittenChars }).WrittenChars
	trim := &Trim{MaxChars: sort.Search(longest, func(n int) bool { return n >= shortestUsefulTrim && !fits(n+1) })}
	for _, entry := range r.entries {
		if utf8.RuneCountInString(entry.Description) > trim.MaxChars {
			trim.Skills++
		}
	}
	return trim
}

// Package budget reports who loses their description in a host's listing, and
// what would make room.
package budget

import (
	"math"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/rules/host"
)

// Report is the result of "skilllint budget".
type Report struct {
	Version         int                       `json:"version"`
	Target          host.ID                   `json:"target"`
	HostVersion     string                    `json:"host_version"`
	Settings        Settings                  `json:"settings"`
	Stats           Stats                     `json:"stats"`
	Candidates      []Candidate               `json:"opt1_candidates"`
	Recommendations map[string]Recommendation `json:"settings_recommendations"`
	// Trim is nil when all fits, and when not even the names do.
	Trim     *Trim      `json:"trim,omitempty"`
	Skills   []Skill    `json:"skills"`
	Unlisted []Unlisted `json:"unlisted"`
	Notes    []string   `json:"notes"`
	*Prompt

	model   *host.Model
	entries []host.Entry
	limits  host.Limits
	listing host.Listing
}

// Settings are the limits in force. Budget counts Unit, which for Codex is tokens.
type Settings struct {
	MaxDescription int      `json:"skillListingMaxDescChars,omitempty"`
	Fraction       *float64 `json:"skillListingBudgetFraction,omitempty"`
	Budget         int      `json:"char_budget"`
	Unit           string   `json:"unit"`
	ContextTokens  int      `json:"context_tokens,omitempty"`
	MaxSkills      int      `json:"max_skills,omitempty"`
}

// Stats sum up the listing.
type Stats struct {
	Skills           int     `json:"total_skills"`
	DescriptionChars int     `json:"total_desc_chars"`
	UsedPercent      float64 `json:"budget_used_pct"`
	// Shortened counts, for Claude Code, the entries past its cap for one skill.
	Shortened int `json:"shortened_count"`
	// Dropped counts the skills that the budget leaves with a name or less.
	Dropped int `json:"dropped_count"`
	// Needed is the budget that would hold everything, and Reserved the host's own part.
	Needed   int `json:"needed"`
	Reserved int `json:"reserved"`
}

// Skill is the fate of one entry.
type Skill struct {
	Name   string    `json:"name"`
	Status host.Fate `json:"status"`
	// DescriptionChars is what reaches the model, of WrittenChars.
	DescriptionChars int    `json:"description_chars"`
	WrittenChars     int    `json:"written_chars"`
	Cost             int    `json:"cost"`
	Path             string `json:"path"`
}

// Unlisted is a skill that the host does not offer whatever the budget.
type Unlisted struct {
	Name   string `json:"name"`
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// Prompt describes OpenClaw's listing as a whole.
type Prompt struct {
	Total          int    `json:"total"`
	Admitted       int    `json:"admitted"`
	Omitted        int    `json:"omitted"`
	Format         string `json:"format"`
	MaxDescription int    `json:"description_max_chars"`
	Chars          int    `json:"chars"`
}

// noBudgetPercent stands for the share of a budget that is not positive.
const noBudgetPercent = 999

// New predicts a host's listing of inv under limits. rel words a path.
func New(inv *installed.Inventory, model *host.Model, limits host.Limits, rel func(string) string) *Report {
	r := &Report{
		Version: 1, Target: model.ID, HostVersion: model.Version, Notes: model.ListingCaveats(),
		Candidates: []Candidate{}, Skills: []Skill{}, Unlisted: []Unlisted{},
		model: model, entries: inv.Entries(model.ID), limits: limits,
	}
	r.listing = model.List(r.entries, limits)
	used := r.listing.Limits
	r.Settings = Settings{used.MaxDescription, nil, used.Budget, r.listing.Unit, used.ContextTokens, used.MaxSkills}
	if model.ID == host.ClaudeCode {
		r.Settings.Fraction = &used.Fraction
	}
	if limits.Fraction < 0 {
		r.Notes = append(r.Notes, "This takes the fraction as written. Claude Code ignores the whole of a settings file in which it is not above 0.")
	}
	r.Stats = Stats{Skills: len(r.entries), Needed: r.listing.Needed(), Reserved: r.listing.Reserved, UsedPercent: percent(r.listing)}
	for i := range r.listing.Items {
		r.add(&r.listing.Items[i], rel)
	}
	for _, s := range inv.Skills {
		if sighting := s.Sighting(model.ID); sighting != nil && !sighting.IsListed() {
			r.Unlisted = append(r.Unlisted, Unlisted{Name: sighting.Name, Path: rel(sighting.Path), Reason: sighting.Reason})
		}
	}
	if model.ID == host.OpenClaw {
		r.Prompt = promptOf(r.listing)
	}
	r.Recommendations, r.Trim = r.recommend(), r.smallestTrim()
	return r
}

func (r *Report) add(item *host.Item, rel func(string) string) {
	written := utf8.RuneCountInString(item.Description)
	r.Skills = append(r.Skills, Skill{
		Name: item.Name, Status: item.Fate, DescriptionChars: utf8.RuneCountInString(item.Shown),
		WrittenChars: written, Cost: item.Cost, Path: rel(item.Path),
	})
	r.Stats.DescriptionChars += written
	if item.Fate == host.Shortened || item.Capped && r.Target == host.ClaudeCode {
		r.Stats.Shortened++
	}
	if item.Starved && item.Fate != host.Shortened {
		r.Stats.Dropped++
	}
}

func percent(listing host.Listing) float64 {
	if listing.Limits.Budget <= 0 {
		return noBudgetPercent
	}
	return math.Round(1000*float64(listing.Needed())/float64(listing.Limits.Budget)) / 10
}

func promptOf(listing host.Listing) *Prompt {
	prompt := &Prompt{Total: len(listing.Items), Format: "full", MaxDescription: listing.CommonCap, Chars: listing.Used}
	if listing.Compact {
		prompt.Format = "compact"
	}
	for i := range listing.Items {
		if listing.Items[i].Fate == host.Dropped {
			prompt.Omitted++
		}
	}
	prompt.Admitted = prompt.Total - prompt.Omitted
	return prompt
}

// Cuts reports whether anything is shortened or dropped.
func (r *Report) Cuts() bool { return r.Stats.Shortened+r.Stats.Dropped > 0 }

// Listing returns the entries as the model gets them.
func (r *Report) Listing() string { return r.listing.Text() }

package catalog

import (
	"slices"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/search"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Info is the result of "skilllint info": all that bears on whether one skill
// is ever chosen.
type Info struct {
	Version int `json:"version"`
	Row
	Homepage     string                  `json:"homepage"`
	Requirements []installed.Requirement `json:"requirements"`
	// Install holds hints. Nothing acts on them.
	Install []string `json:"install"`
	// Listings has an entry for each host with a budget that offers the skill.
	Listings map[host.ID]Listed `json:"listings"`
	// Shadows are the skills that lose their name to this one on some host.
	Shadows  []string       `json:"shadows"`
	Findings []diag.Finding `json:"findings"`
	Rivals   []Rival        `json:"rivals"`

	shadowed []*installed.Skill
}

// Listed is what a host's listing leaves of the description.
type Listed struct {
	Status           host.Fate `json:"status"`
	DescriptionChars int       `json:"description_chars"`
	WrittenChars     int       `json:"written_chars"`
}

// Rival is a skill that may be chosen instead.
type Rival struct {
	Name string `json:"name"`
	Path string `json:"path"`
	// Share is how well it answers this skill's own description, from 0 to about 1.
	Share   float64  `json:"share"`
	Matched []string `json:"matched"`
}

const maxRivals = 3

// NewInfo describes s, one of inv's skills, with the findings of linting it.
func NewInfo(inv *installed.Inventory, s *installed.Skill, findings []diag.Finding, rel func(string) string) *Info {
	metadata := host.OpenClawMetadata(s.Skill)
	info := &Info{
		Version: 1, Row: newRow(s, rel), Homepage: metadata.Homepage, Listings: listingsOf(inv, s), Findings: append([]diag.Finding{}, findings...),
		Requirements: []installed.Requirement{}, Install: []string{}, Shadows: []string{}, Rivals: []Rival{},
	}
	if sighting := s.Sighting(host.OpenClaw); sighting != nil {
		info.Requirements = append(info.Requirements, sighting.Requirements...)
	}
	for _, entry := range metadata.Install {
		info.Install = append(info.Install, installHint(entry))
	}
	var competitors []*installed.Skill
	for _, other := range inv.Skills {
		if at := slices.IndexFunc(other.Sightings, func(o *installed.Sighting) bool { return o.Status == installed.Shadowed && o.Rival.Skill == s.Skill }); at >= 0 {
			info.Shadows, info.shadowed = append(info.Shadows, rel(other.Sightings[at].Path)), append(info.shadowed, other)
		}
		if slices.ContainsFunc(other.Sightings, func(o *installed.Sighting) bool { return o.IsListed() && s.Sighting(o.Host.ID) != nil }) {
			competitors = append(competitors, other)
		}
	}
	for _, rival := range search.Rivals(s.Skill, installed.Parsed(competitors), maxRivals) {
		info.Rivals = append(info.Rivals, Rival{rival.Skill.Name(), rel(rival.Skill.File.Path), rival.Share, append([]string{}, rival.Matched...)})
	}
	return info
}

func listingsOf(inv *installed.Inventory, s *installed.Skill) map[host.ID]Listed {
	listings := map[host.ID]Listed{}
	for _, sighting := range s.Sightings {
		if !sighting.IsListed() || !sighting.Host.HasListing() {
			continue
		}
		for _, item := range inv.Listing(sighting.Host.ID).Items {
			if item.Path == sighting.Path {
				listings[sighting.Host.ID] = Listed{item.Fate, utf8.RuneCountInString(item.Shown), utf8.RuneCountInString(item.Description)}
			}
		}
	}
	return listings
}

func installHint(entry host.OpenClawInstaller) string {
	verb := map[string]string{"brew": "brew install", "node": "npm install -g", "go": "go install", "uv": "uv tool install"}[entry.Kind]
	if verb == "" {
		verb = entry.Kind
	}
	return verb + " " + entry.Target
}

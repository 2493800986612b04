// Package catalog renders the installed skills: all of them for "list", and
// one for "info".
package catalog

import (
	"strings"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/rules/host"
)

// List is the result of "skilllint list".
type List struct {
	Version int `json:"version"`
	// Target is the hosts asked about, or "all".
	Target string `json:"target"`
	Ready  int    `json:"ready"`
	// Total counts the skills that are loaded, whichever of them are shown.
	Total  int                      `json:"total"`
	Counts map[installed.Status]int `json:"counts"`
	Skills []Row                    `json:"skills"`
}

// Row is one skill.
type Row struct {
	Name        string           `json:"name"`
	Description string           `json:"description"`
	Path        string           `json:"path"`
	Source      string           `json:"source"`
	Status      installed.Status `json:"status"`
	Reason      string           `json:"reason"`
	Missing     Missing          `json:"missing"`
	ShadowedBy  *string          `json:"shadowed_by"`
	Emoji       string           `json:"emoji"`
	// Hosts has an entry for each host that looks where the skill is.
	Hosts map[host.ID]HostRow `json:"hosts"`

	skill *installed.Skill
}

// HostRow is what one host makes of a skill.
type HostRow struct {
	Status installed.Status `json:"status"`
	// Listed reports whether the model is offered the skill.
	Listed     bool    `json:"listed"`
	Reason     string  `json:"reason"`
	Path       string  `json:"path"`
	ShadowedBy *string `json:"shadowed_by"`
}

// Missing names the requirements that are not met.
type Missing struct {
	Bins    []string `json:"bins"`
	AnyBins []string `json:"anyBins"`
	Env     []string `json:"env"`
	Config  []string `json:"config"`
	OS      []string `json:"os"`
}

// Filter says which skills a list shows.
type Filter uint8

// The filters.
const (
	// Loaded leaves out shadowed copies and skills that no host loads.
	Loaded Filter = iota
	// Eligible keeps the ready skills.
	Eligible
	// Checked is Loaded with the invalid skills.
	Checked
	// Everything keeps all.
	Everything
)

func (f Filter) keeps(s *installed.Skill) bool {
	switch status := s.Main().Status; f {
	case Eligible:
		return status == installed.Ready
	case Checked:
		return status != installed.Shadowed
	default:
		return f == Everything || s.IsActive()
	}
}

// NewList describes inv. rel words a path.
func NewList(inv *installed.Inventory, targets host.Targets, filter Filter, rel func(string) string) *List {
	list := &List{Version: 1, Target: "all", Counts: map[installed.Status]int{}, Skills: []Row{}}
	if !targets.IsZero() && len(targets.IDs()) < len(host.All()) {
		list.Target = strings.ReplaceAll(targets.String(), " ", "")
	}
	for _, status := range installed.Statuses {
		list.Counts[status] = 0
	}
	for _, s := range inv.Skills {
		list.Counts[s.Main().Status]++
		if s.IsActive() {
			list.Total++
		}
		if filter.keeps(s) {
			list.Skills = append(list.Skills, newRow(s, rel))
		}
	}
	list.Ready = list.Counts[installed.Ready]
	return list
}

func newRow(s *installed.Skill, rel func(string) string) Row {
	main := s.Main()
	row := Row{
		Name: main.Name, Description: main.Reading.Description, Path: rel(main.Path), Source: main.Site.Source,
		Status: main.Status, Reason: main.Reason, Missing: missingOf(main), ShadowedBy: winnerOf(main, rel),
		Emoji: host.OpenClawMetadata(s.Skill).Emoji, Hosts: map[host.ID]HostRow{}, skill: s,
	}
	if row.Description == "" {
		row.Description = s.Description()
	}
	for _, sighting := range s.Sightings {
		row.Hosts[sighting.Host.ID] = HostRow{
			Status: sighting.Status, Listed: sighting.IsListed(), Reason: sighting.Reason,
			Path: rel(sighting.Path), ShadowedBy: winnerOf(sighting, rel),
		}
	}
	return row
}

func winnerOf(sighting *installed.Sighting, rel func(string) string) *string {
	if sighting.Status != installed.Shadowed {
		return nil
	}
	return new(rel(sighting.Rival.Path))
}

func missingOf(sighting *installed.Sighting) Missing {
	of := func(need installed.Need) []string {
		names := []string{}
		for _, requirement := range sighting.Requirements {
			if requirement.Need == need && !requirement.Met {
				names = append(names, requirement.Names...)
			}
		}
		return names
	}
	return Missing{of(installed.NeedProgram), of(installed.NeedAnyProgram), of(installed.NeedVariable), of(installed.NeedSetting), of(installed.NeedSystem)}
}

// Fails reports whether a skill is invalid or lacks something.
func (l *List) Fails() bool { return l.Counts[installed.Missing]+l.Counts[installed.Invalid] > 0 }

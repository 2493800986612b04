package install

import (
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// survey says what the hosts make of the skill where it now is. The skill is
// installed by then, so a failure here is only a note.
func (j *job) survey(ctx context.Context, steps []*step) {
	query := j.Query
	if j.DryRun {
		planned := map[string][]byte{}
		files, _ := j.version.Content.Flatten()
		for _, s := range steps {
			for _, file := range files {
				planned[path.Join(s.path, file.Name)] = file.Data
			}
		}
		query.FS = source.Overlay(source.Disk{}, planned)
	}
	inv, err := installed.Load(ctx, query)
	if err == nil {
		err = inv.SettingsError()
	}
	if err != nil {
		j.report.Notes = append(j.report.Notes, fmt.Sprintf("cannot tell all that the hosts make of it: %v", err))
	}
	if inv == nil {
		return
	}
	isOurs := func(file string) bool {
		return slices.ContainsFunc(steps, func(s *step) bool { return folder.Resolve(s.path) == folder.Resolve(path.Dir(file)) })
	}
	ours := slices.DeleteFunc(slices.Clone(inv.Skills), func(s *installed.Skill) bool { return !isOurs(s.File.Path) })
	for _, m := range host.All() {
		if sighting := bestSighting(ours, m.ID); sighting != nil {
			j.report.addSighting(sighting, isOurs)
			if m.HasListing() && sighting.IsListed() {
				j.report.addListing(inv, m, isOurs)
			}
		}
		for _, other := range inv.Skills {
			if s := other.Sighting(m.ID); s != nil && s.Status == installed.Shadowed && s.Fault != 0 && isOurs(s.Rival.Path) {
				j.report.Shadows = addOnce(j.report.Shadows, s.Path)
			}
		}
	}
}

// bestSighting picks between the real copy and one made for Claude Code.
func bestSighting(copies []*installed.Skill, id host.ID) *installed.Sighting {
	var best *installed.Sighting
	for _, s := range copies {
		if sighting := s.Sighting(id); sighting != nil && (best == nil || best.Status == installed.Shadowed) {
			best = sighting
		}
	}
	return best
}

func (r *Report) addSighting(s *installed.Sighting, isOurs func(string) bool) {
	r.Hosts = append(r.Hosts, HostStatus{Host: s.Host.ID, Status: s.Status, Reason: s.Reason})
	if s.Status == installed.Ready || s.Status == installed.Shadowed && s.Fault == 0 {
		r.VisibleTo = append(r.VisibleTo, s.Host.ID)
	}
	if s.Status == installed.Shadowed && !isOurs(s.Rival.Path) {
		r.ShadowedBy = addOnce(r.ShadowedBy, s.Rival.Path)
	}
	r.Requires = append(r.Requires, s.Requirements...)
}

// addListing compares a host's listing with what it would be without the skill.
func (r *Report) addListing(inv *installed.Inventory, m *host.Model, isOurs func(string) bool) {
	listing := inv.Listing(m.ID)
	at := slices.IndexFunc(listing.Items, func(item host.Item) bool { return isOurs(item.Path) })
	if at < 0 {
		return
	}
	item := listing.Items[at]
	effect := ListingEffect{
		Host: m.ID, Status: item.Fate, Cost: item.Cost, Needed: listing.Needed(), Budget: listing.Limits.Budget,
		Unit: listing.Unit, Displaced: []string{},
	}
	others := slices.DeleteFunc(inv.Entries(m.ID), func(entry host.Entry) bool { return entry.Path == item.Path })
	wasStarved := map[string]bool{item.Path: true}
	for _, starved := range m.List(others, listing.Limits).Starved() {
		wasStarved[starved.Path] = true
	}
	for _, starved := range listing.Starved() {
		if !wasStarved[starved.Path] {
			effect.Displaced = append(effect.Displaced, starved.Name)
		}
	}
	r.Listings = append(r.Listings, effect)
}

func addOnce(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Package installed finds the skills that a person has installed, across home
// and project, and says what each host makes of them. Hosts load what git
// ignores, so no ignore rules apply.
package installed

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// Inventory is the result of [Load].
type Inventory struct {
	// Skills are sorted by name, the copy in use first.
	Skills []*Skill
	// Searched are the roots that were looked for, whether or not they exist.
	Searched []string
	// Unreadable holds the roots, files and links that could not be read.
	Unreadable []*loader.Unreadable
	// SettingsErrors names, by host, a settings file that could not be read.
	// That host is then judged by its defaults.
	SettingsErrors map[host.ID]error
	// Notes are things worth telling the user, one sentence each.
	Notes []string

	query    Query
	settings settings
	programs map[string]bool
}

// Skill is one installed skill, however many paths lead to it.
type Skill struct {
	*skill.Skill
	// Sightings hold one entry for each host that looks where the skill is.
	// The first is the one that speaks for the skill: OpenClaw's, which knows
	// most about requirements, else that of the host whose folder it is in.
	Sightings []*Sighting
}

// Main returns the sighting that speaks for the skill.
func (s *Skill) Main() *Sighting { return s.Sightings[0] }

// Sighting returns what one host makes of the skill, or nil if it never looks there.
func (s *Skill) Sighting(id host.ID) *Sighting {
	for _, sighting := range s.Sightings {
		if sighting.Host.ID == id {
			return sighting
		}
	}
	return nil
}

// Load finds and judges the skills. It fails when one of query.Paths or
// query.Extra is missing, or when ctx ends; an empty inventory is no error.
func Load(ctx context.Context, query Query) (*Inventory, error) {
	query.fillDefaults()
	models := query.Hosts()
	if len(models) == 0 {
		return nil, fmt.Errorf("no skills are installed for %s; name an agent, such as %s", query.Targets, host.ClaudeCode)
	}
	for _, root := range query.Extra {
		if _, err := query.FS.Stat(root.Dir); err != nil {
			return nil, fmt.Errorf("extra root %s: %w", root.Dir, source.Cause(err))
		}
	}
	inv := &Inventory{query: query, SettingsErrors: map[host.ID]error{}, programs: map[string]bool{}}
	inv.readSettings(models)
	sites := inv.findSites(models)
	skills, unreadable, err := loader.Skills(ctx, loader.Query{FS: query.FS, Paths: inv.existingRoots(), NoIgnore: true, Jobs: query.Jobs})
	if err != nil {
		return nil, err
	}
	inv.Unreadable = append(inv.Unreadable, unreadable...)
	bySkill := make(map[*skill.Skill]*Skill, len(skills))
	for _, m := range models {
		for _, outcome := range inv.configured(m).Load(inv.candidates(m, sites[m.ID], skills)) {
			found := bySkill[outcome.Skill]
			if found == nil {
				found = &Skill{Skill: outcome.Skill}
				bySkill[outcome.Skill], inv.Skills = found, append(inv.Skills, found)
			}
			found.Sightings = append(found.Sightings, inv.sight(m, outcome))
		}
	}
	inv.sort()
	return inv, nil
}

func (inv *Inventory) findSites(models []*host.Model) map[host.ID][]host.Site {
	if len(inv.query.Paths) > 0 {
		inv.Searched = inv.query.Paths
		return nil
	}
	sites := map[host.ID][]host.Site{}
	for _, m := range models {
		sites[m.ID] = inv.query.sites(m, slices.Concat(inv.query.Extra, inv.configuredRoots()))
		for _, site := range sites[m.ID] {
			if !slices.Contains(inv.Searched, site.Dir) {
				inv.Searched = append(inv.Searched, site.Dir)
			}
		}
	}
	return sites
}

// existingRoots leaves out the roots that nobody made, and records those that
// cannot be reached.
func (inv *Inventory) existingRoots() []string {
	if len(inv.query.Paths) > 0 {
		return inv.query.Paths
	}
	return slices.DeleteFunc(slices.Clone(inv.Searched), func(dir string) bool {
		info, err := inv.query.FS.Lstat(dir)
		if err == nil && info.Mode().IsRegular() {
			err = errors.New("not a folder")
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
			inv.Unreadable = append(inv.Unreadable, &loader.Unreadable{File: source.Empty(dir), Err: source.Cause(err)})
		}
		return err != nil
	})
}

func (inv *Inventory) candidates(m *host.Model, sites []host.Site, skills []*skill.Skill) []host.Candidate {
	var candidates []host.Candidate
	for _, s := range skills {
		if len(inv.query.Paths) > 0 {
			candidates = append(candidates, inv.namedCandidates(m, s)...)
			continue
		}
		for _, file := range s.Paths() {
			for _, site := range sites {
				if c := (host.Candidate{Skill: s, Path: file, Site: site}); source.Within(site.Dir, file) && !c.IsManaged() {
					candidates = append(candidates, c)
				}
			}
		}
	}
	return candidates
}

// namedCandidates treats a skill under the query's paths as installed. The
// earlier path wins a clash.
func (inv *Inventory) namedCandidates(m *host.Model, s *skill.Skill) []host.Candidate {
	candidates := m.Layout.Candidates(s, host.Scene{ProjectRoot: inv.query.Project})
	for i := range candidates {
		c := &candidates[i]
		if c.Site.Dir == "" {
			parent := path.Dir(s.Dir)
			root := host.Root{Scope: host.Project, Path: source.Rel(inv.query.Project, parent)}
			c.Site = host.Site{Root: root, Dir: parent, Rank: len(m.Layout.Roots), Assumed: true}
		}
		c.Site.Source = cmp.Or(c.Site.Source, pathSource)
		named := slices.IndexFunc(inv.query.Paths, func(dir string) bool { return source.Within(dir, c.Path) })
		c.Site.Rank += max(named, 0) * (len(m.Layout.Roots) + 1)
	}
	return candidates
}

func (inv *Inventory) sort() {
	for _, s := range inv.Skills {
		slices.SortStableFunc(s.Sightings, func(a, b *Sighting) int { return a.authority() - b.authority() })
	}
	slices.SortStableFunc(inv.Skills, func(a, b *Skill) int {
		first, second := a.Main(), b.Main()
		return cmp.Or(strings.Compare(first.Name, second.Name), first.Status.disuse()-second.Status.disuse())
	})
}

// Active returns the skills that some host takes: all but the shadowed copies
// and those that every host rejects.
func (inv *Inventory) Active() []*Skill {
	return slices.DeleteFunc(slices.Clone(inv.Skills), func(s *Skill) bool { return !s.IsActive() })
}

// IsActive reports whether the skill is neither shadowed nor rejected by all.
func (s *Skill) IsActive() bool {
	return s.Main().Status != Shadowed && slices.ContainsFunc(s.Sightings, func(sighting *Sighting) bool { return sighting.Status.disuse() == 0 })
}

// Parsed returns the parsed form of each of skills.
func Parsed(skills []*Skill) []*skill.Skill {
	parsed := make([]*skill.Skill, len(skills))
	for i, s := range skills {
		parsed[i] = s.Skill
	}
	return parsed
}

package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// offered is the skills of a set that a host offers to the model.
type offered struct {
	model *host.Model
	// prefix is what a plugin puts before each name.
	prefix string
	// skills holds the skill of each entry.
	entries []host.Entry
	skills  []member
}

// member is a skill and the path by which it is in a set.
type member struct {
	skill *skill.Skill
	path  string
}

func (m member) candidate() host.Candidate { return host.Candidate{Skill: m.skill, Path: m.path} }

// take empties outcomes, which are large, as it goes.
func (o *offered) take(outcomes []*host.Outcome) {
	o.entries, o.skills = make([]host.Entry, 0, len(outcomes)), make([]member, 0, len(outcomes))
	for i, outcome := range outcomes {
		outcomes[i] = nil
		if !outcome.Loads() || outcome.Reading.Verdict == host.Hidden {
			continue
		}
		entry := outcome.Entry()
		root := typicalProject + "/" + outcome.Site.Path
		entry.Path = root + "/" + source.Rel(outcome.Site.Dir, outcome.Path)
		entry.Root = entry.Path[:len(root)]
		if o.prefix != "" {
			entry.Scope, entry.Name = host.Plugin, o.prefix+entry.Name
			if entry.Alias != "" {
				entry.Alias = o.prefix + entry.Alias
			}
		}
		o.entries, o.skills = append(o.entries, entry), append(o.skills, member{outcome.Skill, outcome.Path})
	}
}

// dropHiddenFromCodex reports whether any skill's agents/openai.yaml hides it.
func (o *offered) dropHiddenFromCodex() bool {
	kept, all := 0, len(o.skills)
	for i, c := range o.skills {
		if options := host.ReadCodexOptions(c.skill); !options.Hides() && !options.Removes() {
			o.entries[kept], o.skills[kept] = o.entries[i], c
			kept++
		}
	}
	o.entries, o.skills = o.entries[:kept], o.skills[:kept]
	return kept < all
}

// skillOf is false for a command file.
func (o *offered) skillOf(item *host.Item) (host.Candidate, bool) {
	at := slices.IndexFunc(o.entries, func(entry host.Entry) bool { return entry.Path == item.Path })
	if at < 0 {
		return o.skills[0].candidate(), false
	}
	return o.skills[at].candidate(), true
}

func (o *offered) nameOf(item *host.Item) string { return strings.TrimPrefix(item.Name, o.prefix) }

// overflow words a listing that does not fit, so that the listing can be freed.
type overflow struct {
	host host.ID
	// victim is the first skill that loses something.
	victim                                         host.Candidate
	excess, lossesByName, lossesByNumber, spenders string
	related                                        []diag.Related
}

const namesShown = 3

func (o *offered) summarise(listing host.Listing) overflow {
	starved := listing.Starved()
	found := overflow{host: o.model.ID, excess: fmt.Sprintf("more than the %d that %s lists", listing.Limits.MaxSkills, o.model.Title)}
	if budget := listing.Limits.Budget; listing.Needed() > budget {
		found.excess = fmt.Sprintf("%s %s over %s's listing budget of %s", words.Number(listing.Needed()-budget), listing.Unit, o.model.Title, words.Number(budget))
	}
	found.victim, _ = o.skillOf(starved[0])
	found.lossesByName, found.lossesByNumber = o.losses(starved)
	var spenders []string
	for _, item := range listing.Spenders(namesShown) {
		spenders = append(spenders, fmt.Sprintf("%s (%s)", o.nameOf(item), words.Number(item.Cost)))
		if c, ok := o.skillOf(item); ok {
			found.related = append(found.related, diag.Related{
				File: c.File(), Span: c.Skill.SpanOf("description"),
				Message: fmt.Sprintf("takes %s %s of %s's listing", words.Number(item.Cost), listing.Unit, o.model.Title),
			})
		}
	}
	found.spenders = words.And(spenders)
	return found
}

func (o *offered) losses(starved []*host.Item) (byName, byNumber string) {
	names := map[host.Fate][]string{}
	for _, item := range starved {
		names[item.Fate] = append(names[item.Fate], o.nameOf(item))
	}
	var named, counted []string
	for _, loss := range []struct {
		fate host.Fate
		verb string
	}{{host.Dropped, "drops "}, {host.NameOnly, "gives no description for "}, {host.Shortened, "shortens "}} {
		if lost := names[loss.fate]; len(lost) > 0 {
			named, counted = append(named, loss.verb+words.Some(lost, namesShown)), append(counted, loss.verb+words.Number(len(lost)))
		}
	}
	return strings.Join(named, ", and "), strings.Join(counted, " and ")
}

package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	many := func(repeats string) rules.Example {
		text := "---\nname: task-«n»\ndescription: Does task «n». «Use it when asked. ×" + repeats + "»\n---\nDo it.\n"
		return rules.Example{}.WithFile(rules.ExampleFile{Path: ".claude/skills/task-«n»/SKILL.md", Text: text, Copies: 40})
	}
	rules.Register(&rules.Rule{
		ID: "listing-budget", Family: family, Severity: diag.Warning,
		Summary: "The skills of one root, plugin or folder do not fit a host's listing.",
		Why: "The model picks skills from a listing of limited size. Past it, Claude Code lists some skills by name only, " +
			"and Codex and OpenClaw shorten every description and then drop skills. A skill that has lost its description is seldom chosen.\n\n" +
			"The rule counts one set at a time, with the host's bundled skills and the project's `.claude/settings.json`; a user's own " +
			"skills make it worse. A plain folder is often a catalogue to pick from, so it is info unless the host is named as a target. " +
			"Codex is predicted with descriptions switched on.",
		Help:   "shorten the longest descriptions or remove skills; \"skilllint budget\" shows each skill's fate and the setting that would fit",
		Source: "Observed by running the hosts; docs/budget.md has each algorithm.",
		Bad:    many("40"),
		Good:   many("4"),
		Checks: []rules.Check{rules.Skills.All(checkBudgets)},
	})
}

// overflow is a listing that does not fit.
type overflow struct {
	model   *host.Model
	listing host.Listing
	starved []*host.Item
	prefix  string
	// skills holds the listed skills by their entry's path.
	skills map[string]host.Candidate
}

// place is what one finding is about: the same plugin for several hosts is one.
type place struct {
	kind      skillset.Kind
	dir, name string
}

func placeOf(set *skillset.Set) place { return place{set.Kind, set.Dir, set.Name} }

func checkBudgets(p *rules.Pass, _ []*skill.Skill) {
	all := sets.Of(p.Context, struct{}{})
	lister := newLister(p, all)
	var order []*skillset.Set
	overflows := map[place][]overflow{}
	for _, set := range all {
		at := placeOf(set)
		for m := range p.ScopeOf(set.Skills[0]).Targets.Each {
			if found, ok := lister.overflowOf(m, set); ok {
				if overflows[at] == nil {
					order = append(order, set)
				}
				overflows[at] = append(overflows[at], found)
			}
		}
	}
	for _, set := range order {
		p.Report(describeOverflows(p, set, overflows[placeOf(set)]))
	}
}

func describeOverflows(p *rules.Pass, set *skillset.Set, overflows []overflow) diag.Diagnostic {
	var hosts []host.ID
	var clauses []string
	for i, o := range overflows {
		hosts, clauses = append(hosts, o.model.ID), append(clauses, o.excess()+", so it "+o.losses(i == 0))
	}
	first := overflows[0]
	var related []diag.Related
	var spenders []string
	for _, item := range first.listing.Spenders(3) {
		spenders = append(spenders, fmt.Sprintf("%s (%s)", first.nameOf(item), words.Number(item.Cost)))
		if c, ok := first.skills[item.Path]; ok {
			related = append(related, diag.Related{
				File: c.File(), Span: c.Skill.SpanOf("description"),
				Message: fmt.Sprintf("takes %s %s of %s's listing", words.Number(item.Cost), first.listing.Unit, first.model.Title),
			})
		}
	}
	victim := host.Candidate{Skill: set.Skills[0], Path: set.Paths[0]}
	if at := slices.IndexFunc(first.starved, func(item *host.Item) bool { return !item.Command }); at >= 0 {
		victim = first.skills[first.starved[at].Path]
	}
	diagnostic := diag.Diagnostic{
		Folder: set.Dir, File: victim.File(), Span: victim.Skill.SpanOf("description"), Targets: rules.TargetNames(hosts...), Related: related,
		Message: fmt.Sprintf("the skills in %s are %s; the biggest spenders are %s", describe(p, set), clauses[0], words.And(spenders)),
	}
	if len(clauses) > 1 {
		diagnostic.Message += "; also " + strings.Join(clauses[1:], ", and ")
	}
	if set.Kind == skillset.Folder && p.ScopeOf(set.Skills[0]).Targets.Origin() != host.Chosen {
		diagnostic.Severity = diag.Info
	}
	return diagnostic
}

// excess says how far over the listing is.
func (o overflow) excess() string {
	limits := o.listing.Limits
	if over := o.listing.Needed() - limits.Budget; over > 0 {
		return fmt.Sprintf("%s %s over %s's listing budget of %s", words.Number(over), o.listing.Unit, o.model.Title, words.Number(limits.Budget))
	}
	return fmt.Sprintf("more than the %d that %s lists", limits.MaxSkills, o.model.Title)
}

// losses says who pays for it, by name or only by number.
func (o overflow) losses(byName bool) string {
	names := map[host.Fate][]string{}
	for _, item := range o.starved {
		names[item.Fate] = append(names[item.Fate], o.nameOf(item))
	}
	var losses []string
	for _, loss := range []struct {
		fate host.Fate
		verb string
	}{{host.Dropped, "drops"}, {host.NameOnly, "gives no description for"}, {host.Shortened, "shortens"}} {
		if lost := names[loss.fate]; len(lost) > 0 && byName {
			losses = append(losses, loss.verb+" "+words.Some(lost, 3))
		} else if len(lost) > 0 {
			losses = append(losses, loss.verb+" "+words.Number(len(lost)))
		}
	}
	return strings.Join(losses, " and ")
}

// nameOf leaves out the prefix that all of a plugin's skills share.
func (o overflow) nameOf(item *host.Item) string { return strings.TrimPrefix(item.Name, o.prefix) }

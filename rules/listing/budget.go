package listing

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/skillset"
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
		Help:   "shorten the longest descriptions or remove skills (the host's own count too); \"skilllint budget\" shows each skill's fate and the setting that would fit",
		Source: "Observed by running the hosts; docs/budget.md has each algorithm.",
		Bad:    many("40"),
		Good:   many("4"),
		Checks: budgetChecks(),
	})
}

// place is what one finding is about: the same plugin for several hosts is one.
type place struct {
	kind      skillset.Kind
	dir, name string
}

func placeOf(set *skillset.Set) place { return place{set.Kind, set.Dir, set.Name} }

// budgetChecks has a check for each host, so that the engine predicts their
// listings side by side, and a last one that reports.
func budgetChecks() (checks []rules.Check) {
	for _, m := range host.All() {
		if m.HasListing() {
			checks = append(checks, rules.Skills.All(func(p *rules.Pass, skills []*skill.Skill) {
				if len(skills) <= mostSideBySide && p.Targets.Origin() != host.Guessed {
					overflowsFor.Of(p.Context, m)
				}
			}))
		}
	}
	return append(checks, rules.Skills.All(checkBudgets))
}

// mostSideBySide bounds the memory: larger listings are made one at a time.
const mostSideBySide = 5000

var overflowsFor = rules.NewFact(func(c *rules.Context, m *host.Model) map[*skillset.Set]overflow {
	all := sets.Of(c, struct{}{})
	lister, overflows := newLister(c, all), map[*skillset.Set]overflow{}
	for _, set := range all {
		if !c.ScopeOf(set.Skills[0]).Targets.Has(m.ID) {
			continue
		}
		if found, ok := lister.overflowOf(m, set); ok {
			overflows[set] = found
		}
	}
	return overflows
})

func checkBudgets(p *rules.Pass, _ []*skill.Skill) {
	var order []*skillset.Set
	overflows := map[place][]overflow{}
	for _, set := range sets.Of(p.Context, struct{}{}) {
		at := placeOf(set)
		for m := range p.ScopeOf(set.Skills[0]).Targets.Each {
			if found, ok := overflowsFor.Of(p.Context, m)[set]; ok {
				if overflows[at] == nil {
					order = append(order, set)
				}
				overflows[at] = append(overflows[at], found)
				if isCatalogue(p, set) {
					break // advice needs only one host that it holds for
				}
			}
		}
	}
	for _, set := range order {
		p.Report(describeOverflows(p, set, overflows[placeOf(set)]))
	}
}

func describeOverflows(p *rules.Pass, set *skillset.Set, overflows []overflow) diag.Diagnostic {
	first := overflows[0]
	hosts := []host.ID{first.host}
	message := fmt.Sprintf("the skills in %s are %s, so it %s; the biggest spenders are %s", describe(p, set), first.excess, first.lossesByName, first.spenders)
	for _, other := range overflows[1:] {
		hosts = append(hosts, other.host)
		message += fmt.Sprintf("; also %s, so it %s", other.excess, other.lossesByNumber)
	}
	diagnostic := diag.Diagnostic{
		Folder: set.Dir, File: first.victim.File(), Span: first.victim.Skill.SpanOf("description"),
		Message: message, Targets: rules.TargetNames(hosts...), Related: first.related,
	}
	if isCatalogue(p, set) {
		diagnostic.Severity = diag.Info
	}
	return diagnostic
}

// isCatalogue reports whether set is a plain folder that nobody said is installed whole.
func isCatalogue(p *rules.Pass, set *skillset.Set) bool {
	return set.Kind == skillset.Folder && p.ScopeOf(set.Skills[0]).Targets.Origin() != host.Chosen
}

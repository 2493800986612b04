package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/rules"
)

// plan is the rules of a run, arranged by what they read.
type plan struct {
	known, active []*rules.Rule
	selected      map[*rules.Rule]bool
	kinds         []rules.AnyKind
	byKind        map[*loader.Kind][]task
	collection    []task
}

type task struct {
	rule  *rules.Rule
	check rules.Check
}

// KnownRules returns list with the engine's own rules, sorted by ID.
func KnownRules(list []*rules.Rule) []*rules.Rule {
	known := slices.Concat(list, ownRules)
	slices.SortFunc(known, func(a, b *rules.Rule) int { return strings.Compare(a.ID, b.ID) })
	return slices.Compact(known)
}

func newPlan(options Options) (*plan, error) {
	p := &plan{known: KnownRules(slices.Concat(options.Rules, options.Config.OwnRules)), byKind: map[*loader.Kind][]task{}}
	var err error
	if p.selected, err = namedRules(p.known, options.Select); err != nil {
		return nil, fmt.Errorf("--select: %w", err)
	}
	ignored, err := namedRules(p.known, options.Ignore)
	if err != nil {
		return nil, fmt.Errorf("--ignore: %w", err)
	}
	for _, rule := range p.known {
		byDefault := len(p.selected) == 0 && (!rule.OptIn || options.Config.TurnsOn(rule.ID))
		if (byDefault || p.selected[rule] || rule.Essential) && !ignored[rule] {
			p.activate(rule)
		}
		// Selecting fewer rules does not make a skill a stranger.
		if !rule.OptIn || slices.Contains(p.active, rule) {
			p.addKinds(rule)
		}
	}
	if options.SkipCollection {
		p.collection = nil
	}
	return p, nil
}

func namedRules(known []*rules.Rule, names []string) (map[*rules.Rule]bool, error) {
	set := map[*rules.Rule]bool{}
	for _, name := range strings.FieldsFunc(strings.Join(names, ","), func(r rune) bool { return r == ',' || r == ' ' }) {
		named, err := rules.Named(known, name)
		if err != nil {
			return nil, err
		}
		for _, rule := range named {
			set[rule] = true
		}
	}
	return set, nil
}

func (p *plan) activate(rule *rules.Rule) {
	p.active = append(p.active, rule)
	for _, check := range rule.Checks {
		if check.Collection != nil {
			p.collection = append(p.collection, task{rule, check})
		} else {
			kind := check.Kinds[0].Kind
			p.byKind[kind] = append(p.byKind[kind], task{rule, check})
		}
	}
}

func (p *plan) addKinds(rule *rules.Rule) {
	for _, check := range rule.Checks {
		for _, kind := range check.Kinds {
			if _, known := p.kind(kind.Kind); !known {
				p.kinds = append(p.kinds, kind)
			}
		}
	}
}

func (p *plan) kind(base *loader.Kind) (rules.AnyKind, bool) {
	for _, kind := range p.kinds {
		if kind.Kind == base {
			return kind, true
		}
	}
	return rules.AnyKind{}, false
}

// runsUnder reports whether an active rule is on where a profile applies.
func (p *plan) runsUnder(rule *rules.Rule, profile *config.Profile) bool {
	setting, named := profile.Rules[rule.ID]
	return !setting.Off && (named || !rule.OptIn || p.selected[rule])
}

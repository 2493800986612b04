package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/suggest"
)

var (
	registered []*Rule
	takenNames = map[string]bool{}
)

// Register adds a rule to the registry, and returns it. Call it from init. It
// panics when a name is taken or the documentation is incomplete.
func Register(rule *Rule) *Rule {
	if err := rule.validate(); err != nil {
		panic(fmt.Sprintf("rule %q: %v", rule.ID, err))
	}
	for _, name := range append([]string{rule.ID}, rule.Aliases...) {
		if takenNames[strings.ToLower(name)] {
			panic(fmt.Sprintf("rule %q: the name %q is taken", rule.ID, name))
		}
		takenNames[strings.ToLower(name)] = true
	}
	registered = append(registered, rule)
	return rule
}

// All returns the registered rules, sorted by ID.
func All() []*Rule {
	return slices.SortedFunc(slices.Values(registered), func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
}

func (r *Rule) validate() error {
	switch {
	case !IsValidID(r.ID) || !IsValidID(r.Family):
		return errors.New("ID and Family must be kebab-case")
	case r.Severity == 0 || len(r.Checks) == 0:
		return errors.New("it needs a Severity and Checks")
	case r.Summary == "" || r.Why == "" || r.Help == "" || r.Source == "":
		return errors.New("it needs a Summary, Why, Help and Source")
	case len(r.Bad.Files) == 0 || len(r.Good.Files) == 0:
		return errors.New("it needs a Bad and a Good example")
	default:
		return nil
	}
}

// IsValidID reports whether id is lower-case words joined by hyphens.
func IsValidID(id string) bool {
	for word := range strings.SplitSeq(id, "-") {
		if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			return false
		}
	}
	return true
}

// Named returns the rules of list that name stands for: an ID, an alias or a
// family, in any letter case. For an unknown name the error suggests a near one.
func Named(list []*Rule, name string) ([]*Rule, error) {
	same := func(other string) bool { return strings.EqualFold(name, other) }
	var family []*Rule
	for _, rule := range list {
		if same(rule.ID) || slices.ContainsFunc(rule.Aliases, same) {
			return []*Rule{rule}, nil
		}
		if same(rule.Family) {
			family = append(family, rule)
		}
	}
	if len(family) > 0 {
		return family, nil
	}
	var names []string
	for _, rule := range list {
		names = append(names, rule.ID, rule.Family)
	}
	if near, ok := suggest.Nearest(name, names); ok {
		return nil, fmt.Errorf("unknown rule %q; did you mean %q?", name, near)
	}
	return nil, fmt.Errorf("unknown rule %q; \"skilllint rules\" lists them", name)
}

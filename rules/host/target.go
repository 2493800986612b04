package host

import (
	"fmt"
	"slices"
	"strings"
)

// Origin says how targets came to be selected.
type Origin uint8

// The origins, from the least certain to the most.
const (
	// Guessed targets are every agent, because nothing names one.
	Guessed Origin = iota + 1
	// Named targets come from a host's dot folder or a plugin manifest.
	Named
	// Chosen targets come from --target or the configuration.
	Chosen
)

// Targets is a set of hosts and how it was selected. It is comparable, and
// the zero value holds none.
type Targets struct {
	ranks  uint32
	origin Origin
}

// NewTargets returns the targets with the given known IDs.
func NewTargets(origin Origin, ids ...ID) Targets {
	var t Targets
	for _, id := range ids {
		t = t.with(origin, Get(id))
	}
	return t
}

// Guess returns the targets of a document whose place names no host: the
// specification and every agent.
func Guess() Targets {
	var t Targets
	for _, m := range models {
		if !m.Upload {
			t = t.with(Guessed, m)
		}
	}
	return t
}

// ParseTargets reads the values of --target: IDs, comma-separated lists of
// them, or "all". No values give the zero Targets.
func ParseTargets(values []string) (Targets, error) {
	var t Targets
	for _, value := range values {
		for word := range strings.SplitSeq(value, ",") {
			id := ID(strings.ToLower(strings.TrimSpace(word)))
			switch m := Get(id); {
			case m != nil:
				t = t.with(Chosen, m)
			case id == "all":
				for _, m := range models {
					t = t.with(Chosen, m)
				}
			default:
				return Targets{}, fmt.Errorf("unknown target %q; the targets are %s and all", word, joinIDs(models))
			}
		}
	}
	return t, nil
}

func (t Targets) with(origin Origin, m *Model) Targets {
	return Targets{ranks: t.ranks | 1<<m.rank, origin: origin}
}

func (t Targets) holds(m *Model) bool { return m != nil && t.ranks&(1<<m.rank) != 0 }

// IsZero reports whether there are no targets.
func (t Targets) IsZero() bool { return t.ranks == 0 }

// Origin says how the targets were selected.
func (t Targets) Origin() Origin { return t.origin }

// Has reports whether id is a target.
func (t Targets) Has(id ID) bool { return t.holds(Get(id)) }

// Models returns the targets' models, in the order of [All].
func (t Targets) Models() []*Model {
	return slices.DeleteFunc(All(), func(m *Model) bool { return !t.holds(m) })
}

// Each yields the targets' models without allocating: range over t.Each.
func (t Targets) Each(yield func(*Model) bool) {
	for _, m := range models {
		if t.holds(m) && !yield(m) {
			return
		}
	}
}

// IDs returns the targets' IDs, in the order of [All].
func (t Targets) IDs() []ID {
	ids := []ID{}
	for _, m := range models {
		if t.holds(m) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Union returns the hosts of both sets, with the more certain origin.
func (t Targets) Union(other Targets) Targets {
	return Targets{ranks: t.ranks | other.ranks, origin: max(t.origin, other.origin)}
}

// Merge returns the targets of a document that is reached by two paths. It is
// [Targets.Union], but a guess yields to hosts that the other path names.
func (t Targets) Merge(other Targets) Targets {
	switch {
	case t.origin < other.origin:
		return other
	case t.origin > other.origin:
		return t
	default:
		return t.Union(other)
	}
}

// OnlyAdvice reports whether a finding that rests on the given hosts is no
// more than info: the targets are a guess, and none of those hosts was run.
// With guessed targets, a finding that one host ignores another's documented
// key is also only info; test [Targets.Origin] for that.
func (t Targets) OnlyAdvice(hosts ...ID) bool {
	return t.origin == Guessed && len(hosts) > 0 && !slices.ContainsFunc(hosts, func(id ID) bool {
		return id == Spec || Get(id).Evidence == Observed
	})
}

// String returns the IDs, separated by commas.
func (t Targets) String() string { return joinIDs(t.Models()) }

func joinIDs(list []*Model) string {
	ids := make([]string, len(list))
	for i, m := range list {
		ids[i] = string(m.ID)
	}
	return strings.Join(ids, ", ")
}

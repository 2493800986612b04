// Package host models the programs that load skills: where each looks, how it
// reads a file, which keys it knows and what it lists to the model. Rules ask
// these models and repeat nothing from them.
//
// A host is spread over files that share its prefix: the model itself, then
// _layout, _read, _keys and _listing. Adding one touches no other file.
package host

import (
	"slices"
	"strings"
)

// ID names a target, as --target spells it.
type ID string

// Evidence says how a fact about a host is known.
type Evidence string

// The kinds of evidence, strongest first.
const (
	// Observed facts were seen by running the host.
	Observed Evidence = "observed"
	// Source facts were read in the host's code.
	Source Evidence = "source"
	// Documented facts come from the vendor's documents.
	Documented Evidence = "documented"
)

// Verdict is what a host makes of a skill.
type Verdict string

// The verdicts.
const (
	// OK means that the skill loads as written.
	OK Verdict = "ok"
	// Degraded means that it loads with another name or description.
	Degraded Verdict = "degraded"
	// Hidden means that it loads but is not listed to the model.
	Hidden Verdict = "hidden"
	// Rejected means that it does not load.
	Rejected Verdict = "rejected"
	// Unknown means that nothing is known about the case.
	Unknown Verdict = "unknown"
)

// Model holds all that is known of one target. Models are shared: do not
// change one.
type Model struct {
	ID ID
	// Title is the name used in messages.
	Title string
	// Version is the release that was run, or the date of the documents read.
	Version string
	// Evidence is [Observed] for a host that was run; facts may carry weaker.
	Evidence Evidence
	// Upload marks a service that skills are sent to. It is never guessed.
	Upload bool
	// Layout says where the host looks for skills. It is never nil.
	Layout *Layout
	// Keys says which frontmatter keys the host knows. It is never nil.
	Keys *Keys

	reader *reader
	// lister is nil where the listing has no budget, or none that is known.
	lister *lister
	// rank orders the models in output and is the model's bit in [Targets].
	rank int
}

// IsAgent reports whether the target is a program that loads skills for a
// model, rather than the specification or an upload service.
func (m *Model) IsAgent() bool { return m.ID != Spec && !m.Upload }

var models []*Model

func register(m *Model) {
	at, taken := slices.BinarySearchFunc(models, m.rank, func(other *Model, rank int) int { return other.rank - rank })
	if taken {
		panic("host: " + string(m.ID) + " has the rank of " + string(models[at].ID))
	}
	models = slices.Insert(models, at, m)
}

// All returns every model: the specification, the agents, the upload targets.
func All() []*Model { return slices.Clone(models) }

// Get returns the model of id, or nil.
func Get(id ID) *Model {
	for _, m := range models {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// Titles words a list of known hosts: "Codex, OpenCode and OpenClaw".
func Titles(ids []ID) string {
	titles := make([]string, len(ids))
	for i, id := range ids {
		titles[i] = Get(id).Title
	}
	last := len(titles) - 1
	if last < 1 {
		return strings.Join(titles, "")
	}
	return strings.Join(titles[:last], ", ") + " and " + titles[last]
}

// Clause words hosts and the form of a verb that agrees with them:
// "Codex drops", "Codex and OpenCode drop".
func Clause(ids []ID, singular, plural string) string {
	if len(ids) == 1 {
		return Titles(ids) + " " + singular
	}
	return Titles(ids) + " " + plural
}

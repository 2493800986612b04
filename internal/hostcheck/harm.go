// Package hostcheck holds what the rules about hosts' keys share: finding out
// whom a fault hurts, and saying so in one finding.
package hostcheck

import (
	"slices"

	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Effect is what a fault makes a host do.
type Effect struct {
	// One and Many follow the names of one host, or of several.
	One, Many string
	Severity  diag.Severity
}

// The effects that several rules name.
var (
	Drops    = Effect{"drops the skill", "drop the skill", diag.Error}
	Refuses  = Effect{"refuses the upload", "refuse the upload", diag.Error}
	Forbids  = Effect{"forbids this", "forbid this", diag.Error}
	Requires = Effect{"requires one", "require one", diag.Error}
	Unlists  = Effect{"does not list the skill to the model", "do not list the skill to the model", diag.Error}
	Ignores  = Effect{"ignores it", "ignore it", diag.Warning}
)

// At returns the effect with another severity.
func (e Effect) At(severity diag.Severity) Effect {
	e.Severity = severity
	return e
}

// EffectOf words a verdict on a fault in the given key. demand stands for a
// rule whose breach has no known result, such as the specification's.
func EffectOf(m *host.Model, verdict host.Verdict, key string, demand Effect) Effect {
	switch {
	case m.ID == host.Spec || verdict == host.Unknown:
		return demand
	case verdict == host.Hidden:
		return Unlists
	case verdict == host.Degraded && key == "name":
		return Effect{"uses another name", "use another name", diag.Warning}
	case verdict == host.Degraded:
		return Effect{"ends up with another " + key, "end up with another " + key, diag.Error}
	case m.Upload:
		return Refuses
	default:
		return Drops
	}
}

// Harm is the hosts that one fault hurts, grouped by how.
type Harm struct {
	groups []group
	ids    []host.ID
}

type group struct {
	Effect
	ids []host.ID
}

// Add records an effect on a host, unless the host has one.
func (h *Harm) Add(id host.ID, effect Effect) {
	if h.Has(id) {
		return
	}
	h.ids = append(h.ids, id)
	at := slices.IndexFunc(h.groups, func(g group) bool { return g.Effect == effect })
	if at < 0 {
		at, h.groups = len(h.groups), append(h.groups, group{Effect: effect})
	}
	h.groups[at].ids = append(h.groups[at].ids, id)
}

// Has reports whether the host is hurt.
func (h *Harm) Has(id host.ID) bool { return slices.Contains(h.ids, id) }

// IsZero reports whether no host is hurt.
func (h *Harm) IsZero() bool { return len(h.ids) == 0 }

// Report reports d, whose message states the fault, with the hosts and the
// severity that follow from the effects. It reports nothing if none is hurt.
func (h *Harm) Report(p *rules.Pass, d diag.Diagnostic) {
	if h.IsZero() {
		return
	}
	d.Severity = diag.Info
	slices.SortStableFunc(h.groups, func(a, b group) int { return int(b.Severity) - int(a.Severity) })
	for _, g := range h.groups {
		d.Message += "; " + host.Clause(g.ids, g.One, g.Many)
		if !p.Targets.OnlyAdvice(g.ids...) {
			d.Severity = max(d.Severity, g.Severity)
		}
	}
	d.Targets = rules.TargetNames(host.NewTargets(host.Chosen, h.ids...).IDs()...)
	p.Report(d)
}

// Report reports a fault that has one effect on one host, if that is a target.
func Report(p *rules.Pass, id host.ID, effect Effect, d diag.Diagnostic) {
	if p.Targets.Has(id) {
		var harm Harm
		harm.Add(id, effect)
		harm.Report(p, d)
	}
}

// Does returns an effect for [Report], which needs no plural.
func Does(severity diag.Severity, phrase string) Effect {
	return Effect{One: phrase, Many: phrase, Severity: severity}
}

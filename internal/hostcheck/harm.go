// Package hostcheck holds what the rules about hosts' keys share: finding out
// whom a fault hurts, and saying so in one finding.
package hostcheck

import (
	"cmp"
	"slices"

	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Effect is what a fault makes a host do.
type Effect struct {
	// One and Many follow the names of one host, or of several. If they are
	// empty, the message does not name the host.
	One, Many string
	Severity  diag.Severity
}

// The effects that several rules name.
var (
	Drops    = Effect{"drops this skill", "drop this skill", diag.Error}
	Refuses  = Effect{"refuses the upload", "refuse the upload", diag.Error}
	Forbids  = Effect{"forbids this", "forbid this", diag.Error}
	Requires = Effect{"requires one", "require one", diag.Error}
	unlists  = Effect{"does not list the skill to the model", "do not list the skill to the model", diag.Error}
	Ignores  = Effect{"ignores it", "ignore it", diag.Warning}
)

// At returns the effect with another severity.
func (e Effect) At(severity diag.Severity) Effect {
	e.Severity = severity
	return e
}

// weight orders the effects in a message: being dropped is said first.
func (e Effect) weight() diag.Severity {
	if e == Drops {
		return diag.Error + 1
	}
	return e.Severity
}

// EffectOf words a verdict on a fault in the given key. demand stands for a
// rule whose breach has no known result, such as the specification's.
func EffectOf(m *host.Model, verdict host.Verdict, key string, demand Effect) Effect {
	switch {
	case m.ID == host.Spec || verdict == host.Unknown:
		return demand
	case verdict == host.Hidden:
		return unlists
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

// Harm is the hosts that one fault hurts, and how.
type Harm struct {
	hurts []hurt
}

type hurt struct {
	id host.ID
	Effect
}

// Add records an effect on a host, unless the host has one.
func (h *Harm) Add(id host.ID, effect Effect) {
	if !h.has(id) {
		h.hurts = append(h.hurts, hurt{id, effect})
	}
}

func (h *Harm) has(id host.ID) bool {
	return slices.ContainsFunc(h.hurts, func(other hurt) bool { return other.id == id })
}

// IsOnly reports whether the host is hurt, and no other.
func (h *Harm) IsOnly(id host.ID) bool { return len(h.hurts) == 1 && h.hurts[0].id == id }

// IsZero reports whether no host is hurt.
func (h *Harm) IsZero() bool { return len(h.hurts) == 0 }

// Report reports d, whose message states the fault, with the hosts and the
// severity that follow from the effects; a severity in d is the highest that it
// may get. It reports nothing if none is hurt.
func (h *Harm) Report(p *rules.Pass, d diag.Diagnostic) {
	if h.IsZero() {
		return
	}
	highest := cmp.Or(d.Severity, diag.Error)
	d.Severity = diag.Info
	slices.SortStableFunc(h.hurts, func(a, b hurt) int { return cmp.Compare(b.weight(), a.weight()) })
	var effects []Effect
	var all []host.ID
	alike := map[string][]host.ID{}
	for _, hurt := range h.hurts {
		if alike[hurt.One] == nil && hurt.One != "" {
			effects = append(effects, hurt.Effect)
		}
		all, alike[hurt.One] = append(all, hurt.id), append(alike[hurt.One], hurt.id)
		if !p.Targets.OnlyAdvice(hurt.id) {
			d.Severity = max(d.Severity, min(hurt.Severity, highest))
		}
	}
	for _, effect := range effects {
		d.Message += "; " + host.Clause(alike[effect.One], effect.One, effect.Many)
	}
	d.Targets = rules.TargetNames(host.NewTargets(host.Chosen, all...).IDs()...)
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

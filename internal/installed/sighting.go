package installed

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/rules/host"
)

// Status says whether a host can use a skill.
type Status string

// The statuses.
const (
	// Ready skills can be used.
	Ready Status = "ready"
	// Missing skills lack a program, variable, setting or system that they require.
	Missing Status = "missing"
	// Disabled skills are switched off in the host's settings.
	Disabled Status = "disabled"
	// Blocked skills are outside an allow-list.
	Blocked Status = "blocked"
	// Shadowed skills lose their name to another.
	Shadowed Status = "shadowed"
	// Invalid skills are not loaded.
	Invalid Status = "invalid"
)

// Statuses lists every status, the best first.
var Statuses = [...]Status{Ready, Missing, Disabled, Blocked, Shadowed, Invalid}

// disuse is 0 for a skill that its host loads, and grows as it is further from that.
func (s Status) disuse() int {
	return max(0, slices.Index(Statuses[:], s)-slices.Index(Statuses[:], Blocked))
}

// Sighting is what one host makes of an installed skill.
type Sighting struct {
	Host *host.Model
	*host.Outcome
	Status Status
	// Reason explains any status but [Ready], and a skill that is ready but
	// hidden from the model or read otherwise than it was written.
	Reason string
	// Hidden reports that only the user, not the model, is offered the skill.
	Hidden bool
	// Requirements are OpenClaw's, each with its result.
	Requirements []Requirement
}

// IsListed reports whether the model is offered the skill.
func (s *Sighting) IsListed() bool { return s.Status == Ready && !s.Hidden }

// authority ranks the sightings of one skill; the lowest speaks for it.
func (s *Sighting) authority() int {
	ownsFolder := slices.ContainsFunc(s.Host.Layout.Markers, func(marker string) bool {
		return strings.Contains("/"+s.Site.Path+"/", "/"+marker+"/")
	})
	switch {
	case s.Host.ID == host.OpenClaw && !s.Site.Assumed:
		return 0
	case ownsFolder:
		return 1
	case s.Host.ID == host.OpenClaw:
		return 2
	default:
		return 3
	}
}

func (inv *Inventory) sight(m *host.Model, outcome *host.Outcome) *Sighting {
	s := &Sighting{Host: m, Outcome: outcome, Status: Ready}
	reading := outcome.Reading.Judgement
	// OpenClaw's keys are judged below, against this machine.
	if m.ID != host.OpenClaw {
		reading = reading.Worse(m.JudgeKeys(outcome.Skill))
	}
	switch {
	case outcome.Fault != host.Shadowed && outcome.Placement.Verdict == host.Rejected:
		s.Status, s.Reason = Invalid, outcome.Placement.Reason
	case reading.Verdict == host.Rejected:
		s.Status, s.Reason = Invalid, reading.Reason
	case outcome.Rival != nil && !outcome.Loads():
		s.Status, s.Reason = Shadowed, "shadowed by "+inv.Short(path.Dir(outcome.Rival.Path))
		if outcome.Fault == 0 {
			s.Reason += ", an identical copy"
		}
	default:
		s.Hidden, s.Reason = reading.Verdict == host.Hidden, cmp.Or(outcome.Placement.Reason, reading.Reason)
		if s.Hidden {
			s.Reason = reading.Reason
		}
		inv.applySettings(s)
	}
	return s
}

func (inv *Inventory) applySettings(s *Sighting) {
	switch s.Host.ID {
	case host.ClaudeCode:
		overrides := inv.settings.claude.Overrides
		switch override := cmp.Or(overrides[s.Name], overrides[s.Reading.Name]); override {
		case host.OverrideOff:
			s.Status, s.Reason = Disabled, "skillOverrides sets it to "+override
		case host.OverrideUserOnly:
			s.Hidden, s.Reason = true, "skillOverrides sets it to "+override
		}
	case host.Codex:
		if inv.settings.codex.Disables(s.Name, s.Path, path.Join(s.Skill.RealDir, host.SkillFile)) {
			s.Status, s.Reason = Disabled, "skills.config in config.toml switches it off"
		}
	case host.OpenClaw:
		inv.checkEligibility(s)
	}
}

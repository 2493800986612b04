// Package config finds, decodes and applies a project's .skilllint.yml.
package config

import (
	"maps"
	"slices"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Config is a decoded config file. The zero value changes nothing.
type Config struct {
	// Dir is the folder that the patterns start from.
	Dir string
	// Profile applies to every path.
	Profile Profile
	// Baseline, if set, is the absolute path of the baseline file.
	Baseline string
	// OwnRules are the rules that the file defines.
	OwnRules []*rules.Rule

	exclude   *globs.Filter
	overrides []override
}

// Profile is what the config says for a path.
type Profile struct {
	// Targets is zero when each document's place decides.
	Targets  host.Targets
	Settings rules.Settings
	// Rules maps a rule's ID to its setting.
	Rules map[string]RuleSetting
}

// RuleSetting changes one rule. Naming an opt-in rule turns it on.
type RuleSetting struct {
	Off bool
	// Severity, if set, is that of all the rule's findings.
	Severity diag.Severity
	Options  map[string]rules.Value
}

type override struct {
	paths   *globs.Filter
	profile Profile
}

// Excludes reports whether the config leaves a path out.
func (c *Config) Excludes(path string) bool { return c.matches(c.exclude, path) }

// For returns the profile of a path: the base with each matching override, in
// order. The result must not be changed.
func (c *Config) For(path string) *Profile {
	profile := &c.Profile
	for _, override := range c.overrides {
		if c.matches(override.paths, path) {
			profile = profile.with(override.profile)
		}
	}
	return profile
}

// TurnsOn reports whether the config turns a rule on for any path.
func (c *Config) TurnsOn(id string) bool {
	isOn := func(profile Profile) bool {
		setting, named := profile.Rules[id]
		return named && !setting.Off
	}
	return isOn(c.Profile) || slices.ContainsFunc(c.overrides, func(o override) bool { return isOn(o.profile) })
}

func (c *Config) matches(filter *globs.Filter, path string) bool {
	return filter != nil && path != c.Dir && source.Within(c.Dir, path) && filter.Match(source.Rel(c.Dir, path))
}

func (p *Profile) with(change Profile) *Profile {
	merged := *p
	if !change.Targets.IsZero() {
		merged.Targets = change.Targets
	}
	merged.Settings.AllowedKeys = slices.Concat(p.Settings.AllowedKeys, change.Settings.AllowedKeys)
	merged.Settings.AllowedTools = slices.Concat(p.Settings.AllowedTools, change.Settings.AllowedTools)
	merged.Rules = make(map[string]RuleSetting, len(p.Rules)+len(change.Rules))
	maps.Copy(merged.Rules, p.Rules)
	for id, setting := range change.Rules {
		merged.Rules[id] = merged.Rules[id].with(setting)
	}
	return &merged
}

func (s RuleSetting) with(change RuleSetting) RuleSetting {
	options := make(map[string]rules.Value, len(s.Options)+len(change.Options))
	maps.Copy(options, s.Options)
	maps.Copy(options, change.Options)
	if change.Severity == 0 {
		change.Severity = s.Severity
	}
	change.Options = options
	return change
}

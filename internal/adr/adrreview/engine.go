package adrreview

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// failureRules say that a file was not checked.
var failureRules = []string{"file-unreadable", "file-too-large", "internal-error", adrcheck.TooComplexRule}

// runRules runs every rule that reads a kind, a custom one too, on some files.
func runRules(ctx context.Context, options engine.Options, kind *loader.Kind, files []string, profile adrcheck.Profile) (*engine.Result, error) {
	options.Paths, options.Rules, options.Config = nil, slices.Clone(options.Rules), withFamilyOn(options.Config, options.Rules)
	for i, rule := range options.Rules {
		if slices.ContainsFunc(rule.Checks, func(check rules.Check) bool { return check.Kinds[0].Kind == kind }) {
			options.Select, options.Rules[i] = append(options.Select, rule.ID), forcing(profile, rule)
		}
	}
	if len(options.Select) == 0 {
		return nil, errors.New("this build has no rules for a " + kind.Name)
	}
	for _, file := range files {
		options.Documents = append(options.Documents, loader.EntryAt(source.Disk{}, kind, file))
	}
	result, err := engine.Run(ctx, options)
	if err == nil {
		result.Targets = host.Targets{} // No host reads these files.
	}
	return result, err
}

// withFamilyOn takes "adr: off" as meant for plain linting: a review with no
// rules would approve anything.
func withFamilyOn(c *config.Config, list []*rules.Rule) *config.Config {
	changed := *c
	changed.Profile.Rules = maps.Clone(c.Profile.Rules)
	for _, rule := range list {
		if setting := c.Profile.Rules[rule.ID]; rule.Family == adrcheck.Family {
			if !setting.Off {
				return c
			}
			setting.Off = false
			changed.Profile.Rules[rule.ID] = setting
		}
	}
	return &changed
}

// forcing returns a copy of a rule that sees the profile whatever the config says.
func forcing(profile adrcheck.Profile, rule *rules.Rule) *rules.Rule {
	forced := *rule
	forced.Checks = slices.Clone(rule.Checks)
	for i, check := range rule.Checks {
		if check.Document != nil {
			forced.Checks[i].Document = func(p *rules.Pass, document loader.Document) {
				p.Options = withProfile(p.Options, profile)
				check.Document(p, document)
			}
		}
	}
	return &forced
}

func withProfile(options map[string]rules.Value, profile adrcheck.Profile) map[string]rules.Value {
	changed := map[string]rules.Value{}
	if maps.Copy(changed, options); profile != "" {
		changed[adrcheck.ProfileOption.Name] = rules.Choice(profile)
	}
	return changed
}

func byDocument(findings []diag.Finding) map[string][]diag.Finding {
	grouped := map[string][]diag.Finding{}
	for _, finding := range findings {
		grouped[finding.Document] = append(grouped[finding.Document], finding)
	}
	return grouped
}

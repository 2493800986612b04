package config

import (
	"slices"

	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

func configFields() []field[Config] {
	return slices.Concat([]field[Config]{
		{name: "version", doc: "The version of this format.", schema: versionSchema,
			decode: func(*decoder, *tree.Node, *Config) {}}, // checked before anything else
		{name: "exclude", doc: "Globs of paths to skip, from this file's folder.", schema: textsSchema,
			decode: func(d *decoder, value *tree.Node, c *Config) { c.exclude = d.filter(value) }},
		{name: "baseline", doc: "The baseline file, whose findings are not reported.", schema: textSchema,
			decode: func(d *decoder, value *tree.Node, c *Config) { c.Baseline = d.path(value) }},
		{name: "hard-gates", doc: "The gate file, when it is not hard-gates.json or .claude/hard-gates.json.", schema: textSchema,
			decode: func(d *decoder, value *tree.Node, c *Config) { c.Profile.Settings.GateFile = d.path(value) }},
		{name: "budget", doc: "What a host's listing of skills must fit.", schema: mapSchema(budgetFields),
			decode: func(d *decoder, value *tree.Node, c *Config) {
				decodeMap(d, value, budgetFields(), &c.Profile.Settings)
			}},
		{name: "own-rules", doc: "Rules of your own, with no code.", schema: listSchema(mapSchema(ownRuleFields)), decode: decodeOwnRules},
	}, nested(profileFields(), func(c *Config) *Profile { return &c.Profile }), []field[Config]{
		{name: "overrides", doc: "Settings for some paths; a later entry wins.", schema: listSchema(mapSchema(overrideFields)), decode: decodeOverrides},
	})
}

func budgetFields() []field[rules.Settings] {
	return []field[rules.Settings]{
		{name: "context-tokens", doc: "The model's context window; the default is that of each host's default model.", schema: numberSchema,
			decode: func(d *decoder, value *tree.Node, s *rules.Settings) { s.ContextTokens = d.number(value) }},
	}
}

func profileFields() []field[Profile] {
	return []field[Profile]{
		{name: "targets", doc: "The hosts to lint for; by default, those that each skill's place names.", schema: targetsSchema, decode: decodeTargets},
		{name: "allowed-keys", doc: "Frontmatter keys to accept besides the documented ones.", schema: textsSchema,
			decode: func(d *decoder, value *tree.Node, p *Profile) { p.Settings.AllowedKeys = d.texts(value) }},
		{name: "allowed-tools", doc: "Tool names to accept besides the built-in ones.", schema: textsSchema,
			decode: func(d *decoder, value *tree.Node, p *Profile) { p.Settings.AllowedTools = d.texts(value) }},
		{name: "rules", doc: "Settings by rule id, alias or family.", schema: rulesSchema, decode: decodeRules},
	}
}

func overrideFields() []field[override] {
	return append([]field[override]{
		{name: "paths", doc: "Globs of the paths that this entry applies to.", required: true, schema: textsSchema,
			decode: func(d *decoder, value *tree.Node, o *override) { o.paths = d.filter(value) }},
	}, nested(profileFields(), func(o *override) *Profile { return &o.profile })...)
}

func decodeOverrides(d *decoder, value *tree.Node, c *Config) {
	d.expect(value, tree.List)
	for _, item := range value.Elements() {
		var o override
		decodeMap(d, item, overrideFields(), &o)
		c.overrides = append(c.overrides, o)
	}
}

func decodeTargets(d *decoder, value *tree.Node, p *Profile) {
	for _, item := range d.items(value) {
		targets, err := host.ParseTargets([]string{item.Scalar()})
		if err != nil {
			d.fail(item.Span, "%v", err)
		}
		p.Targets = p.Targets.Union(targets)
	}
}

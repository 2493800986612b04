package config

import (
	"regexp"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// ownRule is a rule over skills that the config describes.
type ownRule struct {
	id, message, help           string
	severity                    diag.Severity
	requiredKeys, forbiddenKeys []string
	allowedValues               []allowedValues
	requiredHeadings            []string
	forbiddenPatterns           []*regexp.Regexp
}

type allowedValues struct {
	key    string
	values []string
}

func ownRuleFields() []field[ownRule] {
	return []field[ownRule]{
		{name: "id", doc: "A kebab-case id that no other rule has.", required: true, schema: textSchema, decode: decodeOwnID},
		{name: "message", doc: "What the finding says.", required: true, schema: textSchema,
			decode: func(d *decoder, value *tree.Node, r *ownRule) { r.message = d.text(value) }},
		{name: "help", doc: "The remedy.", schema: textSchema,
			decode: func(d *decoder, value *tree.Node, r *ownRule) { r.help = d.text(value) }},
		{name: "severity", doc: "The default is warning.", schema: enumSchema(levels[2:]),
			decode: func(d *decoder, value *tree.Node, r *ownRule) { r.severity = d.severity(value) }},
		{name: "required-keys", doc: "Frontmatter keys that must have a value; a dot reaches into a map.", schema: textsSchema,
			decode: func(d *decoder, value *tree.Node, r *ownRule) { r.requiredKeys = d.texts(value) }},
		{name: "forbidden-keys", doc: "Frontmatter keys that must be absent.", schema: textsSchema,
			decode: func(d *decoder, value *tree.Node, r *ownRule) { r.forbiddenKeys = d.texts(value) }},
		{name: "allowed-values", doc: "For each frontmatter key, the values that it may have.", schema: valuesSchema, decode: decodeAllowedValues},
		{name: "required-headings", doc: "Headings that the body must have, in any letter case.", schema: textsSchema,
			decode: func(d *decoder, value *tree.Node, r *ownRule) { r.requiredHeadings = d.texts(value) }},
		{name: "forbidden-patterns", doc: "Regular expressions (RE2) that no line of SKILL.md may match.", schema: textsSchema, decode: decodePatterns},
	}
}

func decodeOwnRules(d *decoder, value *tree.Node, c *Config) {
	d.expect(value, tree.List)
	for _, item := range value.Elements() {
		own := &ownRule{severity: diag.Warning, help: "follow the project's convention, which its skilllint config describes"}
		faults := len(d.errors)
		decodeMap(d, item, ownRuleFields(), own)
		conditions := len(own.requiredKeys) + len(own.forbiddenKeys) + len(own.allowedValues) + len(own.requiredHeadings) + len(own.forbiddenPatterns)
		if conditions == 0 && len(d.errors) == faults {
			d.fail(item.Span, "the rule checks nothing; add required-keys, forbidden-keys, allowed-values, required-headings or forbidden-patterns")
		}
		rule := own.rule()
		c.OwnRules, d.known = append(c.OwnRules, rule), append(slices.Clip(d.known), rule)
	}
}

func decodeOwnID(d *decoder, value *tree.Node, r *ownRule) {
	r.id = value.Scalar()
	if !rules.IsValidID(r.id) {
		d.fail(value.Span, "the id %q must be lower-case words joined by hyphens", r.id)
	} else if _, err := rules.Named(d.known, r.id); err == nil || r.id == ownFamily {
		d.fail(value.Span, "the id %q is taken by another rule or a family", r.id)
	}
}

func decodeAllowedValues(d *decoder, value *tree.Node, r *ownRule) {
	d.expect(value, tree.Map)
	for _, entry := range value.Entries() {
		r.allowedValues = append(r.allowedValues, allowedValues{entry.Key, d.texts(entry.Value)})
	}
}

func decodePatterns(d *decoder, value *tree.Node, r *ownRule) {
	for _, item := range d.items(value) {
		pattern, err := regexp.Compile(d.text(item))
		if err != nil {
			d.fail(item.Span, "this is no regular expression: %s", strings.TrimPrefix(err.Error(), "error parsing regexp: "))
			continue
		}
		r.forbiddenPatterns = append(r.forbiddenPatterns, pattern)
	}
}

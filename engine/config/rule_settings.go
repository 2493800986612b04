package config

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// levels are what a rule can be set to; "on" keeps its own severities.
var levels = []string{"off", "on", "info", "warning", "error"}

func decodeRules(d *decoder, value *tree.Node, p *Profile) {
	d.expect(value, tree.Map)
	p.Rules = map[string]RuleSetting{}
	// Families go first, so that a rule's own entry wins wherever it stands.
	for _, families := range []bool{true, false} {
		for _, entry := range value.Entries() {
			named, err := rules.Named(d.known, entry.Key)
			if err != nil {
				if families {
					d.fail(entry.KeySpan, "%v", err)
				}
				continue
			}
			isFamily := strings.EqualFold(entry.Key, named[0].Family) && !strings.EqualFold(entry.Key, named[0].ID)
			if isFamily != families {
				continue
			}
			setting := d.ruleSetting(entry.Value, optionsOf(named))
			for _, rule := range named {
				p.Rules[rule.ID] = p.Rules[rule.ID].with(setting)
			}
		}
	}
}

// optionsOf lets a family take the options of its rules.
func optionsOf(list []*rules.Rule) (options []rules.Option) {
	for _, rule := range list {
		for _, option := range rule.Options {
			if !slices.ContainsFunc(options, func(known rules.Option) bool { return known.Name == option.Name }) {
				options = append(options, option)
			}
		}
	}
	return options
}

func (d *decoder) ruleSetting(value *tree.Node, options []rules.Option) (setting RuleSetting) {
	if value.Is(tree.Map) {
		decodeMap(d, value, ruleFields(options), &setting)
	} else {
		decodeLevel(d, value, &setting)
	}
	return setting
}

// ruleFields are the severity and, beside it, the rule's options.
func ruleFields(options []rules.Option) []field[RuleSetting] {
	fields := []field[RuleSetting]{{name: "severity", doc: "The severity of all the rule's findings, or off.", schema: enumSchema(levels), decode: decodeLevel}}
	for _, option := range options {
		fields = append(fields, field[RuleSetting]{name: option.Name, doc: option.Doc, schema: optionSchema(option),
			decode: func(d *decoder, value *tree.Node, s *RuleSetting) {
				if s.Options == nil {
					s.Options = map[string]rules.Value{}
				}
				s.Options[option.Name] = d.option(value, option)
			}})
	}
	return fields
}

func (d *decoder) option(value *tree.Node, option rules.Option) rules.Value {
	switch option.Default.(type) {
	case rules.Int:
		return rules.Int(d.number(value))
	case rules.Choice:
		if !slices.Contains(option.Choices, value.Scalar()) {
			d.failUnknown(value.Span, option.Name, value.Scalar(), option.Choices)
		}
		return rules.Choice(value.Scalar())
	case rules.Bool:
		return rules.Bool(d.expect(value, tree.Bool) && value.IsTrue())
	default:
		return rules.List(d.texts(value))
	}
}

func decodeLevel(d *decoder, value *tree.Node, s *RuleSetting) {
	switch level := value.Scalar(); {
	case value.Is(tree.Bool): // YAML 1.1 tools rewrite "off" and "on" as booleans
		s.Off = !value.IsTrue()
	case !slices.Contains(levels, level):
		d.failUnknown(value.Span, "severity", level, levels)
	case level == "off" || level == "on":
		s.Off = level == "off"
	default:
		s.Severity = d.severity(value)
	}
}

func (d *decoder) severity(value *tree.Node) (severity diag.Severity) {
	if severity.UnmarshalText([]byte(value.Scalar())) != nil {
		d.failUnknown(value.Span, "severity", value.Scalar(), levels[2:])
	}
	return severity
}

package config

import (
	"encoding/json"
	"slices"

	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// schema is the part of JSON Schema (draft 7) that the config needs.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     *int               `json:"maximum,omitempty"`
	Default     rules.Value        `json:"default,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Patterns    map[string]*schema `json:"patternProperties,omitempty"`
	Others      *bool              `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

// Schema returns the JSON Schema of a config file that may name the known rules.
func Schema(known []*rules.Rule) ([]byte, error) {
	root := mapSchema(configFields)(known)
	root.Dialect, root.Title = "http://json-schema.org/draft-07/schema#", "skilllint config"
	root.Definitions = map[string]*schema{"setting": settingSchema(nil), "rules": {Type: "object", Properties: map[string]*schema{}}}
	byName := root.Definitions["rules"]
	// An own rule's id cannot be known here, so any id is let through.
	byName.Patterns, byName.Others = map[string]*schema{"^[A-Za-z0-9-]+$": {}}, new(false)
	describe := func(description string, options []rules.Option) *schema {
		if len(options) == 0 {
			return &schema{Description: description, AnyOf: []*schema{{Ref: "#/definitions/setting"}}}
		}
		return &schema{Description: description, AnyOf: settingSchema(options).AnyOf}
	}
	for _, rule := range known {
		family := slices.DeleteFunc(slices.Clone(known), func(other *rules.Rule) bool { return other.Family != rule.Family })
		byName.Properties[rule.Family] = describe("Every rule of this family.", optionsOf(family))
	}
	for _, rule := range known {
		for _, name := range append([]string{rule.ID}, rule.Aliases...) {
			byName.Properties[name] = describe(rule.Summary, rule.Options)
		}
	}
	encoded, err := json.MarshalIndent(root, "", " ")
	return append(encoded, '\n'), err
}

type schemaFunc = func(known []*rules.Rule) *schema

func mapSchema[T any](fields func() []field[T]) schemaFunc {
	return func(known []*rules.Rule) *schema {
		object := &schema{Type: "object", Properties: map[string]*schema{}, Others: new(false)}
		for _, f := range fields() {
			object.Properties[f.name] = f.schema(known)
			object.Properties[f.name].Description = f.doc
			if f.required {
				object.Required = append(object.Required, f.name)
			}
		}
		return object
	}
}

func listSchema(item schemaFunc) schemaFunc {
	return func(known []*rules.Rule) *schema { return &schema{Type: "array", Items: item(known)} }
}

func enumSchema(values []string) schemaFunc {
	return func([]*rules.Rule) *schema { return &schema{Enum: values} }
}

func oneOrMany(item *schema) *schema {
	return &schema{AnyOf: []*schema{{Type: "array", Items: item}, item}}
}

func textSchema([]*rules.Rule) *schema   { return &schema{Type: "string"} }
func textsSchema([]*rules.Rule) *schema  { return oneOrMany(textSchema(nil)) }
func numberSchema([]*rules.Rule) *schema { return &schema{Type: "integer", Minimum: new(0)} }

func versionSchema([]*rules.Rule) *schema {
	return &schema{Type: "integer", Minimum: new(1), Maximum: new(Version)}
}

func rulesSchema([]*rules.Rule) *schema {
	return &schema{AnyOf: []*schema{{Ref: "#/definitions/rules"}}}
}

func valuesSchema([]*rules.Rule) *schema {
	scalar := &schema{AnyOf: []*schema{{Type: "string"}, {Type: "number"}, {Type: "boolean"}}}
	return &schema{Type: "object", Patterns: map[string]*schema{".": {AnyOf: []*schema{{Type: "array", Items: scalar}, {Type: "string"}}}}}
}

func targetsSchema([]*rules.Rule) *schema {
	names := []string{"all", string(host.Spec)}
	for _, model := range host.All() {
		names = append(names, string(model.ID))
	}
	return oneOrMany(&schema{Enum: slices.Compact(names)})
}

func settingSchema(options []rules.Option) *schema {
	asMap := mapSchema(func() []field[RuleSetting] { return ruleFields(options) })
	return &schema{AnyOf: []*schema{{Enum: levels}, {Type: "boolean"}, asMap(nil)}}
}

func optionSchema(option rules.Option) schemaFunc {
	return func([]*rules.Rule) *schema {
		value := textsSchema(nil)
		switch option.Default.(type) {
		case rules.Int:
			value = numberSchema(nil)
		case rules.Choice:
			value = &schema{Enum: option.Choices}
		case rules.Bool:
			value = &schema{Type: "boolean"}
		}
		value.Default = option.Default
		return value
	}
}

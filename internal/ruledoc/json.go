package ruledoc

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// Catalog is the JSON of "skilllint rules" and "skilllint explain".
type Catalog struct {
	Version int           `json:"version"`
	Rules   []description `json:"rules"`
}

type description struct {
	ID       string        `json:"id"`
	Aliases  []string      `json:"aliases"`
	Family   string        `json:"family"`
	Severity diag.Severity `json:"severity"`
	Default  bool          `json:"default"`
	Fix      string        `json:"fix"`
	Summary  string        `json:"summary"`
	Why      string        `json:"why"`
	Help     string        `json:"help"`
	Source   string        `json:"source"`
	Options  []option      `json:"options"`
}

type option struct {
	Name    string      `json:"name"`
	Doc     string      `json:"doc"`
	Default rules.Value `json:"default"`
	Choices []string    `json:"choices"`
}

// Describe returns the rules as data.
func Describe(list []*rules.Rule) Catalog {
	catalog := Catalog{Version: 1, Rules: make([]description, len(list))}
	for i, rule := range list {
		catalog.Rules[i] = description{
			ID: rule.ID, Aliases: append([]string{}, rule.Aliases...), Family: rule.Family, Severity: rule.Severity, Default: !rule.OptIn,
			Fix: rule.Fix.String(), Summary: rule.Summary, Why: rule.Why, Help: rule.Help, Source: rule.Source, Options: []option{},
		}
		for _, o := range rule.Options {
			if list, isList := o.Default.(rules.List); isList && list == nil {
				o.Default = rules.List{}
			}
			catalog.Rules[i].Options = append(catalog.Rules[i].Options, option{o.Name, o.Doc, o.Default, append([]string{}, o.Choices...)})
		}
	}
	return catalog
}

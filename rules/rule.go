// Package rules defines what a rule is, and holds the registry. The checks
// themselves live in one package for each family, such as rules/spec.
package rules

import (
	"github.com/skilllint/skilllint/rules/diag"
)

// Rule is one check with its documentation. The texts are Markdown, and feed
// "skilllint explain", the rule pages, SARIF and editors.
type Rule struct {
	// ID is permanent and kebab-case.
	ID string
	// Aliases are short codes that select the rule as its ID does.
	Aliases []string
	Family  string
	// Severity is the default; a diagnostic or the user's config may differ.
	Severity diag.Severity
	// OptIn rules run only when they are selected or the config turns them on.
	OptIn bool
	// Essential rules say that something was not checked. They run whatever is
	// selected, so that a narrow run never passes in silence.
	Essential bool
	// Security, from 0.1 to 10, makes findings security alerts in SARIF.
	Security float64
	// Conceal keeps the line of a finding out of reports, as for a secret.
	Conceal bool
	Fix     FixAvailability

	// Summary is one sentence saying what the rule finds.
	Summary string
	// Why says what goes wrong, and on which host.
	Why string
	// Help is the remedy: one line, starting in lower case.
	Help string
	// Source names the specification, document or observation behind it.
	Source string
	// Bad must give a finding and Good, its nearest sound twin, none.
	Bad, Good Example

	Options []Option
	// Checks are made by a [Kind], as in Skills.Each(check).
	Checks []Check
}

// FixAvailability says whether a rule's findings can come with a fix.
type FixAvailability uint8

const (
	// NoFix rules never offer one.
	NoFix FixAvailability = iota
	// UnsafeFix rules offer only fixes that need --unsafe-fixes.
	UnsafeFix
	// SafeFix rules offer, for some findings, a fix that --fix applies.
	SafeFix
)

func (f FixAvailability) String() string { return [...]string{"none", "unsafe", "safe"}[f] }

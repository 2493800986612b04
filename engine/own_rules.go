package engine

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// ownRules have no checks; the engine reports them itself.
var ownRules = []*rules.Rule{internalError}

var internalError = &rules.Rule{
	ID:        "internal-error",
	Family:    "engine",
	Severity:  diag.Error,
	Essential: true,
	Summary:   "A rule or a parser crashed on this file.",
	Why:       "The fault is in skilllint or in an added rule, not in your file. The crash is contained: every other rule and file is still checked.",
	Help:      "report it to the rule's maintainers with the file; until then, turn that rule off",
	Source:    "skilllint itself.",
}

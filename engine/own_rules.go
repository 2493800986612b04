package engine

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// ownRules have no checks; the engine reports them itself.
var ownRules = []*rules.Rule{internalError, suppressionInvalid, suppressionUnused}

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

const exampleHeader = "---\nname: demo\ndescription: Formats invoices. Use when asked to bill a customer.\n---\n"

var usedSuppression = rules.SkillExample("---\n# skilllint-disable-next-line name-directory -- the folder is renamed on install\n" +
	"name: invoices\ndescription: Formats invoices. Use when asked to bill a customer.\n---\nAdd the tax.\n")

var suppressionInvalid = &rules.Rule{
	ID:       "suppression-invalid",
	Family:   "engine",
	Severity: diag.Warning,
	Summary:  "A suppression comment is malformed, or stands where it changes what a host reads.",
	Why: "A comment that names no known rule or gives no reason suppresses nothing. Nor does one above the opening `---`, after a value on " +
		"the same line, or inside a value, since hosts would drop the skill or read the comment as its text.",
	Help:   "write it on a line of its own as \"skilllint-disable-next-line RULE -- REASON\"",
	Source: "The suppression syntax, in docs/config.md.",
	Bad:    rules.SkillExample(exampleHeader + "<!-- skilllint-disable-file name-directory -->\nAdd the tax.\n"),
	Good:   usedSuppression,
}

var suppressionUnused = &rules.Rule{
	ID:       "suppression-unused",
	Family:   "engine",
	Severity: diag.Warning,
	Summary:  "A suppression comment hides nothing.",
	Why:      "Its fault is mended or has moved. Left in place, it would hide the next one. Only rules that ran are judged.",
	Help:     "remove the comment, or the rule from it",
	Source:   "The suppression syntax, in docs/config.md.",
	Bad:      rules.SkillExample(exampleHeader + "<!-- skilllint-disable-file name-directory -- renamed on install -->\nAdd the tax.\n"),
	Good:     usedSuppression,
}

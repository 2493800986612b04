// Package safety finds risks that an author left in by accident, and text that
// a reviewer cannot see. It is a lint, not a malware scanner: a skill that passes
// may still be hostile.
package safety

import (
	"github.com/skilllint/skilllint/rules"
)

const (
	family = "safety"
	// notAScanner ends the documentation of every rule here.
	notAScanner = "\n\nThis is a lint, not a malware scanner: a skill that passes may still be hostile."
)

func withHeader(extra, body string) rules.Example {
	return rules.SkillExample("---\nname: demo\ndescription: Formats invoices. Use when asked to bill a customer.\n" + extra + "---\n" + body + "\n")
}

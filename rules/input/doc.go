// Package input reports what skilllint could not read in full, so that a file
// past a limit never passes in silence.
package input

const (
	family     = "input"
	limitsDoc  = "skilllint's limits, in docs/usage.md."
	soundSkill = "---\nname: demo\ndescription: Formats invoices. Use when asked to bill a customer.\n---\n"
)

// Package frontmatter reports what keeps a host from reading a skill's header
// as it was written: the encoding, the fences and the YAML.
package frontmatter

const (
	family = "frontmatter"

	specSource     = "The Agent Skills specification, https://agentskills.io/specification, and runs of each host; see docs/hosts.md."
	observedSource = "Runs of each host; see docs/hosts.md."

	soundKeys  = "name: demo\ndescription: Formats invoices. Use when asked to bill a customer.\n"
	soundSkill = "---\n" + soundKeys + "---\n"
)

// describedAs returns a skill whose description entry ends with the given text.
func describedAs(value string) string { return "---\nname: demo\ndescription: " + value + "\n---\n" }

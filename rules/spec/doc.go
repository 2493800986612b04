// Package spec checks a skill's name, description, metadata and size against
// the Agent Skills specification, and says which hosts each fault hurts.
package spec

import "github.com/skilllint/skilllint/rules"

const (
	family        = "spec"
	specification = "The Agent Skills specification, https://agentskills.io/specification, and the hosts in docs/hosts.md."
	described     = "description: Formats invoices. Use when asked to bill a customer.\n"
)

// example returns a skill in the folder demo with exactly the given keys.
func example(keys string) rules.Example {
	return rules.SkillExample("---\n" + keys + "---\nAdd the tax.\n")
}

// Package references checks what a skill points at: links, anchors, the files
// that its text names, and the scripts that it tells an agent to run.
package references

import (
	"github.com/skilllint/skilllint/rules"
)

const (
	family        = "references"
	specSource    = "The Agent Skills specification, \"File references\": https://agentskills.io/specification"
	adviceSource  = "Anthropic's skill authoring best practices: https://platform.claude.com/docs/en/agents-and-tools/agent-skills/best-practices"
	exampleHeader = "---\nname: demo\ndescription: Formats invoices. Use when asked to bill a customer.\n---\n"
)

func withBody(body string) rules.Example { return rules.SkillExample(exampleHeader + body + "\n") }

// withRates returns a skill that has a body and one reference file.
func withRates(body string) rules.Example {
	return withBody(body).With("skills/demo/references/rates.md", "# Rates\n\n## Reduced rate\n\nBooks: 7%.\n")
}

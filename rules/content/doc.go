// Package content checks the text of a skill: that it is whole, finished and
// legible, and that its description lets a model choose it.
package content

import (
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
)

const (
	family        = "content"
	specSource    = "The Agent Skills specification: https://agentskills.io/specification"
	exampleHeader = "---\nname: demo\ndescription: Formats invoices. Use when asked to bill a customer.\n---\n"
)

func withBody(body string) rules.Example { return rules.SkillExample(exampleHeader + body + "\n") }

func described(name, description string) string {
	return "---\nname: " + name + "\ndescription: " + description + "\n---\nAdd the tax.\n"
}

// isHookPlaceholder reports whether the skill is loaded by a hook, and gives up
// its description on purpose to save room in the listing.
func isHookPlaceholder(s *skill.Skill) bool { return s.Description() == "(hook)" }

// isChosenByDescription is false for a skill that only the user or a hook starts.
func isChosenByDescription(s *skill.Skill) bool {
	return s.Description() != "" && !isHookPlaceholder(s) && !s.Get("disable-model-invocation").IsTrue()
}

// Package gate checks hard-gates.json, the list of skills that a team requires,
// against the skills that are there.
package gate

import "github.com/skilllint/skilllint/rules"

const (
	family    = "gate"
	formatDoc = "The gate file of [skill-advisor](https://github.com/aniboy2k-gif/skill-advisor), described in docs/triggers.md."

	plainSkill     = "---\nname: demo\ndescription: Reviews schema changes. Use before altering a table.\n---\n"
	triggeredSkill = plainSkill + "<!--trigger_conditions\nfile_path_globs: [\"**/*.sql\"]\n-->\n"
)

// example is a project with one skill and one entry in its gate file.
func example(skill, entry string) rules.Example {
	return rules.SkillExample(skill).With("hard-gates.json", "{\"gates\": [\n  "+entry+"\n]}\n")
}

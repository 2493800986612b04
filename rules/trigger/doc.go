// Package trigger checks what makes a skill load besides its description: its
// trigger block, and the globs there and in paths.
package trigger

import (
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

const (
	family     = "trigger"
	blockDoc   = "The trigger block of [skill-advisor](https://github.com/aniboy2k-gif/skill-advisor), described in docs/triggers.md. No host reads it without a loader hook."
	dialectDoc = "The glob dialect in docs/triggers.md."

	sqlGlob = `file_path_globs: ["**/*.sql"]`
)

func header(name string) string {
	return "---\nname: " + name + "\ndescription: Reviews changes. Use before a commit.\n---\n"
}

func block(yaml string) string { return "<!--trigger_conditions\n" + yaml + "\n-->\n" }

// example is a project whose one skill has a trigger block.
func example(yaml string) rules.Example { return rules.SkillExample(header("demo") + block(yaml)) }

// pairExample is a project with two skills of one glob each.
func pairExample(first, second string) rules.Example {
	return example(`file_path_globs: ["`+first+`"]`).With("skills/other/SKILL.md", header("other")+block(`file_path_globs: ["`+second+`"]`))
}

// opening returns the mark that opens a skill's trigger block.
func opening(s *skill.Skill) source.Span {
	return source.Span{Start: s.Trigger.Span.Start, End: s.Trigger.Content.Start}
}

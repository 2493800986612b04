package convert

import (
	"math"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/rules/host"
)

// activation says when a rule applies: on request, on files, or else when the
// model finds its description apt.
type activation struct {
	manual      bool
	globs       []string
	description string
}

// ruleFormat is how one host spells its rules.
type ruleFormat struct {
	// dir is from the project's root.
	dir, extension string
	limit          size
	header         func(activation) string
	// mention names a rule so that the host pulls it in.
	mention func(name string) string
	// manualReferences reports that a mention in a rule loads a manual one.
	manualReferences bool
	caveat           string
}

const unlimited = math.MaxInt32

// Neither host reads globs as YAML: quotes would become part of a pattern.

func cursorFormat() ruleFormat {
	const dir, extension = ".cursor/rules", ".mdc"
	return ruleFormat{
		dir: dir, extension: extension, manualReferences: true,
		limit:   size{lines: host.Get(host.Cursor).Keys.RuleFiles.AdvisedLines, chars: unlimited},
		mention: func(name string) string { return "@" + dir + "/" + name + extension },
		caveat:  "Cursor applies rules to the agent chat only, not to Tab or inline edit",
		header: func(a activation) string {
			header := ""
			if !a.manual {
				header = "description: " + yamlx.Quote(a.description) + "\n" + globsLine(a.globs)
			}
			return header + "alwaysApply: false\n"
		},
	}
}

func windsurfFormat(devin bool) ruleFormat {
	format := ruleFormat{
		dir: ".windsurf/rules", extension: ".md",
		limit:   size{lines: unlimited, chars: host.Get(host.Windsurf).Keys.RuleFiles.MaxChars},
		mention: func(name string) string { return "@" + name },
		header: func(a activation) string {
			trigger := "model_decision"
			if a.manual {
				trigger = "manual"
			} else if len(a.globs) > 0 {
				trigger = "glob"
			}
			return "trigger: " + trigger + "\ndescription: " + yamlx.Quote(a.description) + "\n" + globsLine(a.globs)
		},
	}
	if devin {
		format.dir = ".devin/rules"
	}
	return format
}

func globsLine(globs []string) string {
	if len(globs) == 0 {
		return ""
	}
	return "globs: " + strings.Join(globs, ",") + "\n"
}

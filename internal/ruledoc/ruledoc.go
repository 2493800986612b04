// Package ruledoc turns a rule's documentation into Markdown and plain text.
package ruledoc

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules"
)

// Help returns what a rule finds, why, and the remedy, as short Markdown.
func Help(rule *rules.Rule) string {
	return rule.Summary + "\n\n" + rule.Why + "\n\nTo fix it, " + strings.TrimSuffix(rule.Help, ".") + "."
}

// Markdown returns all of a rule's documentation under a heading of a level.
func Markdown(rule *rules.Rule, level int) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s %s\n\n%s\n\n%s\n", strings.Repeat("#", level), rule.ID, facts(rule), Help(rule))
	for i, option := range rule.Options {
		if i == 0 {
			out.WriteString("\nOptions:\n\n")
		}
		choices := ""
		if len(option.Choices) > 0 {
			choices = words.Or(option.Choices) + "; "
		}
		fmt.Fprintf(&out, "- `%s` (%sdefault `%v`): %s\n", option.Name, choices, option.Default, option.Doc)
	}
	writeExample(&out, "Bad", rule.Bad)
	writeExample(&out, "Good", rule.Good)
	fmt.Fprintf(&out, "\nSource: %s\n", rule.Source)
	return out.String()
}

// Default returns the rule's default severity, or "off".
func Default(rule *rules.Rule) string {
	if rule.OptIn {
		return "off"
	}
	return rule.Severity.String()
}

func facts(rule *rules.Rule) string {
	parts := []string{"Family: " + rule.Family, "Severity: " + rule.Severity.String()}
	if rule.OptIn {
		parts = append(parts, "Off by default")
	}
	if len(rule.Aliases) > 0 {
		parts = append(parts, "Also called "+words.And(rule.Aliases))
	}
	if rule.Fix != rules.NoFix {
		parts = append(parts, "Fix: "+rule.Fix.String())
	}
	return strings.Join(parts, ". ") + "."
}

func writeExample(out *strings.Builder, title string, example rules.Example) {
	if len(example.Files) == 0 {
		return
	}
	if example.Target != "" {
		title += ", with `--target " + example.Target + "`"
	}
	fmt.Fprintf(out, "\n%s:\n", title)
	for _, file := range example.Files {
		fmt.Fprintf(out, "\n`%s`%s\n", file.Path, traits(file))
		if file.Text != "" {
			out.WriteString("\n" + fenced(file))
		}
	}
}

func traits(file rules.ExampleFile) string {
	switch {
	case file.LinkTo != "":
		return ", a link to `" + file.LinkTo + "`"
	case file.Copies > 0:
		return ", " + strconv.Itoa(file.Copies) + " of them"
	case file.NotExecutable:
		return ", not executable"
	default:
		return ""
	}
}

func fenced(file rules.ExampleFile) string {
	fence := "```"
	for strings.Contains(file.Text, fence) {
		fence += "`"
	}
	language := map[string]string{".md": "markdown", ".json": "json", ".yaml": "yaml"}[path.Ext(file.Path)]
	return fence + language + "\n" + term.CleanLines(strings.TrimSuffix(file.Text, "\n")) + "\n" + fence + "\n"
}

package change

import (
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/loader/skill"
)

const toolsKey = "allowed-tools"

// ToolChange lists the tool rules that only one version grants.
type ToolChange struct {
	Added   []string `json:"added"`
	Removed []string `json:"removed"`
}

func compareTools(before, after *skill.Skill) ToolChange {
	was, is := grantedTools(before), grantedTools(after)
	return ToolChange{Added: missingFrom(was, is), Removed: missingFrom(is, was)}
}

func missingFrom(sorted, tools []string) []string {
	return slices.DeleteFunc(append([]string{}, tools...), func(tool string) bool {
		_, found := slices.BinarySearch(sorted, tool)
		return found
	})
}

func (t ToolChange) changes(before, after *skill.Skill) []Change {
	var changes []Change
	if len(t.Added) > 0 {
		changes = append(changes, Change{Class: Major, Reason: "tool list", Detail: "now grants " + strings.Join(t.Added, ", "), NewLine: toolsLine(after)})
	}
	if len(t.Removed) > 0 {
		changes = append(changes, Change{Class: Major, Reason: "tool list", Detail: "no longer grants " + strings.Join(t.Removed, ", "), OldLine: toolsLine(before)})
	}
	return changes
}

func toolsLine(s *skill.Skill) int { return s.File.LineOf(s.SpanOf(toolsKey).Start) }

func grantedTools(s *skill.Skill) []string {
	value := s.Get(toolsKey)
	tools := splitTools(value.Scalar())
	for _, item := range value.Elements() {
		tools = append(tools, splitTools(item.Scalar())...)
	}
	slices.Sort(tools)
	return slices.Compact(tools)
}

// splitTools cuts at the commas and blanks outside parentheses.
func splitTools(list string) []string {
	depth := 0
	return strings.FieldsFunc(list, func(r rune) bool {
		switch r {
		case '(':
			depth++
		case ')':
			depth = max(depth-1, 0)
		}
		return depth == 0 && (r == ',' || unicode.IsSpace(r))
	})
}

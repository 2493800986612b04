package change

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules/host"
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
	var tools []string
	for _, node := range append([]*tree.Node{value}, value.Elements()...) {
		for _, rule := range host.SplitToolRules(node.Scalar()) {
			tools = append(tools, rule.Text)
		}
	}
	slices.Sort(tools)
	return slices.Compact(tools)
}

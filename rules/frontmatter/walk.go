package frontmatter

import (
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// mapsIn yields each map of the frontmatter once, the outer ones first.
func mapsIn(s *skill.Skill) func(yield func(*tree.Node) bool) {
	return func(yield func(*tree.Node) bool) { walk(s.File, s.Frontmatter.Root, yield) }
}

func walk(file *source.File, node *tree.Node, yield func(*tree.Node) bool) bool {
	// An alias repeats what was met at its anchor.
	if node.Kind < tree.List || strings.HasPrefix(file.Slice(node.Span), "*") {
		return true
	}
	if node.Kind == tree.Map && !yield(node) {
		return false
	}
	for _, field := range node.Fields {
		if !walk(file, field.Value, yield) {
			return false
		}
	}
	for _, item := range node.Items {
		if !walk(file, item, yield) {
			return false
		}
	}
	return true
}

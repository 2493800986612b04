package enrich

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
)

// globsOf returns the globs of the trigger block, and then those of paths.
func globsOf(s *skill.Skill) []*tree.Node { return slices.Concat(s.Trigger.Globs(), pathsOf(s)) }

// pathsOf splits the comma-separated form, whose parts share one span.
func pathsOf(s *skill.Skill) []*tree.Node {
	value := s.Get(pathsKey)
	if !value.Is(tree.String) {
		return value.Elements()
	}
	var parts []*tree.Node
	for _, part := range globs.Split(value.Text) {
		parts = append(parts, &tree.Node{Kind: tree.String, Text: part.Text, Span: value.Span})
	}
	return parts
}

func blockRoot(s *skill.Skill) *tree.Node {
	if s.Trigger == nil {
		return nil
	}
	return s.Trigger.Root
}

// currentValue returns the field that a type of proposal changes.
func currentValue(s *skill.Skill, kind Type) *tree.Node {
	switch field := fieldOf[kind]; field {
	case globsKey:
		return listNode(globsOf(s))
	case eventsKey:
		return listNode(s.Trigger.Events())
	case descriptionKey:
		return textNode(s.Description())
	case utterancesKey:
		return &tree.Node{Kind: tree.Map, Fields: blockRoot(s).Get(field).Entries()}
	default:
		return textNode(blockRoot(s).Get(field).Scalar())
	}
}

// checkFresh fails when the skill is no longer what the proposal's author saw.
func checkFresh(s *skill.Skill, p Proposal) error {
	seen, current := parseJSON(p.CurrentValue), currentValue(s, p.Type)
	unseen := p.CurrentValue == nil || p.Type == AddGlob && seen.Is(tree.Null)
	if unseen || slices.ContainsFunc(viewsOf(s, p, current), func(view *tree.Node) bool { return matches(seen, view) }) {
		return nil
	}
	return fmt.Errorf("it is stale: current_value is %s, but the skill now has %s",
		words.Shorten(canonical(seen), 100), words.Shorten(canonical(current), 100))
}

// viewsOf returns the ways in which an author may have written down a field.
func viewsOf(s *skill.Skill, p Proposal, current *tree.Node) []*tree.Node {
	views := []*tree.Node{current}
	switch {
	case p.Type == UpdateUtterance:
		views = append(views, listNode(s.Trigger.Utterances()))
		if phrase := parseJSON(p.Value); phrase.Is(tree.String) {
			views = append(views, current.Get(languageOf(p, phrase.Text)))
		}
	case fieldOf[p.Type] == globsKey:
		if p.TargetField == pathsKey {
			views = append(views, listNode(pathsOf(s)), s.Get(pathsKey))
		} else if s.Trigger != nil {
			views = append(views, listNode(s.Trigger.Globs()))
		}
		if p.Type != AddGlob {
			views = append(views, current.Items...)
		}
	}
	return views
}

func matches(seen, current *tree.Node) bool {
	if seen.Is(tree.String) && current.Is(tree.String) {
		return slices.Equal(strings.Fields(seen.Text), strings.Fields(current.Text))
	}
	return isEmpty(seen) && isEmpty(current) || canonical(withoutEmptyKeys(seen)) == canonical(withoutEmptyKeys(current))
}

func withoutEmptyKeys(node *tree.Node) *tree.Node {
	if !node.Is(tree.Map) {
		return node
	}
	fields := slices.DeleteFunc(slices.Clone(node.Fields), func(field tree.Field) bool { return isEmpty(field.Value) })
	return &tree.Node{Kind: tree.Map, Fields: fields}
}

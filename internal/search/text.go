package search

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
)

var (
	tagKeys     = []string{"tags", "tag", "category", "categories", "keywords"}
	triggerKeys = []string{"triggers", "trigger"}
	// These say nothing of what a skill is for, or would answer its own tests.
	unsearchedKeys = []string{"name", "description", "when_to_use", "license", "version", "allowed-tools", "evals"}
)

// textOf returns what is searched of a skill.
func textOf(s *skill.Skill) Text {
	text := Text{Name: s.Name(), Path: s.File.Path, Description: s.Description(), Tags: tagsOf(s), Body: s.File.Slice(s.BodySpan())}
	if when := s.Get("when_to_use").Scalar(); when != "" {
		text.Description += ".\n" + when
	}
	if !s.Parsed() {
		// Some hosts repair broken frontmatter, so its words still count.
		text.Description = s.File.Text[:s.BodySpan().Start]
	}
	eachValue(s.Frontmatter.Root, nil, func(keys []string, value string) {
		switch {
		case sharesAny(keys, tagKeys) || sharesAny(keys, unsearchedKeys):
		case sharesAny(keys, triggerKeys):
			text.Tags = append(text.Tags, value)
		default:
			text.Metadata = append(text.Metadata, value)
		}
	})
	if s.Trigger != nil {
		for _, phrase := range s.Trigger.Utterances() {
			text.Tags = append(text.Tags, phrase.Scalar())
		}
		text.Body = s.File.Text[s.BodySpan().Start:s.Trigger.Span.Start] + s.File.Text[s.Trigger.Span.End:]
	}
	return text
}

// HasTags reports whether a skill has every wanted tag, in any letter case.
func HasTags(s *skill.Skill, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(want string) bool {
		return !slices.ContainsFunc(tagsOf(s), func(tag string) bool { return strings.EqualFold(tag, want) })
	})
}

// tagsOf returns a skill's tags, categories and keywords, at any depth of its
// frontmatter, written as lists or separated by commas.
func tagsOf(s *skill.Skill) []string {
	var tags []string
	eachValue(s.Frontmatter.Root, nil, func(keys []string, value string) {
		if !sharesAny(keys, tagKeys) {
			return
		}
		for tag := range strings.SplitSeq(value, ",") {
			tags = append(tags, strings.TrimSpace(tag))
		}
	})
	return tags
}

func sharesAny(keys, wanted []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(wanted, key) })
}

// eachValue visits the strings and numbers with the keys that lead to them.
func eachValue(node *tree.Node, keys []string, visit func(keys []string, value string)) {
	if node.Is(tree.String) || node.Is(tree.Number) {
		visit(keys, node.Text)
	}
	for _, item := range node.Elements() {
		eachValue(item, keys, visit)
	}
	for _, entry := range node.Entries() {
		eachValue(entry.Value, append(keys, entry.Key), visit)
	}
}

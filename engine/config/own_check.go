package config

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
)

const ownFamily = "own"

func (r *ownRule) rule() *rules.Rule {
	return &rules.Rule{
		ID: r.id, Family: ownFamily, Severity: r.severity, Summary: r.message, Help: r.help,
		Why: "The project has chosen this convention.", Source: "The project's skilllint config.",
		Checks: []rules.Check{rules.Skills.EachParsed(r.checkKeys), rules.Skills.Each(r.checkText)},
	}
}

func (r *ownRule) checkKeys(p *rules.Pass, s *skill.Skill) {
	for _, key := range r.requiredKeys {
		field, found := lookUp(s.Frontmatter.Root, key)
		if !found {
			p.Reportf(s.File.LineSpan(1), "%s (%q is missing)", r.message, key)
		} else if isBlank(field.Value) {
			p.Reportf(field.KeySpan, "%s (%q is empty)", r.message, key)
		}
	}
	for _, key := range r.forbiddenKeys {
		if field, found := lookUp(s.Frontmatter.Root, key); found {
			p.Reportf(field.KeySpan, "%s (%q is not allowed)", r.message, key)
		}
	}
	for _, allowed := range r.allowedValues {
		field, found := lookUp(s.Frontmatter.Root, allowed.key)
		if !found {
			continue
		}
		values := []*tree.Node{field.Value}
		if field.Value.Is(tree.List) {
			values = field.Value.Items
		}
		for _, value := range values {
			if !slices.Contains(allowed.values, value.Scalar()) {
				p.Reportf(value.Span, "%s (%s is %s, not %s)", r.message, allowed.key, words.Quote(s.File.Slice(value.Span)), words.Or(allowed.values))
			}
		}
	}
}

func isBlank(value *tree.Node) bool {
	return strings.TrimSpace(value.Scalar()) == "" && len(value.Items)+len(value.Fields) == 0
}

// lookUp follows a dotted key; a key that holds a dot itself wins.
func lookUp(node *tree.Node, key string) (tree.Field, bool) {
	field, found := node.Field(key)
	if first, rest, dotted := strings.Cut(key, "."); !found && dotted {
		return lookUp(node.Get(first), rest)
	}
	return field, found
}

func (r *ownRule) checkText(p *rules.Pass, s *skill.Skill) {
	for _, title := range r.requiredHeadings {
		matches := func(h markdown.Heading) bool { return strings.EqualFold(bareTitle(h.Text), bareTitle(title)) }
		if s.Body().Skipped == nil && !slices.ContainsFunc(s.Body().Headings, matches) {
			p.Reportf(s.File.LineAt(s.Frontmatter.BodyStart), "%s (the heading %q is missing)", r.message, title)
		}
	}
	for _, pattern := range r.forbiddenPatterns {
		for line, text := range s.File.Lines(s.File.All()) {
			// The match is not quoted: a team may forbid what its secrets look like.
			if match := pattern.FindStringIndex(text); match != nil {
				p.Reportf(source.Span{Start: line.Start + match[0], End: line.Start + match[1]}, "%s", r.message)
			}
		}
	}
}

func bareTitle(title string) string { return strings.Trim(title, "#*_`: ") }

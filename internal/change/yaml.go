package change

import (
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// yamlPart is the frontmatter or the trigger block of one version.
type yamlPart struct {
	file *source.File
	// span is empty when the version has no such part.
	span source.Span
	// root is nil when the part cannot be read as a map.
	root *tree.Node
}

func frontmatterOf(s *skill.Skill) yamlPart {
	block := s.Frontmatter
	span := source.Span{Start: block.Open.Start, End: block.Close.End}
	if block.State == frontmatter.Unclosed && block.Close.Len() == 0 {
		span.End = len(s.File.Text)
	}
	return yamlPart{s.File, span, block.Root}
}

func triggerOf(s *skill.Skill) yamlPart {
	switch {
	case s.Trigger == nil:
		return yamlPart{file: s.File}
	case !s.Trigger.Closed:
		return yamlPart{file: s.File, span: source.Span{Start: s.Trigger.Span.Start, End: len(s.File.Text)}}
	case !s.Trigger.Root.Is(tree.Map):
		return yamlPart{file: s.File, span: s.Trigger.Span}
	}
	return yamlPart{s.File, s.Trigger.Span, s.Trigger.Root}
}

func (p yamlPart) line() int {
	if p.span.Len() == 0 {
		return 0
	}
	return p.file.LineOf(p.span.Start)
}

// lines returns the part's lines that hold want, without trailing blanks.
func (p yamlPart) lines(want string) []string {
	var lines []string
	for _, text := range p.file.Lines(p.span) {
		if strings.Contains(text, want) {
			lines = append(lines, strings.TrimRight(text, " \t"))
		}
	}
	return lines
}

// compareYAML compares values, so that quoting and the order of keys do not count.
func compareYAML(name string, before, after yamlPart) []Change {
	whole := Change{Class: Major, Reason: name, OldLine: before.line(), NewLine: after.line()}
	switch {
	case before.root != nil && after.root != nil:
		changes := compareKeys(name, before, after)
		if len(changes) > 0 || slices.Equal(before.starredComments(), after.starredComments()) {
			return changes
		}
		whole.Detail = "a comment marked " + star + " changed"
	case slices.Equal(before.lines(""), after.lines("")) && (before.root == nil) == (after.root == nil):
		return nil
	case before.span.Len() == 0:
		whole.Detail = "added"
	case after.span.Len() == 0:
		whole.Detail = "removed"
	case after.root == nil:
		whole.Detail = "changed, and the new version cannot be parsed"
	default:
		whole.Detail = "changed, and the old version cannot be parsed"
	}
	return []Change{whole}
}

func (p yamlPart) starredComments() []string {
	return slices.DeleteFunc(p.lines(star), func(text string) bool { return !strings.Contains(text, "#") })
}

func compareKeys(name string, before, after yamlPart) []Change {
	was, is := fieldsOf(before.root), fieldsOf(after.root)
	keys := slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(is))
	slices.Sort(keys)
	var changes []Change
	for _, key := range slices.Compact(keys) {
		from, to := was[key], is[key]
		if equal(from.Value, to.Value) {
			continue
		}
		change := Change{Class: Major, Reason: name + ": " + key, Detail: describe(from.Value, to.Value)}
		if from.Value != nil {
			change.OldLine = before.file.LineOf(from.KeySpan.Start)
		}
		if to.Value != nil {
			change.NewLine = after.file.LineOf(to.KeySpan.Start)
		}
		changes = append(changes, change)
	}
	return changes
}

func fieldsOf(node *tree.Node) map[string]tree.Field {
	fields := map[string]tree.Field{}
	for _, field := range node.Entries() {
		fields[field.Key] = field
	}
	return fields
}

func equal(a, b *tree.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	// A block scalar ends in a line break that no host keeps.
	return a.Kind == b.Kind && strings.TrimRight(a.Scalar(), "\n") == strings.TrimRight(b.Scalar(), "\n") &&
		slices.EqualFunc(a.Items, b.Items, equal) &&
		maps.EqualFunc(fieldsOf(a), fieldsOf(b), func(a, b tree.Field) bool { return equal(a.Value, b.Value) })
}

func describe(from, to *tree.Node) string {
	switch {
	case from == nil:
		return "added"
	case to == nil:
		return "removed"
	case from.Kind != to.Kind:
		return "was " + from.Kind.String() + ", is " + to.Kind.String()
	case from.Scalar() == "" || words.Quote(from.Text) == words.Quote(to.Text):
		return "changed"
	}
	return "was " + words.Quote(from.Text) + ", is " + words.Quote(to.Text)
}

// Package coverage says what makes a skill load besides its description: its
// trigger block, its paths and the gates that require it.
package coverage

import (
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Class sums up a skill's trigger block.
type Class string

// The classes.
const (
	Normal          Class = "normal"
	ManualOnly      Class = "manual-only"
	EventOnly       Class = "event-only"
	FrontmatterOnly Class = "frontmatter-only"
	Ghost           Class = "ghost"
	// Broken blocks have [Faults], so what they declare is not known.
	Broken Class = "broken"
)

// Classify returns the class of a skill.
func Classify(s *skill.Skill) Class {
	switch block := s.Trigger; {
	case block == nil:
		return FrontmatterOnly
	case len(Faults(block)) > 0:
		return Broken
	case len(block.Globs()) > 0:
		return Normal
	case len(block.Events()) > 0:
		return EventOnly
	case len(block.Utterances()) > 0:
		return ManualOnly
	}
	return Ghost
}

// HookDescription stands in for the description of a skill that a hook loads.
const HookDescription = "(hook)"

// IsHookCandidate is the test of OPT-1: a skill that its globs load spends
// much of the listing on a description that nothing needs.
func IsHookCandidate(s *skill.Skill, required Required) bool {
	const longDescription = 100
	return Classify(s) == Normal && len(s.Trigger.Utterances()) == 0 && !s.Get("hook_no_opt").IsTrue() &&
		utf8.RuneCountInString(s.Description()) > longDescription && required.Gate(s) == nil
}

// Pattern is a glob that a skill declares.
type Pattern struct {
	Text string
	Span source.Span
	// InPaths tells the frontmatter's paths from the block's file_path_globs.
	InPaths bool
	// IsItem reports that Span is a whole entry of a list.
	IsItem bool
}

// Check parses the pattern as [globs.Check] does. Hosts read paths as git
// reads .gitignore, so there a final "/" stands for all that the folder holds.
func (p Pattern) Check() (*globs.Glob, *globs.Defect) {
	if p.InPaths && len(p.Text) > 1 && strings.HasSuffix(p.Text, "/") {
		return globs.Check(p.Text + "**")
	}
	return globs.Check(p.Text)
}

// Patterns returns the globs of a skill's trigger block, then those of paths.
func Patterns(s *skill.Skill) []Pattern {
	var patterns []Pattern
	for _, item := range s.Trigger.Globs() {
		if item.Is(tree.String) {
			patterns = append(patterns, Pattern{Text: item.Text, Span: item.Span, IsItem: true})
		}
	}
	paths := s.Get("paths")
	patterns = append(patterns, splitPaths(s.File, paths, false)...)
	for _, item := range paths.Elements() {
		patterns = append(patterns, splitPaths(s.File, item, true)...)
	}
	return patterns
}

func splitPaths(file *source.File, value *tree.Node, isItem bool) []Pattern {
	if !value.Is(tree.String) {
		return nil
	}
	parts := globs.Split(value.Text)
	// With escapes or folded lines, a part has no span of its own.
	offset := strings.Index(file.Slice(value.Span), value.Text)
	patterns := make([]Pattern, len(parts))
	for i, part := range parts {
		patterns[i] = Pattern{Text: part.Text, Span: value.Span, InPaths: true, IsItem: isItem && len(parts) == 1}
		if start := value.Span.Start + offset + part.Offset; offset >= 0 && len(parts) > 1 {
			patterns[i].Span = source.Span{Start: start, End: start + len(part.Text)}
		}
	}
	return patterns
}

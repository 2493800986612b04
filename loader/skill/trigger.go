package skill

import (
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

const (
	triggerOpen  = "<!--trigger_conditions"
	triggerClose = "-->"
)

// Trigger is an HTML comment in the body that holds YAML saying when a loader
// hook should load the skill. No host reads it by itself.
type Trigger struct {
	// Span covers the comment; when it is not closed, only its opening mark.
	Span source.Span
	// Content is the YAML between the marks.
	Content source.Span
	Closed  bool
	// Root is nil when the block is unclosed or its YAML is broken.
	Root     *tree.Node
	Problems []tree.Problem
}

// Globs returns the entries of file_path_globs. Like the other accessors, it
// accepts a nil Trigger.
func (t *Trigger) Globs() []*tree.Node { return t.get("file_path_globs").Elements() }

// Events returns the entries of tool_events.
func (t *Trigger) Events() []*tree.Node { return t.get("tool_events").Elements() }

// Utterances returns the phrases of utterance_patterns, in every language.
func (t *Trigger) Utterances() []*tree.Node {
	var phrases []*tree.Node
	for _, language := range t.get("utterance_patterns").Entries() {
		phrases = append(phrases, language.Value.Elements()...)
	}
	return phrases
}

func (t *Trigger) get(key string) *tree.Node {
	if t == nil {
		return nil
	}
	return t.Root.Get(key)
}

// findTrigger returns the first block that starts a line outside code.
func (s *Skill) findTrigger() *Trigger {
	text := s.File.Text
	for from := s.Frontmatter.BodyStart; ; {
		index := strings.Index(text[from:], triggerOpen)
		if index < 0 {
			return nil
		}
		start := from + index
		from = start + len(triggerOpen)
		startsLine := start == 0 || text[start-1] == '\n' || text[start-1] == '\r'
		if startsLine && !s.Body().InCode(start) {
			return parseTrigger(text, source.Span{Start: start, End: from})
		}
	}
}

func parseTrigger(text string, open source.Span) *Trigger {
	length := strings.Index(text[open.End:], triggerClose)
	if length < 0 {
		return &Trigger{Span: open, Content: source.Span{Start: open.End, End: open.End}}
	}
	content := source.Span{Start: open.End, End: open.End + length}
	root, problems := yamlx.Parse(text, content)
	return &Trigger{
		Span:    source.Span{Start: open.Start, End: content.End + len(triggerClose)},
		Content: content, Closed: true, Root: root, Problems: problems,
	}
}

package host

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/mend"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Judgement is a verdict with its grounds.
type Judgement struct {
	Verdict Verdict
	// Reason is one lower-case line that does not name the host. For [OK] it
	// is usually empty.
	Reason   string
	Evidence Evidence
	// Span is the place in the SKILL.md that the reason is about, if any.
	Span source.Span
}

// Worse returns the judgement that is worse for the skill, or j if neither is.
// Its zero value is better than any other.
func (j Judgement) Worse(other Judgement) Judgement {
	order := []Verdict{OK, Unknown, Degraded, Hidden, Rejected}
	if slices.Index(order, other.Verdict) > slices.Index(order, j.Verdict) {
		return other
	}
	return j
}

// Reading is what a host makes of the text of a SKILL.md, wherever it lies.
type Reading struct {
	Judgement
	// Name and Description are what the host ends up with; both are empty for
	// a rejected skill. Claude Code's description is its listing text.
	Name, Description string
	// Uncut is Description before any limit on its length.
	Uncut string
	// Keys is the frontmatter as the host parsed it, after its repairs, with
	// spans in the file. It is nil when the host ends up with no keys.
	Keys *tree.Node
	// Key names the key whose absence, type or value decided the verdict. It
	// is empty when the cause lies in the encoding, the fences or the YAML.
	Key string
}

// Loads reports whether the host is known to load the skill.
func (r Reading) Loads() bool { return r.Verdict != Rejected && r.Verdict != Unknown }

// Read predicts how the host reads a skill's main file. On ordinary frontmatter
// it parses nothing again. It needs no more of the file than [skill.Skill.Head].
func (m *Model) Read(s *skill.Skill) Reading {
	reading := m.reader.read(s)
	if reading.Evidence == "" {
		reading.Evidence = m.Evidence
	}
	if reading.Uncut == "" {
		reading.Uncut = reading.Description
	}
	return reading
}

// EndsHeaderEarly reports whether the host takes something inside the valid
// frontmatter of s for its end, and so misses a part of the keys and values.
func (m *Model) EndsHeaderEarly(s *skill.Skill) bool {
	header, _, found := m.reader.parser.split(s.File.Text)
	return found && s.Parsed() && header.End < s.Frontmatter.Root.Span.End
}

// Reserves reports whether the host drops a skill with this name or folder,
// unless a plugin ships it.
func (m *Model) Reserves(name string) bool {
	return m.reader.reserves != nil && m.reader.reserves(name)
}

// ReadingNotes describes how the host reads a file, one fact an entry.
func (m *Model) ReadingNotes() []Note { return slices.Clone(m.reader.notes) }

// Note is one fact about a host, for its documentation.
type Note struct {
	Topic, Text string
	Evidence    Evidence
}

// reader says how a host parses a SKILL.md.
type reader struct {
	parser parser
	// interpret turns what the parser found into a reading. Its verdict may be
	// left empty, to be settled by comparing the result with what was written.
	interpret func(*skill.Skill, parsed) Reading
	// reserves, if set, tests for the names that no skill may have.
	reserves func(name string) bool
	notes    []Note
}

func (r *reader) read(s *skill.Skill) Reading {
	if problems := s.Frontmatter.Problems; len(problems) > 0 && problems[0].Cause == tree.OverLimit {
		return verdictOf(Unknown, fault{reason: problems[0].Message, span: problems[0].Span})
	}
	reading := r.interpret(s, r.parser.parse(s))
	for _, name := range []string{reading.Name, s.Folder} {
		if r.reserves != nil && r.reserves(name) {
			return verdictOf(Rejected, *fieldFault(reading.Keys, "name", "the name "+excerpt(name)+" is reserved, except within a plugin"))
		}
	}
	if reading.Verdict == "" {
		reading = compared(s, reading, reading.Description)
	}
	return reading
}

// fault is why a host does not read a file as it was written.
type fault struct {
	reason string
	span   source.Span
	// field is as [Reading.Key].
	field string
}

func fieldFault(root *tree.Node, key, reason string) *fault {
	cause := &fault{reason: reason, field: key}
	if field, found := root.Field(key); found {
		cause.span = field.Span()
	}
	return cause
}

func verdictOf(verdict Verdict, cause fault) Reading { return Reading{}.judged(verdict, cause) }

func (r Reading) judged(verdict Verdict, cause fault) Reading {
	r.Verdict, r.Reason, r.Span, r.Key = verdict, cause.reason, cause.span, cause.field
	return r
}

// compared settles the verdict of a skill that loads with the given description.
func compared(s *skill.Skill, reading Reading, description string) Reading {
	if cause := difference(s, "description", description); cause != nil {
		return reading.judged(Degraded, *cause)
	}
	if cause := difference(s, "name", reading.Name); cause != nil {
		return reading.judged(Degraded, *cause)
	}
	reading.Verdict = OK
	return reading
}

// difference compares the text that a host has for a key with what was meant.
func difference(s *skill.Skill, key, got string) *fault {
	field, found := s.Field(key)
	if block := s.Frontmatter; block.Root == nil && block.State == frontmatter.Present {
		field, found = mend.Field(s.File, block.Content, key)
	}
	if !found {
		return nil
	}
	written := field.Value.Scalar()
	if field.Value.Kind == tree.List || field.Value.Kind == tree.Map {
		written = s.File.Slice(field.Value.Span)
	}
	if cut, isCut := mend.CutOf(s.File.Text, field); isCut {
		if sameWords(got, cut.Meant) {
			return nil
		}
		return &fault{reason: "the " + key + ` is cut at " #"`, span: cut.Lost}
	}
	if tag := mend.TagOf(s.File.Text, field); tag.Len() > 0 {
		if strings.HasPrefix(got, "!") {
			return nil
		}
		return &fault{reason: "the " + key + " loses " + excerpt(s.File.Slice(tag)) + ", which YAML takes for a tag", span: tag}
	}
	if sameWords(got, written) || key == "name" && strings.TrimSpace(written) == "" {
		return nil
	}
	cause := fault{reason: "the " + key + " is read as " + excerpt(got), span: field.Value.Span}
	if strings.HasPrefix(collapse(written), collapse(got)) && got != "" {
		cause.reason = "the " + key + " ends early, after " + excerptOfEnd(got)
	} else {
		cause.field = key
	}
	return &cause
}

func sameWords(a, b string) bool { return a == b || collapse(a) == collapse(b) }

// lacking says why the value of a key is no usable text.
func lacking(key string, value *tree.Node) string {
	switch {
	case value == nil:
		return "there is no " + key
	case value.Kind == tree.Null || value.Kind == tree.String:
		return "the " + key + " is empty"
	}
	return "the " + key + " is " + value.Kind.String() + ", not a string"
}

// rejectedFor rejects a skill because a key has no usable text.
func rejectedFor(root *tree.Node, key string) Reading {
	return verdictOf(Rejected, *fieldFault(root, key, lacking(key, root.Get(key))))
}

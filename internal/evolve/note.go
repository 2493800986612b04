// Package evolve maps a team's notes to the skills that they concern, drafts a
// checklist for testing a revised skill, and records the result. It never
// edits a skill.
package evolve

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
)

// Kind tells what went wrong from what worked.
type Kind string

// The kinds of note.
const (
	Gotcha  Kind = "gotcha"
	Learned Kind = "learned"
)

const assumedConfidence = 0.5

// Note is one recorded lesson.
type Note struct {
	Kind   Kind
	Number int
	Title  string
	File   *source.File
	Line   int
	// WholeFile is false for a section of a file that holds many notes.
	WholeFile bool

	// meta maps each key to its values; a key may repeat.
	meta   map[string][]string
	blocks []block
	// inYAML is set when the metadata is frontmatter. Otherwise metaEnd is the
	// end of its last line, or of the heading.
	inYAML  bool
	metaEnd int
	// original is the note that this one repeats, or the note itself.
	original *Note
}

// label is the role of a paragraph.
type label string

const (
	trap     label = "trap"
	lesson   label = "lesson"
	pattern  label = "pattern"
	effect   label = "effect"
	evidence label = "evidence"
	// detail is any part that no question is made from by preference.
	detail label = "detail"
)

func labelOf(word string) (label, bool) {
	switch strings.TrimSuffix(normalise(strings.Trim(word, "*:： ")), "s") {
	case "함정", "문제", "trap", "pitfall", "gotcha", "problem":
		return trap, true
	case "교훈", "예방", "lesson", "prevention":
		return lesson, true
	case "패턴", "pattern":
		return pattern, true
	case "효과", "effect":
		return effect, true
	case "근거", "참조", "evidence", "reference":
		return evidence, true
	case "해결", "대응", "fix", "solution", "조건", "condition":
		return detail, true
	}
	return "", false
}

// block is a paragraph or a list item, on one line and without a known label.
type block struct {
	label label
	text  string
}

func (n *Note) value(key string) string {
	if values := n.meta[key]; len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

// list returns the comma-separated entries of every value of a key.
func (n *Note) list(key string) []string {
	var entries []string
	for _, entry := range strings.FieldsFunc(strings.Join(n.meta[key], ","), func(r rune) bool { return r == ',' || r == '，' || r == '、' }) {
		if entry = strings.Trim(entry, " \t\"'[]"); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// confidence returns the stated value if it is sound, else the assumed one.
func (n *Note) confidence() (value float64, assumed bool) {
	value, err := strconv.ParseFloat(n.value("confidence"), 64)
	if err != nil || !(value >= 0 && value <= 1) {
		return assumedConfidence, true
	}
	return value, false
}

func (n *Note) isRequired() bool {
	return slices.Contains([]string{"true", "yes"}, strings.ToLower(n.value("required")))
}

func (n *Note) isSuperseded() bool {
	return n.value("superseded-by") != "" || strings.Contains(n.Title, "SUPERSEDED") || strings.EqualFold(n.value("status"), "superseded")
}

// wasUsedOn reports whether an accepted trial of the skill used the note. A mark
// with no link to a log stands for the skills that the note names.
func (n *Note) wasUsedOn(skill string, namesIt bool) bool {
	logs := n.list(resultKey)
	if by := n.value(byKey); by == "" || len(logs) == 0 {
		return by != "" && (namesIt || by == skill)
	}
	return slices.ContainsFunc(logs, func(log string) bool { return path.Base(path.Dir(strings.ReplaceAll(log, `\`, "/"))) == skill })
}

func (n *Note) content() string {
	parts := make([]string, len(n.blocks))
	for i, b := range n.blocks {
		parts[i] = b.text
	}
	return normalise(strings.Join(parts, " "))
}

func (n *Note) problems() []string {
	var problems []string
	if len(n.list("tags")) == 0 {
		problems = append(problems, "the note has no tags, so it maps to no skill")
	}
	if _, assumed := n.confidence(); assumed && n.value("confidence") != "" {
		problems = append(problems, fmt.Sprintf("confidence %s is not a number from 0 to 1; %v is assumed", words.Quote(n.value("confidence")), assumedConfidence))
	}
	if place := strings.ToLower(n.value("fix-in")); !slices.Contains([]string{"", "check", "path", "skill"}, place) {
		problems = append(problems, fmt.Sprintf("fix-in is %s; use check, path or skill", words.Quote(place)))
	}
	return problems
}

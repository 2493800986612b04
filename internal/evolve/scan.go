package evolve

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/skilllint/skilllint/loader/skill"
)

const scanCaveat = "Repeated notes do not prove that a skill is defective. A match by description or synonym is weak evidence: check its tag."

// Scan ranks the skills that have enough related notes.
type Scan struct {
	Version int    `json:"version"`
	Note    string `json:"note"`
	Min     int    `json:"min"`
	Notes   struct {
		Gotchas int `json:"gotchas"`
		Learned int `json:"learned"`
		// Skipped are superseded, repeated or unreadable.
		Skipped int `json:"skipped"`
	} `json:"notes"`
	Skills      int      `json:"skills"`
	IgnoredTags []string `json:"ignored_tags"`
	// Unmapped names files, and "file:line" for a section.
	Unmapped   []string    `json:"unmapped"`
	Candidates []Candidate `json:"candidates"`
	Warnings   []string    `json:"warnings"`
}

// Candidate is a skill with its notes.
type Candidate struct {
	Skill   string  `json:"skill"`
	Path    string  `json:"path"`
	Gotchas int     `json:"gotchas"`
	Learned int     `json:"learned"`
	Total   int     `json:"total"`
	Score   float64 `json:"score"`
	// Status is "recommended" or "possible".
	Status string    `json:"status"`
	Notes  []Related `json:"notes"`
}

// Source is where a note stands.
type Source struct {
	Kind   Kind   `json:"kind"`
	Number int    `json:"number"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Title  string `json:"title"`
	// WholeFile is false for a section of a file that holds many notes.
	WholeFile bool `json:"whole_file"`
}

func (s Source) name() string { return fmt.Sprintf("%s #%d", s.Kind, s.Number) }

func (s Source) place() string { return fmt.Sprintf("%s:%d", s.File, s.Line) }

func compareSources(a, b Source) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) }

// Related is a note, and the tag that ties it to a skill.
type Related struct {
	Source
	Tag               string  `json:"tag"`
	Match             Match   `json:"match"`
	Weight            float64 `json:"weight"`
	Confidence        float64 `json:"confidence"`
	ConfidenceAssumed bool    `json:"confidence_assumed"`
}

func (m *Mapping) sourceOf(note *Note) Source {
	return Source{note.Kind, note.Number, m.rel(note.File.Path), note.Line, note.Title, note.WholeFile}
}

// Scan reports the skills with at least minimum notes.
func (m *Mapping) Scan(minimum int) *Scan {
	scan := &Scan{
		Version: 1, Note: scanCaveat, Min: minimum, Skills: len(m.skills), IgnoredTags: m.ignoredTags(),
		Unmapped: []string{}, Candidates: []Candidate{}, Warnings: m.memory.Warnings,
	}
	scan.Notes.Skipped = m.memory.Skipped
	for _, note := range m.memory.Notes {
		switch {
		case note.original != note:
			scan.Notes.Skipped++
			continue
		case note.Kind == Gotcha:
			scan.Notes.Gotchas++
		default:
			scan.Notes.Learned++
		}
		if from := m.sourceOf(note); !m.mapped[note] && note.WholeFile {
			scan.Unmapped = append(scan.Unmapped, from.File)
		} else if !m.mapped[note] {
			scan.Unmapped = append(scan.Unmapped, from.place())
		}
	}
	for _, s := range m.skills {
		if len(m.links[s]) >= minimum {
			scan.Candidates = append(scan.Candidates, m.candidate(s, minimum))
		}
	}
	slices.SortStableFunc(scan.Candidates, func(a, b Candidate) int {
		return cmp.Or(b.Total-a.Total, cmp.Compare(b.Score, a.Score), cmp.Compare(a.Skill, b.Skill))
	})
	return scan
}

func (m *Mapping) candidate(s *skill.Skill, minimum int) Candidate {
	c := Candidate{Skill: nameOf(s), Path: m.rel(s.File.Path), Total: len(m.links[s]), Status: "possible", Notes: []Related{}}
	for _, l := range m.links[s] {
		confidence, assumed := l.note.confidence()
		c.Notes = append(c.Notes, Related{m.sourceOf(l.note), l.tag, l.match, l.match.weight(), confidence, assumed})
		if c.Score += l.match.weight(); l.note.Kind == Gotcha {
			c.Gotchas++
		}
	}
	c.Learned, c.Score = c.Total-c.Gotchas, math.Round(c.Score*10)/10
	slices.SortFunc(c.Notes, func(a, b Related) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), compareSources(a.Source, b.Source))
	})
	if c.Total >= minimum+2 && c.Gotchas > 0 && c.isNamed() {
		c.Status = "recommended"
	}
	return c
}

func (c Candidate) isNamed() bool {
	return slices.ContainsFunc(c.Notes, func(note Related) bool { return note.Match == ByName })
}

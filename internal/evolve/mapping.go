package evolve

import (
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Match is how a tag points at a skill.
type Match string

// The matches, strongest first.
const (
	ByName        Match = "name"
	ByDescription Match = "description"
	BySynonym     Match = "synonym"
)

func (m Match) weight() float64 {
	switch m {
	case ByName:
		return 1
	case ByDescription:
		return 0.5
	case BySynonym:
		return 0.3
	}
	return 0
}

// Synonyms maps a normalised term to its equivalents.
type Synonyms map[string][]string

// ReadSynonyms reads a file in which each key and its list form one group.
func ReadSynonyms(file string) (Synonyms, error) {
	var groups map[string][]string
	if err := jsonx.ReadFile(source.Disk{}, file, &groups); err != nil {
		return nil, err
	}
	synonyms := Synonyms{}
	for key, terms := range groups {
		group := append(terms, key)
		for i := range group {
			group[i] = normalise(group[i])
		}
		for _, term := range group {
			synonyms[term] = append(synonyms[term], group...)
		}
	}
	return synonyms, nil
}

// link ties an incident to a skill.
type link struct {
	// note is the most confident record of it, and repeats are the others.
	note    *Note
	repeats []*Note
	tag     string
	match   Match
}

// Mapping is the notes of each skill.
type Mapping struct {
	memory   *Memory
	skills   []*skill.Skill
	synonyms Synonyms
	links    map[*skill.Skill][]*link
	mapped   map[*Note]bool
	ignored  map[string]bool

	// texts holds each skill's description and triggers, one to a line.
	texts  []string
	byKey  map[string][]int
	byName map[string][]int
	byTag  map[string]map[int]Match
}

// Map ties each note to the skills that its tags point at.
func Map(memory *Memory, skills []*skill.Skill, synonyms Synonyms) *Mapping {
	m := &Mapping{
		memory: memory, skills: skills, synonyms: synonyms, links: map[*skill.Skill][]*link{}, mapped: map[*Note]bool{}, ignored: map[string]bool{},
		byKey: map[string][]int{}, byName: map[string][]int{}, byTag: map[string]map[int]Match{},
	}
	for i, s := range skills {
		m.index(i, s)
	}
	type incident struct {
		skill    int
		original *Note
	}
	known := map[incident]*link{}
	for _, note := range slices.SortedStableFunc(slices.Values(memory.Notes), byConfidence) {
		for i, found := range m.bestTags(note) {
			m.mapped[note.original] = true
			switch first := known[incident{i, note.original}]; {
			case note.wasUsedOn(nameOf(skills[i]), found.match == ByName):
			case first == nil:
				known[incident{i, note.original}], m.links[skills[i]] = found, append(m.links[skills[i]], found)
			default:
				first.repeats = append(first.repeats, note)
			}
		}
	}
	return m
}

func (m *Mapping) index(i int, s *skill.Skill) {
	keys := keysOf(s)
	lines := []string{normalise(keys.Get("description").Scalar()), normalise(keys.Get("triggers").Scalar())}
	for _, trigger := range keys.Get("triggers").Elements() {
		lines = append(lines, normalise(trigger.Scalar()))
	}
	name, text := normalise(nameOf(s)), strings.Join(lines, "\n")
	m.texts, m.byName[name] = append(m.texts, text), append(m.byName[name], i)
	for _, key := range indexKeys(text) {
		if have := m.byKey[key]; len(have) == 0 || have[len(have)-1] != i {
			m.byKey[key] = append(have, i)
		}
	}
}

func (m *Mapping) bestTags(note *Note) map[int]*link {
	best := map[int]*link{}
	for _, tag := range note.list("tags") {
		for i, match := range m.skillsOf(tag) {
			if best[i] == nil || match.weight() > best[i].match.weight() {
				best[i] = &link{note: note, tag: tag, match: match}
			}
		}
	}
	return best
}

// skillsOf lets a tag that hits more than 3 skills, and more than 5% of them,
// match only by name.
func (m *Mapping) skillsOf(tag string) map[int]Match {
	term := normalise(tag)
	if hits, done := m.byTag[term]; done {
		return hits
	}
	hits := map[int]Match{}
	for _, synonym := range m.synonyms[term] {
		for _, i := range slices.Concat(m.describing(synonym), m.byName[synonym]) {
			hits[i] = BySynonym
		}
	}
	for _, i := range m.describing(term) {
		hits[i] = ByDescription
	}
	if len(hits) > 3 && 20*len(hits) > len(m.skills) {
		m.ignored[strings.ToLower(tag)] = true
		clear(hits)
	}
	for _, i := range m.byName[term] {
		hits[i] = ByName
	}
	m.byTag[term] = hits
	return hits
}

// describing returns the skills whose description or triggers mention a term.
func (m *Mapping) describing(term string) []int {
	keys := indexKeys(term)
	if len(keys) == 0 {
		return nil
	}
	rarest := slices.MinFunc(keys, func(a, b string) int { return len(m.byKey[a]) - len(m.byKey[b]) })
	return slices.DeleteFunc(slices.Clone(m.byKey[rarest]), func(i int) bool { return !mentions(m.texts[i], term) })
}

func (m *Mapping) ignoredTags() []string {
	return append([]string{}, slices.Sorted(maps.Keys(m.ignored))...)
}

func (m *Mapping) rel(file string) string { return source.Rel(m.memory.workDir, file) }

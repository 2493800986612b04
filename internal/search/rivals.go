package search

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
)

// Rival is a skill that may be chosen in place of another.
type Rival struct {
	Skill *skill.Skill
	// Share is its score as a fraction of the other's own.
	Share float64
	// Matched is as [Searcher.Explain] gives it.
	Matched []string
}

// isFormula reports a word of "use this skill when the user asks", which says
// nothing of what a skill is for.
func isFormula(word string) bool {
	return slices.Contains([]string{"use", "used", "using", "skill", "user", "users", "ask", "asks", "asked", "trigger", "triggers"}, word)
}

// Rivals returns at most limit skills that best answer what target says it is
// for, best first. Those that only share a stray word are left out, as are
// target itself and its namesakes.
func Rivals(target *skill.Skill, others []*skill.Skill, limit int) []Rival {
	const leastShare = 0.1
	own := textOf(target)
	request := words(own.Name)
	for _, sentence := range sentences(own.Description) {
		request = append(request, slices.DeleteFunc(words(sentence[:exclusionStart(sentence)]), isFormula)...)
	}
	matcher := newMatcher([]string{strings.Join(request, " ")}, nil)
	profiler := matcher.profiler()
	skills, profiles := []*skill.Skill{target}, []*Profile{profiler.profile(own)}
	for _, other := range others {
		if other.Name() != own.Name {
			skills, profiles = append(skills, other), append(profiles, profiler.profile(textOf(other)))
		}
	}
	index := matcher.Index(profiles)
	ownScore := index.scores(0)[0]
	var rivals []Rival
	for _, hit := range index.rank(0) {
		if share := hit.Score / ownScore; hit.Skill != 0 && share >= leastShare && len(rivals) < limit {
			rivals = append(rivals, Rival{Skill: skills[hit.Skill], Share: share, Matched: index.explain(0, hit.Skill)})
		}
	}
	return rivals
}

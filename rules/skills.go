package rules

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

// Skills is the kind of agent skills. Rules over the collection are given each
// skill's [skill.Skill.Head].
var Skills = &Kind[*skill.Skill]{
	Kind: loader.SkillKind, Shrink: (*skill.Skill).Head, Worse: harmsSomeHost, Reading: readingOfHosts,
	Specimen: isSpecimenSkill, Unread: isUnread,
}

// harmsSomeHost does not count a skill becoming hidden: that is a host at last
// obeying a key that the author wrote.
func harmsSomeHost(before, after *skill.Skill) bool {
	for _, model := range host.All() {
		was, is := model.Read(before), model.Read(after)
		switch {
		case !was.Loads():
		case !is.Loads(), was.Verdict == host.OK && is.Verdict == host.Degraded, was.Keys != nil && is.Keys == nil:
			return true
		case was.Verdict == host.OK && is.Verdict == host.OK && !keepsWords(was.Description, is.Description):
			return true
		}
	}
	return false
}

// keepsWords lets text be added at the end, as when_to_use is once it can be read.
func keepsWords(before, after string) bool {
	return strings.HasPrefix(words.OneLine(after), words.OneLine(before))
}

func readingOfHosts(s *skill.Skill) string {
	var all strings.Builder
	for _, model := range host.All() {
		if model.IsAgent() {
			reading := model.Read(s)
			fmt.Fprintf(&all, "%s %q %q\n", reading.Verdict, reading.Name, strings.TrimSpace(reading.Description))
		}
	}
	return all.String()
}

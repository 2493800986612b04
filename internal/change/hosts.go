package change

import (
	"cmp"
	"fmt"
	"path"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// HostChange is a host whose verdict on the skill differs between the versions.
type HostChange struct {
	Host host.ID      `json:"host"`
	Old  host.Verdict `json:"old"`
	New  host.Verdict `json:"new"`
	// Reason explains the new verdict.
	Reason string `json:"reason"`
}

func (h HostChange) change() Change {
	detail := fmt.Sprintf("was %s, is %s", h.Old, h.New)
	if h.Reason != "" {
		detail += ": " + h.Reason
	}
	return Change{Class: Major, Reason: "host verdict: " + string(h.Host), Detail: detail}
}

func compareHosts(before, after *skill.Skill, targets host.Targets) []HostChange {
	if targets.IsZero() {
		targets = host.Guess()
	}
	if before.Folder != after.Folder || !isSkillFile(before) || !isSkillFile(after) {
		folder := cmp.Or(before.Get("name").Scalar(), after.Name())
		before, after = asInstalled(before, folder), asInstalled(after, folder)
	}
	changes := []HostChange{}
	for model := range targets.Each {
		if was, is := judge(model, before), judge(model, after); was.Verdict != is.Verdict {
			changes = append(changes, HostChange{Host: model.ID, Old: was.Verdict, New: is.Verdict, Reason: is.Reason})
		}
	}
	return changes
}

func isSkillFile(s *skill.Skill) bool { return path.Base(s.File.Path) == skill.FileName }

// asInstalled moves a copy such as old/SKILL.md or new.md to a folder of the
// given name, so that hosts judge its text and not where it was put to compare.
func asInstalled(s *skill.Skill, folder string) *skill.Skill {
	if isSkillFile(s) && s.Get("name").Scalar() == s.Folder {
		return s
	}
	file := path.Join("/skills", path.Base(folder), skill.FileName)
	return skill.Parse(source.New(file, s.File.Encoding.Encode(s.File.Text)), skill.Place{})
}

func judge(model *host.Model, s *skill.Skill) host.Judgement {
	outcome := model.Place([]*skill.Skill{s}, host.Scene{ProjectRoot: s.Dir})[0]
	return outcome.Reading.Worse(model.JudgeKeys(s)).Worse(outcome.Placement)
}

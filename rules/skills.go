package rules

import (
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
)

// Skills is the kind of agent skills. Rules over the collection are given each
// skill's [skill.Skill.Head].
var Skills = &Kind[*skill.Skill]{Kind: loader.SkillKind, Shrink: (*skill.Skill).Head}

package fileref

import (
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
)

var (
	runFolders = rules.NewRunFact(func(env *rules.Env, _ struct{}) *Folders { return NewFolders(env.FS) })
	graphs     = rules.NewFact(func(c *rules.Context, s *skill.Skill) *Graph { return Walk(s, runFolders.Of(c, struct{}{})) })
)

// Of returns the graph of the skill being checked, which all rules share.
func Of(p *rules.Pass, s *skill.Skill) *Graph { return graphs.Of(p.Context, s) }

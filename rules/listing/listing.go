// Package listing checks the skills that a host lists together: whether they
// fit its budget, and whether their names tell them apart.
package listing

import (
	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules"
)

const family = "listing"

var sets = rules.NewFact(func(c *rules.Context, _ struct{}) []*skillset.Set {
	return skillset.Group(rules.Skills.In(c.Collection))
})

// describe names a set in a message.
func describe(p *rules.Pass, set *skillset.Set) string {
	if set.Kind == skillset.Plugin {
		return "the plugin " + words.Quote(set.Name)
	}
	if dir := p.Rel(set.Dir); dir != "." {
		if dir == "skills" {
			return "skills/"
		}
		return dir
	}
	return "this folder"
}

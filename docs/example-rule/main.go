// Command teamlint is skilllint with one more rule.
package main

import (
	"github.com/skilllint/skilllint/cmd/skilllint/app"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
	"github.com/skilllint/skilllint/rules/diag"
)

var needsOwner = rules.Register(&rules.Rule{
	ID: "needs-owner", Family: "team", Severity: diag.Error,
	Summary: "A skill names no owner.", Why: "Nobody is told when it breaks.", Help: "add metadata.owner", Source: "The team's handbook.",
	Bad:  rules.SkillExample("---\nname: demo\n---\n"),
	Good: rules.SkillExample("---\nname: demo\nmetadata: {owner: billing}\n---\n"),
	Checks: []rules.Check{rules.Skills.EachParsed(func(p *rules.Pass, s *skill.Skill) {
		if s.Get("metadata", "owner") == nil {
			p.Reportf(s.SpanOf("name"), "%s has no owner", s.Name())
		}
	})},
})

func main() { app.Main() }

// Package upload checks what claude.ai and ClawHub ask of a skill besides its
// keys. Its rules run only when one of them is a target.
package upload

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	family  = "upload"
	sources = "https://platform.claude.com/docs/en/build-with-claude/skills-guide, and the source of ClawHub (convex/lib)."
)

type uploadOf struct {
	skill *skill.Skill
	model *host.Model
}

var objections = rules.NewFact(func(_ *rules.Context, u uploadOf) []host.Objection { return u.model.Objections(u.skill) })

// checks reports the upload targets' objections on one topic.
func checks(topic host.Topic) []rules.Check {
	return []rules.Check{rules.Skills.Each(func(p *rules.Pass, s *skill.Skill) {
		for _, m := range hostcheck.Models(p) {
			if !m.Upload {
				continue
			}
			for _, objection := range objections.Of(p.Context, uploadOf{s, m}) {
				if objection.Topic != topic {
					continue
				}
				d := diag.Diagnostic{Span: objection.Span, Message: objection.Reason}
				if objection.Bundled != "" {
					d.File = source.Empty(s.Dir + "/" + objection.Bundled)
				}
				hostcheck.Report(p, m.ID, hostcheck.Refuses, d)
			}
		}
	})}
}

var sound = rules.SkillExample(hostcheck.Sample(""))

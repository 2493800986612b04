package placement

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	many := func(copies int) rules.Example {
		text := "---\nname: task-«n»\ndescription: Does task «n».\n---\nDo it.\n"
		return rules.Example{}.WithFile(rules.ExampleFile{Path: ".agents/skills/task-«n»/SKILL.md", Text: text, Copies: copies})
	}
	rules.Register(&rules.Rule{
		ID: "skill-count", Family: family, Severity: diag.Error,
		Summary: "A root holds more skills than a host loads from one.",
		Why:     "OpenClaw loads the first 200 skills of a root, by folder name, and leaves the rest out without a message.",
		Help:    "remove skills from this root, or have users raise skills.limits.maxSkillsLoadedPerSource",
		Source:  observed,
		Bad:     many(201),
		Good:    many(200),
		Checks:  []rules.Check{rules.Skills.All(checkCount)},
	})
}

func checkCount(p *rules.Pass, _ []*skill.Skill) {
	for _, session := range sessions.Of(p.Context, struct{}{}) {
		var firsts []*host.Outcome
		lost := map[string][]string{}
		for _, o := range session.outcomes {
			if o.Fault != host.TooMany || !p.ScopeOf(o.Skill).Targets.Has(session.model.ID) {
				continue
			}
			if lost[o.Site.Dir] == nil {
				firsts = append(firsts, o)
			}
			lost[o.Site.Dir] = append(lost[o.Site.Dir], o.Name)
		}
		for _, o := range firsts {
			names, limit := lost[o.Site.Dir], session.model.Layout.MaxPerRoot
			p.Report(diag.Diagnostic{
				Folder: o.Site.Dir, File: o.File(), Span: o.Skill.File.LineSpan(1), Targets: rules.TargetNames(session.model.ID),
				Message: fmt.Sprintf("%s holds %s; %s loads the first %d and leaves out %s",
					o.Site.Path, words.Count(limit+len(names), "skill"), session.model.Title, limit, words.Some(names, 3)),
			})
		}
	}
}

package placement

import (
	"fmt"
	"iter"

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

func checkCount(p *rules.Pass, skills []*skill.Skill) {
	for m := range p.Targets.Each {
		limit := m.Layout.MaxPerRoot
		if limit == 0 || len(skills) <= limit {
			continue
		}
		for _, candidates := range m.Layout.Sessions(skills, host.SceneOf(p.Root, p.Targets)) {
			if len(candidates) > limit {
				reportFullRoots(p, m, m.Surplus(candidates))
			}
		}
	}
}

// reportFullRoots reports each root once, at the first skill that is left out.
func reportFullRoots(p *rules.Pass, m *host.Model, surplus iter.Seq[*host.Outcome]) {
	var firsts []*host.Outcome
	lost := map[string][]string{}
	for o := range surplus {
		if !p.ScopeOf(o.Skill).Targets.Has(m.ID) {
			continue
		}
		if lost[o.Site.Dir] == nil {
			firsts = append(firsts, o)
		}
		lost[o.Site.Dir] = append(lost[o.Site.Dir], o.Name)
	}
	for _, o := range firsts {
		names, limit := lost[o.Site.Dir], m.Layout.MaxPerRoot
		p.Report(diag.Diagnostic{
			Folder: o.Site.Dir, File: o.File(), Span: o.Skill.File.LineSpan(1), Targets: rules.TargetNames(m.ID),
			Message: fmt.Sprintf("%s holds %s; %s loads the first %d and leaves out %s",
				o.Site.Path, words.Count(limit+len(names), "skill"), m.Title, limit, words.Some(names, 3)),
		})
	}
}

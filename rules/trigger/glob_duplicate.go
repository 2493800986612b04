package trigger

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "glob-duplicate",
		Aliases:  []string{"M1"},
		Family:   family,
		Severity: diag.Warning,
		Summary:  "Several skills declare the identical glob.",
		Why:      "They compete for every file that it matches. When all of them declare it in `paths`, they simply all load, and this is only info.",
		Help:     "narrow the glob in all but one skill, or merge the skills",
		Source:   blockDoc,
		Bad:      pairExample("**/*.sql", "**/*.sql"),
		Good:     pairExample("**/*.sql", "**/*.ts"),
		Checks:   []rules.Check{rules.Skills.All(checkDuplicates)},
	})
}

func checkDuplicates(p *rules.Pass, _ []*skill.Skill) {
	const mostNames = 25
	reported := map[place]bool{}
	for _, set := range claimedGlobs.Of(p.Context, struct{}{}) {
		for _, c := range set {
			first := c.claims[0]
			if len(c.claims) < 2 || reported[first.place()] {
				continue
			}
			reported[first.place()] = true
			d := diag.Diagnostic{File: first.skill.File, Span: first.Span, Severity: conflictSeverity(first, c.claims[1])}
			names := []string{first.skill.Name()}
			for _, other := range c.claims[1:] {
				names = append(names, other.skill.Name())
				d.Related = append(d.Related, other.related(other.skill.Name()+" declares it too"))
			}
			d.Message = fmt.Sprintf("%s declare the glob %s: %s", words.Count(len(names), "skill"), coverage.QuotePath(first.Text), words.Some(names, mostNames))
			p.Report(d)
		}
	}
}

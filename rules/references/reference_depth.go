package references

import (
	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	chain := func(body string) rules.Example {
		return withRates(body).With("skills/demo/references/tax.md", "Apply [the rates](rates.md).\n")
	}
	rules.Register(&rules.Rule{
		ID:       "reference-depth",
		Family:   family,
		Severity: diag.Info,
		Summary:  "A document can be reached only through another reference.",
		Why:      "Agents tend to preview, not read, a file that a reference leads to, so what lies two steps from SKILL.md is easily missed.",
		Help:     "link to it from SKILL.md too",
		Source:   specSource,
		Bad:      chain("Follow [the tax guide](references/tax.md)."),
		Good:     chain("Follow [the tax guide](references/tax.md) and [the rates](references/rates.md)."),
		Checks:   []rules.Check{rules.Skills.Each(checkDepth)},
	})
}

func checkDepth(p *rules.Pass, s *skill.Skill) {
	var parents []*fileref.Page
	children := map[*fileref.Page][]*fileref.Page{}
	for _, page := range fileref.Of(p, s).Pages {
		if page.Depth != 2 || page.IsTemplate() {
			continue
		}
		if children[page.Parent] == nil {
			parents = append(parents, page.Parent)
		}
		children[page.Parent] = append(children[page.Parent], page)
	}
	for _, parent := range parents {
		var names []string
		for _, child := range children[parent] {
			names = append(names, words.Quote(child.Name))
		}
		p.Report(diag.Diagnostic{
			File: parent.File, Span: children[parent][0].Via,
			Message: "only this reference, and not SKILL.md, leads to " + words.Some(names, 3),
		})
	}
}

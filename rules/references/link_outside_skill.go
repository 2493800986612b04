package references

import (
	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "link-outside-skill",
		Family:   family,
		Severity: diag.Info,
		Summary:  "A link or path leads out of the skill's folder.",
		Why: "It works while the whole repository or plugin is in place, and that is common practice. An upload, or an install of this " +
			"skill alone, takes only the folder, so for an upload target the finding is a warning.",
		Help:   "copy the file into the skill, or link to it by its web address",
		Source: specSource,
		Bad:    withBody("Apply [the rates](../../docs/rates.md).").With("docs/rates.md", "Books: 7%.\n"),
		Good:   withRates("Apply [the rates](references/rates.md)."),
		Checks: []rules.Check{rules.Skills.Each(checkOutside)},
	})
}

func checkOutside(p *rules.Pass, s *skill.Skill) {
	var uploads []host.ID
	for _, model := range p.Targets.Models() {
		if model.Upload {
			uploads = append(uploads, model.ID)
		}
	}
	for _, page := range fileref.Of(p, s).Pages {
		reported := map[string]bool{}
		leaves := func(use fileref.Use) bool {
			if !use.Target.Exists() || use.Target.Name != "" || reported[use.Target.Path] {
				return false
			}
			if !use.Link && (use.Target.IsDir || lineSetting(page, use.Span).isLinkLabel() || placeOf(page, use.Span.Start) == inSample) {
				return false
			}
			reported[use.Target.Path] = true
			return true
		}
		for _, group := range append(grouped(page, page.Links, leaves), grouped(page, page.Names, leaves)...) {
			d := group.diagnostic(page, group.quoted(page)+" lies outside the skill, and is lost when the skill is installed alone")
			if len(uploads) > 0 {
				d.Message = group.quoted(page) + " lies outside the skill, and is lost in an upload to " + host.Titles(uploads)
				d.Severity, d.Targets = diag.Warning, rules.TargetNames(uploads...)
			}
			p.Report(d)
		}
	}
}

package content

import (
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "body-empty",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A skill has no instructions.",
		Why: "The skill is listed and chosen, and then tells the agent nothing. A title or a comment alone counts as empty. A skill that " +
			"exists to register `hooks` needs no body, and one whose description calls it a placeholder gets advice.",
		Help:   "write the instructions below the frontmatter",
		Source: specSource,
		Bad:    rules.SkillExample(exampleHeader),
		Good:   withBody("Add the tax."),
		Checks: []rules.Check{rules.Skills.EachParsed(checkBody)},
	})
}

// maxTitleWords tells a title from an instruction written as a heading.
const maxTitleWords = 6

func checkBody(p *rules.Pass, s *skill.Skill) {
	if isHookPlaceholder(s) || fileref.IsTemplateSkill(s) || s.Get("hooks") != nil || s.Get("command-dispatch") != nil {
		return
	}
	rest, title := strings.TrimSpace(s.File.Slice(s.BodySpan())), ""
	for rest != "" {
		switch {
		case strings.HasPrefix(rest, "<!--"):
			_, rest, _ = strings.Cut(rest, "-->")
		case strings.HasPrefix(rest, "# ") && title == "":
			title = textscan.After(rest, 0)
			rest = rest[len(title):]
		default:
			return
		}
		rest = strings.TrimSpace(rest)
	}
	if len(textscan.Words(title)) > maxTitleWords {
		return
	}
	d := diag.Diagnostic{Span: s.File.LineAt(max(0, s.BodySpan().Start-1)), Message: "the skill has no instructions after its frontmatter"}
	if title != "" {
		d.Message = "the skill has a title but no instructions"
	}
	if textscan.HasAnyPrefix(strings.ToLower(s.Description()), "placeholder for", "coming soon", "deprecated") {
		d.Severity = diag.Info
	}
	p.Report(d)
}

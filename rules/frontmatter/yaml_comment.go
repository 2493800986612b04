package frontmatter

import (
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/mend"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "yaml-comment",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "A `#` in an unquoted value starts a comment, and the rest of the line is lost.",
		Why: "The YAML is valid, so no host complains: each loads the text up to the `#`. " +
			"A remark that is set off as one, such as `license: MIT  # see LICENSE`, is not reported.",
		Help:   `put the value in quotes; if the rest is a comment, write two spaces before the "#" and one after it`,
		Source: "YAML 1.2, section 6.6, and runs of each host.",
		Bad:    rules.SkillExample(describedAs("Posts invoices to #billing. Use when asked to bill a customer.")),
		Good:   rules.SkillExample(describedAs(`"Posts invoices to #billing. Use when asked to bill a customer."`)),
		Checks: []rules.Check{rules.Skills.EachParsed(checkComments)},
	})
}

func checkComments(p *rules.Pass, s *skill.Skill) {
	if !strings.Contains(s.File.Slice(s.Frontmatter.Content), "#") {
		return
	}
	for holder := range mapsIn(s) {
		for _, field := range holder.Fields {
			if cut, found := mend.CutOf(s.File.Text, field); found && holder.Style == tree.Block {
				p.Report(describeCut(s, field, cut, holder == s.Frontmatter.Root && field.Key == "description"))
			}
		}
	}
}

func describeCut(s *skill.Skill, field tree.Field, cut mend.Cut, isDescription bool) diag.Diagnostic {
	span, text := cut.Requote(field)
	d := diag.Diagnostic{Span: cut.Lost, Severity: diag.Warning, Fix: diag.Replace("quote the value", span, text)}
	d.Fix.Safe = !cut.Guessed
	subject := "the value of " + words.Quote(field.Key)
	if isDescription {
		subject, d.Severity = "the description", diag.Error
	}
	lost := "1 character is"
	if length := utf8.RuneCountInString(s.File.Slice(cut.Lost)); length > 1 {
		lost = words.Number(length) + " characters are"
	}
	d.Message = subject + ` is cut at " #"; ` + lost + " lost"
	return d
}

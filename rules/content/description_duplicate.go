package content

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	pair := func(second string) rules.Example {
		return rules.FileExample("skills/bill/SKILL.md", described("bill", "Formats invoices. Use when asked to bill a customer.")).
			With("skills/refund/SKILL.md", described("refund", second))
	}
	rules.Register(&rules.Rule{
		ID:       "description-duplicate",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "Two skills that are listed together have the same description, or nearly.",
		Why: "The model cannot tell which to choose; usually one skill was copied from the other. Skills are compared within one skills " +
			"folder or plugin. The same words are a warning, or info between numbered versions such as `pdf` and `pdf-v2`. " +
			"Sharing four words in five is info, unless the words that differ are " +
			"in the skills' names and so tell them apart.",
		Help:   "say in each description what sets the skill apart, or merge the skills",
		Source: specSource,
		Bad:    pair("Formats invoices. Use when asked to bill a customer."),
		Good:   pair("Writes credit notes. Use when a customer returns goods."),
		Checks: []rules.Check{rules.Skills.All(checkDuplicates)},
	})
}

func checkDuplicates(p *rules.Pass, skills []*skill.Skill) {
	reported := map[*skill.Skill]bool{}
	for _, set := range skillset.Distinct(skills) {
		var members []*skill.Skill
		var texts []string
		for _, s := range set.Skills {
			if isChosenByDescription(s) && !isTemplateDescription(s.Description()) && !fileref.IsTemplateSkill(s) {
				members, texts = append(members, s), append(texts, s.Description()+" "+s.Get("when_to_use").Scalar())
			}
		}
		for _, twin := range findTwins(texts) {
			s, first := members[twin.later], members[twin.earlier]
			// Two skills of one name are a fault of placement.
			if reported[s] || s.Name() == first.Name() || !twin.same && namesTellApart(s, first) {
				continue
			}
			reported[s] = true
			d := diag.Diagnostic{
				File: s.File, Span: s.SpanOf("description"),
				Message: "the description is the same as that of " + words.Quote(first.Name()),
				Related: []diag.Related{{File: first.File, Span: first.SpanOf("description"), Message: "the other description"}},
			}
			if !twin.same {
				d.Severity, d.Message = diag.Info, "the description is nearly the same as that of "+words.Quote(first.Name())
			} else if unnumbered(s.Name()) == unnumbered(first.Name()) {
				d.Severity = diag.Info
			}
			p.Report(d)
		}
	}
}

// unnumbered cuts "-2" or "-v2" off a name.
func unnumbered(name string) string {
	stem := strings.TrimRight(name, "0123456789")
	if stem == name {
		return name
	}
	return strings.TrimSuffix(strings.TrimSuffix(stem, "-v"), "-")
}

// namesTellApart recognises a family of skills made from one sentence, each about
// the product or language in its name.
func namesTellApart(a, b *skill.Skill) bool {
	hasOwnWord := func(s, other *skill.Skill) bool {
		own, others := strings.ToLower(s.Description()), strings.ToLower(other.Description())
		return slices.ContainsFunc(textscan.Words(strings.ToLower(words.Shorten(s.Name(), 100))), func(word string) bool {
			return strings.Contains(own, word) && !strings.Contains(others, word)
		})
	}
	return hasOwnWord(a, b) || hasOwnWord(b, a)
}

package frontmatter

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/mend"
	header "github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "yaml-syntax",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "The frontmatter is not valid YAML.",
		Why: "Each host repairs some slips and gives up on others, so a skill that works in one vanishes from another, " +
			"often with no message. When Claude Code gives up it keeps the skill and loses every key, " +
			"`disable-model-invocation` among them. The usual cause is `: ` in an unquoted description. " +
			"The other rules do not check the keys until this is fixed.",
		Help:   "put the whole value in quotes, and indent the lines that continue it",
		Source: specSource,
		Bad:    rules.SkillExample(describedAs("Formats invoices. Use when: billing a customer.")),
		Good:   rules.SkillExample(describedAs(`"Formats invoices. Use when: billing a customer."`)),
		Checks: []rules.Check{rules.Skills.Each(checkSyntax)},
	})
}

func checkSyntax(p *rules.Pass, s *skill.Skill) {
	block := s.Frontmatter
	if block.State != header.Present || block.Valid() || block.Problems[0].Cause == tree.OverLimit {
		return
	}
	problem := block.Problems[0]
	d := diag.Diagnostic{Span: problem.Span, Severity: hostcheck.Ceiling(p, s), Message: "invalid YAML: " + problem.Message}
	if mended, ok := mend.Header(s.File.Text, block.Content); ok {
		d.Fix = replaceChanged(mended.Title, s.File, block.Content, mended.Text)
		d.Fix.Safe = !mended.Guessed
		d.Help = mended.Title
	}
	reportBroken(p, s, d)
}

// replaceChanged returns a fix that replaces a span by text, narrowed to the
// lines that differ.
func replaceChanged(title string, file *source.File, span source.Span, text string) *diag.Fix {
	before, after := slices.Collect(strings.Lines(file.Slice(span))), slices.Collect(strings.Lines(text))
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		span.Start += len(before[0])
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		span.End -= len(before[len(before)-1])
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return diag.Replace(title, span, strings.Join(after, ""))
}

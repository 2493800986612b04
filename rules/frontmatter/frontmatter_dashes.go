package frontmatter

import (
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "frontmatter-dashes",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "Three hyphens inside the frontmatter end it early.",
		Why: "Claude Code and the reference validator end the header at the first `---`, even in the middle of a quoted value. " +
			"Codex ends it at an indented `---` line. The rest of the value and every later key are lost.",
		Help:   `use a dash or two hyphens, or write "--\x2D" inside double quotes`,
		Source: observedSource,
		Bad:    rules.SkillExample(describedAs("Formats invoices --- use when asked to bill a customer.")),
		Good:   rules.SkillExample(describedAs("Formats invoices -- use when asked to bill a customer.")),
		Checks: []rules.Check{rules.Skills.EachParsed(checkDashes)},
	})
}

const dashes = "---"

func checkDashes(p *rules.Pass, s *skill.Skill) {
	content := s.Frontmatter.Content
	at := strings.Index(s.File.Slice(content), dashes)
	if at < 0 {
		return
	}
	span := source.Span{Start: content.Start + at, End: content.Start + at + len(dashes)}
	s = asUTF8(s)
	hurt := harmOf(p, s, func(model *host.Model, reading host.Reading) bool {
		return model.EndsHeaderEarly(s) && (reading.Key != "name" || !reading.Loads())
	})
	for model := range p.Targets.Each {
		if model.EndsHeaderEarly(s) {
			hurt.Add(model.ID, effect("loses", "lose", "what follows"))
		}
	}
	d := diag.Diagnostic{Span: span, Message: `"---" ends the frontmatter early`}
	var otherwise diag.Severity
	if key, value := scalarAt(s, span.Start); value != nil {
		d.Message = `"---" in the value of ` + words.Quote(key) + " ends the frontmatter early"
		d.Fix = diag.Replace(`escape the third hyphen as \x2D`, value.Span, yamlx.AlwaysQuote(value.Text))
		d.Fix.Safe, otherwise = utf8.ValidString(value.Text), diag.Warning
		if !strings.Contains(value.Text, dashes) {
			d.Fix = nil // They are in a comment on a block's first line.
		}
		if hurt.IsZero() {
			d.Message += " for some readers"
		}
	}
	hurt.report(p, d, otherwise)
}

// scalarAt returns the string that holds an offset, and its key.
func scalarAt(s *skill.Skill, offset int) (key string, value *tree.Node) {
	for holder := range mapsIn(s) {
		for _, field := range holder.Fields {
			for _, node := range append([]*tree.Node{field.Value}, field.Value.Items...) {
				if node.Kind == tree.String && node.Span.Contains(offset) {
					return field.Key, node
				}
			}
		}
	}
	return "", nil
}

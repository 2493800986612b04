package frontmatter

import (
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "yaml-repeated-key",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "A key appears twice in one map of the frontmatter.",
		Why:      "YAML forbids it. Some hosts drop the skill; the others keep the last value and lose the first.",
		Help:     "keep one of the two entries",
		Source:   specSource,
		Bad:      rules.SkillExample("---\n" + soundKeys + "license: MIT\nlicense: MIT\n---\n"),
		Good:     rules.SkillExample("---\n" + soundKeys + "license: MIT\n---\n"),
		Checks:   []rules.Check{rules.Skills.EachParsed(checkRepeatedKeys)},
	})
}

func checkRepeatedKeys(p *rules.Pass, s *skill.Skill) {
	if len(s.Frontmatter.Problems) == 0 {
		return
	}
	plain := asUTF8(s)
	hurt := harmOf(p, plain, func(_ *host.Model, reading host.Reading) bool { return reading.Key == "" && !reading.Loads() })
	for holder := range mapsIn(s) {
		previous := map[string]tree.Field{}
		for _, field := range holder.Fields {
			if first, repeated := previous[field.Key]; repeated {
				hurt.report(p, diag.Diagnostic{
					Span:    field.KeySpan,
					Message: "the key " + words.Quote(field.Key) + " is repeated",
					Related: []diag.Related{{Span: first.KeySpan, Message: "the earlier entry, whose value is lost"}},
					Fix:     removeEarlier(s.File, holder, first, field),
				}, diag.Warning)
			}
			previous[field.Key] = field
		}
	}
}

// removeEarlier is safe when the two entries say the same.
func removeEarlier(file *source.File, holder *tree.Node, earlier, later tree.Field) *diag.Fix {
	if holder.Style != tree.Block {
		return nil
	}
	lines := source.Span{Start: file.LineAt(earlier.KeySpan.Start).Start, End: file.NextLine(earlier.Span().End)}
	if strings.TrimSpace(file.Text[lines.Start:earlier.KeySpan.Start]) != "" {
		return nil
	}
	fix := diag.Replace("remove the earlier entry", lines, "")
	fix.Safe = strings.TrimSpace(file.Slice(lines)) == file.Slice(later.Span())
	return fix
}

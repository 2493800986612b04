package frontmatter

import (
	"strings"

	"github.com/skilllint/skilllint/internal/mend"
	header "github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "frontmatter-unclosed",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "The frontmatter has no closing line.",
		Why:      "The header ends at a line that is exactly `---`. Most hosts drop a skill without one; they disagree on near misses such as `----`.",
		Help:     `end the frontmatter with a line that is exactly "---"`,
		Source:   specSource,
		Bad:      rules.SkillExample("---\n" + soundKeys + "----\n"),
		Good:     rules.SkillExample(soundSkill),
		Checks:   []rules.Check{rules.Skills.Each(checkUnclosed)},
	})
}

func checkUnclosed(p *rules.Pass, s *skill.Skill) {
	block := s.Frontmatter
	if block.State != header.Unclosed {
		return
	}
	d := diag.Diagnostic{Span: block.Open, Message: `the frontmatter that opens here has no closing "---" line`}
	if near := block.Close; near.Len() > 0 && endsHeader(s, near) {
		written := s.File.Slice(near)
		d.Span, d.Message = near, "the frontmatter is closed by "+quoteFence(written)+`, not "---"`
		d.Fix = diag.Replace(`write "---"`, near, "---")
		d.Fix.Safe = strings.Trim(written, "-—. \t\u00a0\u3000") == "" && !continuesIndented(s.File, near)
	}
	reportBroken(p, s, d)
}

// continuesIndented reports whether a line and the next are both indented, as
// within a block of text.
func continuesIndented(file *source.File, line source.Span) bool {
	return strings.HasPrefix(file.Slice(line), " ") && strings.HasPrefix(file.Text[file.NextLine(line.End):], " ")
}

// endsHeader tells a mistyped fence from a rule further down in the body.
func endsHeader(s *skill.Skill, line source.Span) bool {
	content := source.Span{Start: s.File.NextLine(0), End: line.Start}
	mended, ok := mend.Header(s.File.Text, content)
	return ok && !mended.Guessed && !strings.Contains(s.File.Slice(content), "\n#")
}

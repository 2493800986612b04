package frontmatter

import (
	"fmt"
	"strings"

	header "github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "frontmatter-late",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "Something comes before the frontmatter.",
		Why:      "Hosts look for the opening `---` at the first byte. After a blank line, a comment or a heading, the header is only text.",
		Help:     `make "---" the first line of the file`,
		Source:   specSource,
		Bad:      rules.SkillExample("\n" + soundSkill),
		Good:     rules.SkillExample(soundSkill),
		Checks:   []rules.Check{rules.Skills.Each(checkLate)},
	})
}

func checkLate(p *rules.Pass, s *skill.Skill) {
	block := s.Frontmatter
	if block.State != header.Late {
		return
	}
	before := source.Span{End: block.Open.Start}
	d := diag.Diagnostic{Span: s.File.LineSpan(1), Fix: diag.Replace("remove what precedes the frontmatter", before, "")}
	line := s.File.LineOf(block.Open.Start)
	if line == 1 {
		d.Span, d.Message = before, `there is a blank or an invisible character before the opening "---"`
	} else {
		d.Message = fmt.Sprintf("the frontmatter starts on line %d, not line 1", line)
		d.Related = []diag.Related{{Span: block.Open, Message: "the frontmatter starts here"}}
	}
	if moved := strings.Trim(s.File.Slice(before), " \t\r\n\ufeff"); moved == "" {
		d.Fix.Safe = true
	} else {
		d.Fix.Title = "move the frontmatter to the top"
		d.Fix.Edits = append(d.Fix.Edits, diag.Edit{Span: source.Span{Start: block.Close.End, End: block.Close.End}, Text: "\n" + moved})
	}
	reportBroken(p, s, d)
}

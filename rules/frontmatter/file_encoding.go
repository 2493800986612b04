package frontmatter

import (
	"fmt"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "file-encoding",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "A SKILL.md has a byte order mark, is UTF-16, or is not valid UTF-8.",
		Why: "Editors on Windows save these without saying so. Codex drops a skill for any of the three, " +
			"only Gemini CLI reads UTF-16, and a byte order mark switches off OpenCode's repair of YAML.",
		Help:   "save the file as UTF-8 without a byte order mark",
		Source: observedSource,
		Bad:    rules.SkillExample("\ufeff" + soundSkill),
		Good:   rules.SkillExample(soundSkill),
		Checks: []rules.Check{rules.Skills.Each(checkEncoding)},
	})
}

func checkEncoding(p *rules.Pass, s *skill.Skill) {
	file, plain := s.File, asUTF8(s)
	if plain == s {
		return
	}
	hurt := harmOf(p, s, func(model *host.Model, reading host.Reading) bool { return reading.Reason != model.Read(plain).Reason })
	d := diag.Diagnostic{Fix: &diag.Fix{Title: "save as UTF-8 without a byte order mark", Safe: true, ToUTF8: true}}
	// The reference validator refuses a byte order mark, though YAML allows one.
	var otherwise diag.Severity
	if p.Targets.Has(host.Spec) {
		otherwise = diag.Warning
	} else if len(hurt.unsure) > 0 {
		otherwise = diag.Info
	}
	switch {
	case file.InvalidAt >= 0 && file.Encoding.IsUTF16():
		d.Message, d.Fix, otherwise = "the file is UTF-16, and damaged", nil, diag.Warning
	case file.Encoding.IsUTF16():
		d.Message = "the file is UTF-16, not UTF-8"
	case file.InvalidAt >= 0 && file.Encoding == source.UTF8:
		// There is no fix: the bytes do not say which code page they are in.
		d = diag.Diagnostic{
			Span:    source.Span{Start: file.InvalidAt, End: file.InvalidAt + 1},
			Message: fmt.Sprintf("the byte 0x%02X is not valid UTF-8", file.Text[file.InvalidAt]),
			Help:    "reopen the file in the encoding that it was written in, and save it as UTF-8",
		}
		otherwise = diag.Warning
	case file.InvalidAt >= 0:
		d.Message, otherwise = "the file starts with a byte order mark (BOM), and has bytes that are not UTF-8", diag.Warning
	default:
		d.Message = "the file starts with a byte order mark (BOM)"
	}
	hurt.report(p, d, otherwise)
}

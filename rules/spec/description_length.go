package spec

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/jsonx"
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
		ID:       "description-length",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The description has more than 1,024 characters, or a host cuts it in its listing.",
		Why: "The specification allows 1,024 code points; uploads refuse more, and Codex and Copilot cut there. Claude Code lists the " +
			"description and `when_to_use` together and cuts them at 1,536 UTF-16 units, or at the project's `skillListingMaxDescChars`. " +
			"The end, which usually says when to use the skill, is what gets lost.",
		Help:   "shorten it, and move the details into the body",
		Source: specification,
		Bad:    example("name: demo\ndescription: «Formats invoices.  ×60»\n"),
		Good:   example("name: demo\n" + described),
		Checks: []rules.Check{rules.Skills.EachParsed(checkDescriptionLength)},
	})
}

func checkDescriptionLength(p *rules.Pass, s *skill.Skill) {
	field, _ := s.Field("description")
	if !field.Value.Is(tree.String) {
		return
	}
	var harm hostcheck.Harm
	d := diag.Diagnostic{Span: hostcheck.Place(s.File, field)}
	for _, m := range hostcheck.Models(p) {
		cut, ok := m.DescriptionCut(s, listingCap(p, m))
		if !ok {
			continue
		}
		at := "at " + words.Number(cut.Limit)
		effect := hostcheck.Effect{One: "cuts it " + at, Many: "cut it " + at, Severity: diag.Warning}
		// Emoji count twice in UTF-16; a host that was never run must not make
		// that more than advice unless it was asked for.
		if m.Evidence != host.Observed && p.Targets.Origin() != host.Chosen {
			effect.Severity = diag.Info
		}
		harm.Add(m.ID, effect)
		if d.Message == "" {
			d.Message = cut.Reason
		}
	}
	if key := addLimits(p, &harm, field); key != nil {
		d.Message = key.Overflow(field.Value)
	}
	harm.Report(p, d)
}

// projectCap is the skillListingMaxDescChars of the project at a root, or 0.
// Settings that cannot be read are the business of listing-budget.
var projectCap = rules.NewRunFact(func(env *rules.Env, root string) int {
	var settings struct {
		Cap int `json:"skillListingMaxDescChars"`
	}
	if jsonx.ReadFile(env.FS, source.Abs(root, ".claude/settings.json"), &settings) != nil {
		return 0
	}
	return max(0, settings.Cap)
})

func listingCap(p *rules.Pass, m *host.Model) int {
	if m.ID != host.ClaudeCode {
		return 0
	}
	return projectCap.Of(p.Context, p.Root)
}

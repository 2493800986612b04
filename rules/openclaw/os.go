package openclaw

import (
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "openclaw-os",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A value of `metadata.openclaw.os` matches no system.",
		Why: "At run time OpenClaw compares it with `darwin`, `linux` or `win32`, exactly. With `macos`, `windows` or `Linux` the model " +
			"never sees the skill on that system, although `openclaw skills list` may call it eligible.",
		Help:   "use darwin, linux or win32",
		Source: openClawSource,
		Bad:    example("os: [macos, linux]"),
		Good:   example("os: [darwin, linux]"),
		Checks: checks(checkSystems),
	})
}

func checkSystems(p *rules.Pass, s *skill.Skill, block host.OpenClawBlock) {
	if len(block.BadSystems) == 0 {
		return
	}
	// One finding mends the whole list.
	d := diag.Diagnostic{Span: block.BadSystems[0].Span, Message: block.BadSystems[0].Reason}
	severity := diag.Info
	for i, loss := range block.BadSystems {
		if !slices.Contains(block.OS, loss.Repair) {
			severity = diag.Warning
		}
		if i > 0 {
			d.Related = append(d.Related, diag.Related{Span: loss.Span, Message: loss.Reason})
		}
		if fix := hostcheck.Respell(s.File, loss.Span, loss.Repair); fix != nil && d.Fix == nil {
			d.Fix = &diag.Fix{Title: "use OpenClaw's names for the systems", Edits: fix.Edits}
		} else if fix != nil {
			d.Fix.Edits = append(d.Fix.Edits, fix.Edits...)
		}
	}
	does := "never matches it"
	if len(block.BadSystems) == len(block.OS) {
		does = "hides the skill from the model on every system"
	}
	hostcheck.Report(p, host.OpenClaw, hostcheck.Does(severity, does), d)
}

package openclaw

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "openclaw-install",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "OpenClaw drops an entry of `metadata.openclaw.install`.",
		Why: "The kinds are `brew` (with `formula` or `cask`), `node` and `uv` (`package`), `go` (`module`) and `download` (an http or https " +
			"`url`). Any other entry is dropped without a message, so the user is not told how to get the missing program. " +
			"An `apt` entry beside one that works is advice, since no kind could replace it.",
		Help:   "use one of the five kinds, with its required key",
		Source: openClawSource,
		Bad:    example("install: [{kind: npm, package: prettier}]"),
		Good:   example("install: [{kind: node, package: prettier}]"),
		Checks: checks(func(p *rules.Pass, s *skill.Skill, block host.OpenClawBlock) {
			for _, loss := range block.BadInstallers {
				severity := diag.Warning
				if len(block.Install) > 0 && strings.Contains(s.File.Slice(loss.Span), "apt") {
					severity = diag.Info
				}
				reportLosses(p, s, []host.Loss{loss}, hostcheck.Does(severity, "drops the entry"))
			}
		}),
	})
}

package codex

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "codex-option-ignored",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "Codex ignores one field of `agents/openai.yaml`.",
		Why: "It drops, without a message, a colour that is not `#RRGGBB`, an icon outside `assets/`, a text that is too long, a " +
			"dependency without `type` and `value`, and any key that is misspelt or under the wrong parent.",
		Help:   "correct the field, or remove it",
		Source: codexSource,
		Bad:    example("", "interface:\n  brand_color: #3B82F6\n"),
		Good:   example("", "interface:\n  brand_color: \"#3B82F6\"\n"),
		Checks: checks(checkIgnored),
	})
}

func checkIgnored(p *rules.Pass, s *skill.Skill, options host.CodexOptions) {
	if options.Root == nil {
		return
	}
	reportLosses(p, options.File, options.Dropped, hostcheck.Ignores)
	for _, key := range []string{"icon_small", "icon_large"} {
		icon := options.Root.Get("interface", key)
		if icon.Scalar() == "" || slices.ContainsFunc(options.Dropped, func(loss host.Loss) bool { return loss.Span == icon.Span }) {
			continue
		}
		if _, err := p.FS.Stat(source.Abs(s.Dir, icon.Text)); err != nil {
			hostcheck.Report(p, host.Codex, hostcheck.Does(diag.Warning, "shows no icon"), diag.Diagnostic{
				File: options.File, Span: icon.Span, Message: fmt.Sprintf("%s names %s, which does not exist", key, words.Quote(icon.Text)),
			})
		}
	}
}

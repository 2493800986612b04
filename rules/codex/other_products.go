package codex

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "codex-other-products",
		Family:   family,
		Severity: diag.Error,
		Summary:  "`policy.products` leaves out Codex.",
		Why:      "Codex then removes the skill without a message. That may be meant, so it is only advice unless Codex is named as a target.",
		Help:     "add codex to policy.products, or remove the key",
		Source:   codexSource,
		Bad:      example("", "policy:\n  products: [chatgpt]\n"),
		Good:     example("", "policy:\n  products: [chatgpt, codex]\n"),
		Checks:   checks(checkProducts),
	})
}

func checkProducts(p *rules.Pass, _ *skill.Skill, options host.CodexOptions) {
	if !options.Removes() {
		return
	}
	effect := hostcheck.Drops
	if p.Targets.Origin() == host.Guessed {
		effect = effect.At(diag.Info)
	}
	field, _ := options.Root.Get("policy").Field("products")
	hostcheck.Report(p, host.Codex, effect, diag.Diagnostic{File: options.File, Span: field.KeySpan, Message: "policy.products leaves out codex"})
}

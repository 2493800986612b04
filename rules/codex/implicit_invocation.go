package codex

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	const disabled = "disable-model-invocation: true\n"
	rules.Register(&rules.Rule{
		ID:       "codex-implicit-invocation",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "`disable-model-invocation` does not keep the skill from Codex's model.",
		Why: "Codex ignores that key, and reads `policy.allow_implicit_invocation` in `agents/openai.yaml` instead. Without it the model " +
			"may start a skill, such as a deployment, that only the user should. Outside a host's root it is advice, unless you chose the targets.",
		Help:   "also set policy.allow_implicit_invocation to false in " + host.CodexOptionsFile,
		Source: codexSource,
		Bad:    example(disabled, "interface:\n  display_name: Invoices\n"),
		Good:   example(disabled, implicitOff),
		Checks: checks(checkImplicit),
	})
}

func checkImplicit(p *rules.Pass, s *skill.Skill, options host.CodexOptions) {
	// An author who has tried to set the policy knows; a fault there is reported there.
	if !host.ModelInvocationOff(s) || options.Removes() || options.File != nil && strings.Contains(options.File.Text, "implicit") {
		return
	}
	effect := hostcheck.Does(diag.Warning, "ignores it and still offers the skill to the model")
	if hostcheck.MayBeForOthers(p, s) {
		effect = effect.At(diag.Info)
	}
	field, _ := s.Field("disable-model-invocation")
	hostcheck.Report(p, host.Codex, effect, diag.Diagnostic{Span: field.Span(), Message: "disable-model-invocation is set"})
}

package codex

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "codex-options-discarded",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.UnsafeFix,
		Summary:  "Codex discards the whole of `agents/openai.yaml`.",
		Why: "One syntax error or value of the wrong type is enough, and only a log line says so. The skill still loads, without its " +
			"interface, dependencies and policy: with `\"false\"` in quotes, a skill that was meant to be hidden is offered to the model.",
		Help:   "correct the value; switches are true or false without quotes",
		Source: codexSource,
		Bad:    example("", "policy:\n  allow_implicit_invocation: \"false\"\n"),
		Good:   example("", implicitOff),
		Checks: checks(checkDiscarded),
	})
}

func checkDiscarded(p *rules.Pass, s *skill.Skill, options host.CodexOptions) {
	reportLosses(p, options.File, options.Fatal, hostcheck.Does(diag.Error, "discards the whole file"))
	if options.File != nil {
		return
	}
	stem := strings.TrimSuffix(host.CodexOptionsFile, ".yaml")
	for _, name := range []string{stem + ".yml", stem + ".json"} {
		if _, ok := s.Bundled(name); ok {
			hostcheck.Report(p, host.Codex, hostcheck.Does(diag.Warning, "does not read it"), diag.Diagnostic{
				File:    source.Empty(source.Abs(s.Dir, name)),
				Message: "the file is not named " + host.CodexOptionsFile,
				Help:    "rename the file",
			})
		}
	}
}

package gate

import (
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "gate-setting-ignored",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A setting in the gate file has no effect.",
		Why: "An unknown tier, mode or signal, a misspelt or repeated key, and a match setting for a token that is not listed are all " +
			"passed over, so the gate does not bind or is not detected as its author meant. An entry with no name is skipped, and is only noted.",
		Help:   "correct the setting or remove it",
		Source: formatDoc,
		Bad:    example(plainSkill, `{"skill": "demo", "session_signals": ["lock"], "signal_match_mode": {"lock": "regex"}}`),
		Good:   example(plainSkill, `{"skill": "demo", "session_signals": ["lock"], "signal_match_mode": {"lock": "word"}}`),
		Checks: []rules.Check{rules.Gates.All(checkSettings)},
	})
}

func checkSettings(p *rules.Pass, _ []*gate.File) {
	for _, file := range p.GateFiles() {
		if len(file.Errors) > 0 {
			continue
		}
		for _, problem := range file.Warnings {
			p.Report(diag.Diagnostic{File: file.File, Span: problem.Span, Message: problem.Message})
		}
		for _, problem := range file.Skipped {
			p.Report(diag.Diagnostic{File: file.File, Span: problem.Span, Severity: diag.Info, Message: problem.Message})
		}
	}
}

package gate

import (
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "gate-file-invalid",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The gate file is not valid JSON, or has a value of the wrong type.",
		Why:      "No gate of a malformed file is checked or enforced.",
		Help:     `write the file as {"gates": [{"id": "name", "tier": "A"}]}`,
		Source:   formatDoc,
		Bad:      example(triggeredSkill, `{"id": "demo", "tier": "A"},`),
		Good:     example(triggeredSkill, `{"id": "demo", "tier": "A"}`),
		Checks:   []rules.Check{rules.Gates.All(checkValid)},
	})
}

func checkValid(p *rules.Pass, _ []*gate.File) {
	for _, file := range p.GateFiles() {
		for _, problem := range file.Errors {
			p.Report(diag.Diagnostic{File: file.File, Span: problem.Span, Message: problem.Message})
		}
	}
}

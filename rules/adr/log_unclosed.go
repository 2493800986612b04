package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-log-unclosed",
		Severity: diag.Error,
		Summary:  "A round concludes approvable while an issue is pending.",
		Why:      "A tool that reads the outcomes takes the record as blocked, and a reader of the conclusion takes it as approved.",
		Help:     "give each issue an outcome with \"skilllint adr resolve\"",
		Bad:      logExample("012.md", "approvable", "severity: HIGH"),
		Good:     logExample("012.md", "approvable", "severity: HIGH, outcome: fixed"),
		Checks:   []rules.Check{adrcheck.Logs.Each(func(p *rules.Pass, log *adrlog.Log) { reportFaults(p, log.Unclosed()) })},
	})
}

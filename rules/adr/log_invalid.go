package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-log-invalid",
		Severity: diag.Error,
		Summary:  "A review log breaks its format.",
		Why:      "Other tools read the rounds and outcomes, and no round can be added to a log whose frontmatter does not parse.",
		Help:     "mend the frontmatter; write new rounds with \"skilllint adr record\"",
		Bad:      logExample("012.md", "revise", "severity: BLOCKER"),
		Good:     logExample("012.md", "revise", "severity: HIGH"),
		Checks:   []rules.Check{adrcheck.Logs.Each(checkLogFormat)},
	})
}

func checkLogFormat(p *rules.Pass, log *adrlog.Log) {
	if log.HasHeader() {
		reportFaults(p, log.Faults())
	}
}

func reportFaults(p *rules.Pass, faults []adrlog.Fault) {
	for _, fault := range faults {
		p.Reportf(fault.Span, "%s", fault.Message)
	}
}

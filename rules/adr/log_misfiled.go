package adr

import (
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	register(&rules.Rule{
		ID:       "adr-log-misfiled",
		Severity: diag.Warning,
		Summary:  "A file among the review logs is not the log of the record that its name says.",
		Why:      "Logs are looked up by number, so rounds in a recovery file, or under another number, are never seen. A file with no frontmatter holds none.",
		Help:     "keep each record's rounds in the frontmatter of reviews/NNN.md",
		Bad:      logExample("021.md", "revise", "severity: HIGH"),
		Good:     logExample("012.md", "revise", "severity: HIGH"),
		Checks:   []rules.Check{adrcheck.Logs.Each(checkLogName)},
	})
}

func checkLogName(p *rules.Pass, log *adrlog.Log) {
	if fault, misfiled := log.Misfiling(); misfiled {
		p.Reportf(fault.Span, "%s", fault.Message)
	}
}

package app

import (
	"fmt"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/reporters"
)

// findingFormats are the formats of every command that prints findings.
// "lines" is what "text" is when piped; an editor's task runs on a terminal.
var findingFormats = []string{"text", "lines", "json", "sarif", "github", "gitlab", "markdown"}

var reporterOf = map[string]reporters.Reporter{
	"text": reporters.Text, "lines": reporters.Text, "json": reporters.JSON, "sarif": reporters.SARIF,
	"github": reporters.GitHub, "gitlab": reporters.GitLab, "markdown": reporters.Markdown,
}

// report writes a run's findings in the chosen format, and its summary.
func (c *call) report(options engine.Options, result *engine.Result) error {
	report := &reporters.Report{
		Findings: result.Findings, Rules: result.Rules, Counts: result.Counts, Targets: result.Targets,
		Verbose: c.flags.Bool("verbose"), Root: c.project, FS: options.FS, Version: buildVersion(),
	}
	if len(options.Paths) > 0 && options.Root == "" {
		if root, ok := loader.RepositoryRoot(source.Disk{}, options.Paths[0]); ok {
			report.Root = root
		}
	}
	write := reporterOf[c.format]
	if c.format == "text" && term.IsTerminal(c.Out) {
		write = reporters.Terminal
	}
	if err := write(c.Out, report); err != nil {
		return fmt.Errorf("cannot write the report: %w", source.Cause(err))
	}
	if c.isText() || c.format == "github" {
		c.note("%s", report.Summary())
	}
	return nil
}

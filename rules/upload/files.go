package upload

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "upload-files",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The skill has more or larger files than the upload target takes, or one that it refuses.",
		Why: "claude.ai takes 200 files and 30 MB; its packager leaves out `evals/` and Python's caches. ClawHub takes 10 MiB a file and " +
			"50 MiB in all, and refuses `skill-card.md` and paths with `..` or a backslash.",
		Help:   "remove what the skill does not need, or have a script download it",
		Source: sources,
		Bad:    sound.WithFile(rules.ExampleFile{Path: "skills/demo/assets/«n».csv", Copies: 200}).For("claude-ai"),
		Good:   sound.With("skills/demo/assets/rates.csv", "region,rate\n").For("claude-ai"),
		Checks: checks(host.Bundle),
	})
}

package rulefiles

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "agents-frontmatter",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "An AGENTS.md has frontmatter.",
		Why:      "AGENTS.md is plain Markdown. Its keys decide nothing: the whole file, header included, goes into every conversation in its folder.",
		Help:     "remove the header; text that should load only sometimes belongs in a skill",
		Source:   "https://agents.md",
		Bad:      example("AGENTS.md", "globs: db/**\n"),
		Good:     rules.FileExample("AGENTS.md", "Make one change in each migration.\n"),
		Checks:   []rules.Check{rules.RuleFiles.Each(checkAgentsHeader)},
	})
}

func checkAgentsHeader(p *rules.Pass, file *rulefile.File) {
	// In a folder such as .agent/rules it is some host's rule, whose header counts.
	if dir := path.Dir(file.File.Path); path.Base(dir) == "rules" && strings.HasPrefix(path.Base(path.Dir(dir)), ".") {
		return
	}
	if file.Format == rulefile.Agents && len(file.Header.Root.Entries()) > 0 {
		p.Reportf(file.Header.Open, "%s has frontmatter, which agents pass to the model as text", path.Base(file.File.Path))
	}
}

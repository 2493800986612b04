package rulefiles

import (
	"path"
	"slices"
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
		Why: "AGENTS.md is plain Markdown. Its keys decide nothing: the whole file, header included, goes into every conversation in its folder. " +
			"A header with no key that says when to apply the file, such as `globs`, loses nothing and is advice.",
		Help:   "remove the header; text that should load only sometimes belongs in a skill",
		Source: "https://agents.md",
		Bad:    example("AGENTS.md", "globs: db/**\n"),
		Good:   rules.FileExample("AGENTS.md", "Make one change in each migration.\n"),
		Checks: []rules.Check{rules.RuleFiles.Each(checkAgentsHeader)},
	})
}

func checkAgentsHeader(p *rules.Pass, file *rulefile.File) {
	// In a folder such as .agent/rules it is some host's rule, whose header counts.
	if dir := path.Dir(file.File.Path); path.Base(dir) == "rules" && strings.HasPrefix(path.Base(path.Dir(dir)), ".") {
		return
	}
	if file.Format != rulefile.Agents || len(file.Header.Root.Entries()) == 0 {
		return
	}
	d := diag.Diagnostic{Span: file.Header.Open, Message: path.Base(file.File.Path) + " has frontmatter, which agents pass to the model as text"}
	if !slices.ContainsFunc(scopingKeys, func(key string) bool { return file.Header.Root.Get(key) != nil }) {
		d.Severity = diag.Info
	}
	p.Report(d)
}

// scopingKeys say, in some host's rule files, when a rule applies.
var scopingKeys = []string{"globs", "paths", "applyTo", "alwaysApply", "trigger", "inclusion"}

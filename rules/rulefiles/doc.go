// Package rulefiles checks Cursor and Windsurf rules, Copilot instructions and
// AGENTS.md files.
package rulefiles

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	family  = "rule-file"
	sources = "https://cursor.com/docs/rules, https://docs.devin.ai/desktop/cascade/memories and " +
		"https://code.visualstudio.com/docs/agent-customization/custom-instructions."
	cursorRule   = ".cursor/rules/sql.mdc"
	windsurfRule = ".windsurf/rules/sql.md"
)

func example(file, keys string) rules.Example {
	return rules.FileExample(file, "---\n"+keys+"---\nMake one change in each migration.\n")
}

// subject is a rule file with the host whose format it has.
type subject struct {
	*rulefile.File
	p     *rules.Pass
	model *host.Model
}

var readers = [...]host.ID{
	rulefile.Cursor: host.Cursor, rulefile.Windsurf: host.Windsurf, rulefile.WindsurfGlobal: host.Windsurf,
	rulefile.Copilot: host.Copilot, rulefile.Agents: host.Codex,
}

// checks runs check on the files of the given formats that a target loads.
func checks(check func(subject), formats ...rulefile.Format) []rules.Check {
	return []rules.Check{rules.RuleFiles.Each(func(p *rules.Pass, file *rulefile.File) {
		if id := readers[file.Format]; file.Extension == "" && slices.Contains(formats, file.Format) && p.Targets.Has(id) {
			check(subject{File: file, p: p, model: host.Get(id)})
		}
	})}
}

func (s subject) format() *host.RuleFormat { return &s.model.Keys.RuleFiles }

// report reports d with what the file's host does about it.
func (s subject) report(severity diag.Severity, does string, d diag.Diagnostic) {
	hostcheck.Report(s.p, s.model.ID, hostcheck.Does(severity, does), d)
}

// word returns a one-word value without any comment after it.
func (s subject) word(key string) string {
	word, _, _ := strings.Cut(s.Get(key).Scalar(), " #")
	return strings.Trim(word, `"' `)
}

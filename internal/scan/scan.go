// Package scan shows the trigger coverage of installed skills: a table, and
// the findings of the trigger and gate rules under their short codes.
package scan

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// Row is one skill, or a gate whose skill is missing.
type Row struct {
	Skill         string         `json:"skill"`
	SourceKind    string         `json:"source_kind"`
	Class         coverage.Class `json:"class"`
	Globs         int            `json:"globs"`
	Events        int            `json:"events"`
	HasUtterances bool           `json:"has_utterances"`
	Issues        []Issue        `json:"issues"`
	Path          string         `json:"path"`
	Line          int            `json:"line"`
}

// Issue is a finding in the words of scan.
type Issue struct {
	Severity Severity `json:"severity"`
	// Code is the rule's short code or, without one, its ID.
	Code    string `json:"code"`
	Rule    string `json:"rule"`
	Message string `json:"msg"`
	Help    string `json:"help"`
	Path    string `json:"path"`
	Line    int    `json:"line"`
	// repeat marks the copy of a finding on another skill that it involves.
	repeat bool
}

// Severity is critical, high, medium or info.
type Severity string

// The severities. The first two are errors to a linter, and medium a warning.
const (
	Critical Severity = "critical"
	High     Severity = "high"
	Medium   Severity = "medium"
	Info     Severity = "info"
)

var severities = []Severity{Critical, High, Medium, Info}

// The values of source_kind.
const (
	fromBlock       = "trigger_block"
	fromFrontmatter = "yaml_frontmatter"
	fromGate        = "ssot_only"
)

const (
	duplicateRule     = "glob-duplicate"
	gateSettingRule   = "gate-setting-ignored"
	frontmatterFamily = "frontmatter"
)

// shown names the rules whose findings are all shown.
var shown = []string{"trigger", "gate", "description-missing"}

// Run checks the skills, as one installation, against the gates. Its paths
// are absolute; options gives the rules, the config and the places.
func Run(ctx context.Context, options engine.Options, skills []*skill.Skill, gates []*gate.File) ([]*Row, error) {
	options.Paths, options.Documents, options.Select, options.Ignore = nil, nil, nil, []string{gateSettingRule}
	for _, rule := range options.Rules {
		if !rule.OptIn && (isShown(rule) || rule.Family == frontmatterFamily) {
			options.Select = append(options.Select, rule.ID)
		}
	}
	t := table{byFile: map[string]*Row{}, unparsed: map[string]bool{}, gates: map[gatePlace]*gate.Gate{}}
	for _, s := range skills {
		options.Documents = append(options.Documents, loader.Entry{Kind: loader.SkillKind, Path: s.File.Path, Aliases: s.Aliases, RealDir: s.RealDir, IsLink: s.FileIsLink})
		t.addSkill(s)
	}
	for _, file := range gates {
		options.Documents = append(options.Documents, loader.EntryAt(cmp.Or[source.FS](options.FS, source.Disk{}), rules.Gates.Kind, file.File.Path))
		for _, g := range file.Gates {
			t.gates[gatePlace{file.File.Path, g.PathSpan}] = g
		}
	}
	result, err := engine.Run(ctx, options)
	if err != nil {
		return nil, err
	}
	byID := map[string]*rules.Rule{}
	for _, rule := range result.Rules {
		byID[rule.ID] = rule
	}
	for _, finding := range result.Findings {
		t.addFinding(byID[finding.Rule], finding)
	}
	return t.sorted(), nil
}

func isShown(rule *rules.Rule) bool {
	return slices.Contains(shown, rule.Family) || slices.Contains(shown, rule.ID)
}

type table struct {
	rows []*Row
	// byFile holds skills by their file, and other rows by their name.
	byFile   map[string]*Row
	unparsed map[string]bool
	gates    map[gatePlace]*gate.Gate
}

type gatePlace struct {
	file string
	span source.Span
}

func (t *table) add(key string, row *Row) *Row {
	if t.byFile[key] == nil {
		row.Issues = []Issue{}
		t.byFile[key], t.rows = row, append(t.rows, row)
	}
	return t.byFile[key]
}

func (t *table) addSkill(s *skill.Skill) {
	row := t.add(s.File.Path, &Row{
		Skill: s.Name(), SourceKind: sourceKind(s), Class: coverage.Classify(s), Path: s.File.Path, Line: 1,
		Globs: len(coverage.Patterns(s)), Events: len(s.Trigger.Events()), HasUtterances: len(s.Trigger.Utterances()) > 0,
	})
	if s.Trigger != nil {
		row.Line = s.File.LineOf(s.Trigger.Span.Start)
	}
	t.unparsed[s.File.Path] = !s.Parsed()
}

func sourceKind(s *skill.Skill) string {
	if s.Trigger != nil {
		return fromBlock
	}
	return fromFrontmatter
}

func (t *table) addFinding(rule *rules.Rule, finding diag.Finding) {
	// Of other faults, only those matter that kept something from being checked.
	if !isShown(rule) && !rule.Essential && (!t.unparsed[finding.File] || finding.Severity == diag.Info) {
		return
	}
	issue := Issue{Code: rule.ID, Rule: rule.ID, Message: finding.Message, Help: finding.Help, Path: finding.File, Line: finding.Line}
	if len(rule.Aliases) > 0 {
		issue.Code = rule.Aliases[0]
	}
	issue.Severity = severityOf(finding.Severity, issue.Code)
	row := t.rowOf(finding)
	row.Issues = append(row.Issues, issue)
	if rule.ID != duplicateRule {
		return
	}
	for _, related := range finding.Related {
		issue.Path, issue.Line, issue.repeat = related.File, related.Line, true
		other := t.byFile[related.File]
		other.Issues = append(other.Issues, issue)
	}
}

func (t *table) rowOf(finding diag.Finding) *Row {
	if g := t.gates[gatePlace{finding.File, finding.Span}]; g != nil {
		name := "<SSOT:" + g.Name + ">"
		return t.add(name, &Row{Skill: name, SourceKind: fromGate, Class: "gate-only", Path: finding.File, Line: finding.Line})
	}
	return t.add(finding.File, &Row{Skill: finding.Path, SourceKind: fromFrontmatter, Class: coverage.Broken, Path: finding.File, Line: 1})
}

func severityOf(severity diag.Severity, code string) Severity {
	switch {
	case severity == diag.Info:
		return Info
	case severity == diag.Warning:
		return Medium
	case strings.HasPrefix(code, "C"):
		return Critical
	}
	return High
}

func bySeverity(a, b Issue) int {
	return slices.Index(severities, a.Severity) - slices.Index(severities, b.Severity)
}

func (t *table) sorted() []*Row {
	rows := append([]*Row{}, t.rows...)
	for _, row := range rows {
		slices.SortStableFunc(row.Issues, func(a, b Issue) int { return cmp.Or(bySeverity(a, b), strings.Compare(a.Code, b.Code)) })
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Or(strings.Compare(a.Skill, b.Skill), strings.Compare(a.Path, b.Path)) })
	return rows
}

// Fails reports whether any issue is worse than info.
func Fails(rows []*Row) bool {
	return slices.ContainsFunc(rows, func(row *Row) bool { return len(row.Issues) > 0 && row.Issues[0].Severity != Info })
}

// Relocate rewrites the paths of rows and their issues.
func Relocate(rows []*Row, rewrite func(path string) string) {
	for _, row := range rows {
		row.Path = rewrite(row.Path)
		for i := range row.Issues {
			row.Issues[i].Path = rewrite(row.Issues[i].Path)
		}
	}
}

// GateFiles returns where to look for gates: the file that the settings name,
// or else in the project, the scanned folders and the home folder.
func GateFiles(options engine.Options, folders []string) []string {
	if named := options.Config.Profile.Settings.GateFile; named != "" {
		return []string{named}
	}
	var files []string
	for _, dir := range append([]string{options.Root}, folders...) {
		files = append(files, gate.FilesIn(dir)...)
	}
	// A gate from a CLAUDE.md has neither a tier nor a path, so no rule concerns it.
	files = append(files, slices.DeleteFunc(gate.Paths("", options.Home), func(file string) bool { return path.Base(file) != gate.FileName })...)
	slices.Sort(files)
	return slices.Compact(files)
}

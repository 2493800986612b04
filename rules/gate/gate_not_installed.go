package gate

import (
	"fmt"
	"iter"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "gate-not-installed",
		Aliases:  []string{"C1-b"},
		Family:   family,
		Severity: diag.Error,
		Summary:  "A gate's `file_path` does not exist.",
		Why: "The team requires a skill that is not there, so it can never run. A path outside the project is only noted as unchecked, " +
			"unless `--home` is given; `skilllint scan` checks it.",
		Help:   "install the skill, or correct file_path",
		Source: formatDoc,
		Bad:    example(triggeredSkill, `{"id": "demo", "tier": "A", "file_path": "skills/old/SKILL.md"}`),
		Good:   example(triggeredSkill, `{"id": "demo", "tier": "A", "file_path": "skills/demo/SKILL.md"}`),
		Checks: []rules.Check{rules.Gates.All(checkInstalled)},
	})
}

func checkInstalled(p *rules.Pass, _ []*gate.File) {
	for g, presence := range gatePaths(p) {
		d := diag.Diagnostic{File: g.File, Span: g.PathSpan}
		switch {
		case presence == coverage.Unchecked:
			d.Severity, d.Help = diag.Info, "run skilllint scan, or pass --home"
			d.Message = fmt.Sprintf("the path of gate %s is unchecked: %s lies outside the project", words.Quote(g.Name), coverage.QuotePath(g.Path))
		case presence == coverage.Absent && !isPlaceholder(g):
			d.Message = fmt.Sprintf("gate %s is not installed: %s does not exist", words.Quote(g.Name), coverage.QuotePath(g.Path))
		default:
			continue
		}
		p.Report(d)
	}
}

func gatePaths(p *rules.Pass) iter.Seq2[*gate.Gate, coverage.Presence] {
	return func(yield func(*gate.Gate, coverage.Presence) bool) {
		for _, file := range p.GateFiles() {
			root := coverage.GateRoot(p.Context, file)
			for _, g := range file.Gates {
				if g.Path != "" && !yield(g, coverage.Look(p.Env, root, g.Resolve(root, p.Home))) {
					return
				}
			}
		}
	}
}

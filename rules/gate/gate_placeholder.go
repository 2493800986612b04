package gate

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "gate-placeholder",
		Aliases:  []string{"C1-b-hook"},
		Family:   family,
		Severity: diag.Info,
		Summary:  "The `file_path` of an advisory or hook-enforced gate does not exist.",
		Why:      "Nothing binding is lost: tier D is advice, and a gate with `tool_events_bash_if` is enforced by a hook without its skill.",
		Help:     "install the skill, or remove file_path",
		Source:   formatDoc,
		Bad:      example(plainSkill, `{"id": "style", "tier": "D", "file_path": "skills/style/SKILL.md"}`),
		Good:     example(plainSkill, `{"id": "demo", "tier": "D", "file_path": "skills/demo/SKILL.md"}`),
		Checks:   []rules.Check{rules.Gates.All(checkPlaceholders)},
	})
}

func isPlaceholder(g *gate.Gate) bool { return g.HookEnforced || g.Tier == gate.Advisory }

func checkPlaceholders(p *rules.Pass, _ []*gate.File) {
	for g, presence := range gatePaths(p) {
		if presence != coverage.Absent || !isPlaceholder(g) {
			continue
		}
		excuse := "it is advisory (tier D)"
		if g.HookEnforced {
			excuse = "a hook enforces it"
		}
		p.Report(diag.Diagnostic{
			File: g.File, Span: g.PathSpan,
			Message: fmt.Sprintf("gate %s has no skill at %s, but %s", words.Quote(g.Name), coverage.QuotePath(g.Path), excuse),
		})
	}
}

package keys

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "key-foreign",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A skill has a key that works only in a rule file.",
		Why: "`trigger` is Windsurf's, `alwaysApply` Cursor's and `applyTo` Copilot's, each for rule files. In a SKILL.md they decide nothing, " +
			"and they make an upload fail. Outside a host's root it is advice, unless you chose the targets.",
		Help:   "say when to use the skill in its description, or limit it to files with \"paths\"",
		Source: references,
		Bad:    example("trigger: always_on\n").For("claude-code"),
		Good:   example("").For("claude-code"),
		Checks: []rules.Check{rules.Skills.EachParsed(checkForeign)},
	})
}

var ruleFileKeys = map[string]host.ID{"trigger": host.Windsurf, "alwaysApply": host.Cursor, "applyTo": host.Copilot}

func checkForeign(p *rules.Pass, s *skill.Skill) {
	for _, field := range s.Frontmatter.Root.Fields {
		owner, foreign := ruleFileKeys[field.Key]
		if !foreign || len(hostcheck.ClosedTargets(p)) > 0 || slices.Contains(p.Settings.AllowedKeys, field.Key) {
			continue
		}
		d := diag.Diagnostic{Span: field.KeySpan, Message: fmt.Sprintf("%s is a key of %s's rule files; it has no effect in a skill", field.Key, host.Get(owner).Title)}
		// With any other value it is a note of the author's, and nothing is lost.
		key := host.Get(owner).Keys.RuleFiles.Keys.Find(field.Key)
		if len(key.Values) > 0 && !slices.Contains(key.Values, field.Value.Scalar()) || key.Type == host.FlagValue && !field.Value.IsTrue() ||
			hostcheck.MayBeForOthers(p, s) {
			d.Severity = diag.Info
		}
		p.Report(d)
	}
}

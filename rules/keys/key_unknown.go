package keys

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "key-unknown",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A key is outside the specification, where that is not allowed.",
		Why: "Agents ignore keys that they do not know, so these are no fault by default. The reference validator and an upload to claude.ai " +
			"refuse them; the rule runs with `--target spec` alone and with `--target claude-ai`.",
		Help:   "move it under metadata, or make a portable copy with \"skilllint convert --to portable\"",
		Source: "https://agentskills.io/specification and https://code.claude.com/docs/en/skills.",
		Bad:    example("version: 1.2.0\n").For("claude-ai"),
		Good:   example("metadata:\n  version: 1.2.0\n").For("claude-ai"),
		Checks: []rules.Check{rules.Skills.EachParsed(checkUnknown)},
	})
}

func checkUnknown(p *rules.Pass, s *skill.Skill) {
	closed := hostcheck.ClosedTargets(p)
	if len(closed) == 0 {
		return
	}
	for _, field := range s.Frontmatter.Root.Fields {
		if _, misspelt := hostcheck.Meant(p, s, field.Key); misspelt || slices.Contains(p.Settings.AllowedKeys, field.Key) {
			continue
		}
		var harm hostcheck.Harm
		for _, m := range closed {
			if m.Keys.Known.Find(field.Key) == nil {
				harm.Add(m.ID, hostcheck.EffectOf(m, host.Rejected, field.Key, hostcheck.Forbids))
			}
		}
		harm.Report(p, diag.Diagnostic{
			Span:    field.KeySpan,
			Message: fmt.Sprintf("the key %s is not one of the %d standard keys", words.Quote(field.Key), len(closed[0].Keys.Known)),
		})
	}
}

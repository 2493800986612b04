package trigger

import (
	"fmt"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "trigger-key",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A key of a trigger block is misspelt.",
		Why:      "What the key declares is never read.",
		Help:     "correct the key",
		Source:   blockDoc,
		Bad:      example(sqlGlob + "\n" + `utterance_pattern: {en: ["review the schema"]}`),
		Good:     example(sqlGlob + "\n" + `utterance_patterns: {en: ["review the schema"]}`),
		Checks:   []rules.Check{rules.Skills.Each(checkKeys)},
	})
}

func checkKeys(p *rules.Pass, s *skill.Skill) {
	// trigger-none names the slip when it leaves the block empty.
	if s.Trigger == nil || coverage.Classify(s) == coverage.Ghost {
		return
	}
	for _, d := range misspeltKeys(s.Trigger) {
		p.Report(d)
	}
}

func misspeltKeys(block *skill.Trigger) []diag.Diagnostic {
	var found []diag.Diagnostic
	for _, field := range block.Root.Entries() {
		if meant, ok := suggest.Nearest(field.Key, coverage.BlockKeys); ok && block.Root.Get(meant) == nil {
			found = append(found, diag.Diagnostic{
				Span:    field.KeySpan,
				Message: fmt.Sprintf("the key %s is not read; did you mean %q?", words.Quote(field.Key), meant),
				Fix:     diag.Replace("rename the key to "+meant, field.KeySpan, meant),
			})
		}
	}
	return found
}

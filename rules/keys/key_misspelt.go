package keys

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "key-misspelt",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A key is a near miss of one that a target knows.",
		Why: "Hosts ignore unknown keys without a message, so `allowed_tools` approves nothing and `disable_model_invocation` disables nothing. " +
			"A switch that is set to its default is advice, as is a key that the folder's host reads in neither spelling, and another agent's spelling of `when_to_use` when the targets are guessed. List a key of your own under `allowed-keys` in the config.",
		Help:   "correct the key's spelling",
		Source: references,
		Bad:    example("allowed_tools: Read\n"),
		Good:   example("allowed-tools: Read\n"),
		Checks: hostcheck.SkillsAndCommands(checkSpelling),
	})
}

func checkSpelling(p *rules.Pass, s hostcheck.Subject) {
	for _, field := range s.Frontmatter.Root.Entries() {
		meant, ok := hostcheck.Meant(p, s.Skill, field.Key)
		// In a skill these two are reported as missing.
		if !ok || !s.IsCommand && (meant == "name" || meant == "description") {
			continue
		}
		var harm hostcheck.Harm
		for _, m := range s.Models {
			switch key := m.Keys.Known.Find(meant); {
			case slices.Contains(hostcheck.ClosedTargets(p), m):
				harm.Add(m.ID, hostcheck.EffectOf(m, host.Rejected, meant, hostcheck.Forbids))
			case key == nil || key.SkillOnly && s.IsCommand:
			case m.ID == host.Spec:
				harm.Add(m.ID, hostcheck.Does(diag.Warning, "has no such key"))
			default:
				harm.Add(m.ID, hostcheck.Ignores)
			}
		}
		severity := diag.Error
		if p.Targets.Origin() != host.Chosen && saysTheDefault(meant, field.Value) || harm.SparesHost(p) ||
			p.Targets.Origin() == host.Guessed && meant == speltByEachAgent {
			severity = diag.Info
		}
		harm.Report(p, diag.Diagnostic{
			Severity: severity,
			Span:     field.KeySpan,
			Message:  fmt.Sprintf("the key %s looks like a slip for %q", words.Quote(field.Key), meant),
			Help:     fmt.Sprintf("spell it %q", meant),
			Fix:      hostcheck.Respell(s.File, field.KeySpan, meant),
		})
	}
}

// speltByEachAgent is "whenToUse" in skills for DeepSeek Harness and "when-to-use" in those for
// Grok; one in no host's folder may be among them.
const speltByEachAgent = "when_to_use"

// saysTheDefault reports whether the skill works as meant although the key is lost.
func saysTheDefault(key string, value *tree.Node) bool {
	return value.Is(tree.Bool) && (key == "user-invocable" && value.IsTrue() || key == "disable-model-invocation" && !value.IsTrue())
}

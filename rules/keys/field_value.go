package keys

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "field-value",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A key has a value that its host does not know.",
		Why: "`effort`, `context`, `shell`, `color` and OpenClaw's command keys take a few fixed words, and any other is ignored without a " +
			"message. `model` and `agent` also take names of your own, so only a near miss of a built-in one is reported, or a model name with spaces. " +
			"A phrase or an amount in a plugin is taken for the author's own note, and is advice.",
		Help:   "use one of the values that the message lists",
		Source: references,
		Bad:    example("effort: hihg\n"),
		Good:   example("effort: high\n"),
		Checks: hostcheck.SkillsAndCommands(checkValues),
	})
}

func checkValues(p *rules.Pass, s hostcheck.Subject) {
	for _, field := range s.Frontmatter.Root.Entries() {
		if !field.Value.Is(tree.String) || strings.TrimSpace(field.Value.Text) == "" {
			continue
		}
		var harm hostcheck.Harm
		d := diag.Diagnostic{Span: hostcheck.Place(s.File, field)}
		for _, m := range s.Models {
			key := m.Keys.Known.Find(field.Key)
			if key == nil || len(key.Values) == 0 {
				continue
			}
			if effect, found := judgeValue(p, s, key, field.Value, &d); found {
				harm.Add(m.ID, effect)
			}
		}
		harm.Report(p, d)
	}
}

// judgeValue words d and returns the effect, if the key does not take value.
func judgeValue(p *rules.Pass, s hostcheck.Subject, key *host.Key, value *tree.Node, d *diag.Diagnostic) (hostcheck.Effect, bool) {
	text := strings.TrimSpace(value.Text)
	if slices.ContainsFunc(key.Values, func(known string) bool { return known == text || key.AnyCase && strings.EqualFold(known, text) }) {
		return hostcheck.Effect{}, false
	}
	meant, near := suggest.Nearest(text, key.Values)
	effect := hostcheck.Ignores
	d.Message = fmt.Sprintf("%s is %s, not %s", key.Name, words.Quote(text), words.Or(key.Values))
	switch {
	case key.OpenValues && key.Name == "agent" && near:
		effect = hostcheck.Does(diag.Info, "needs an agent of exactly that name")
	case key.OpenValues && key.Name == "model" && (near || strings.Contains(text, " ")):
		d.Message = fmt.Sprintf("model is %s, which is neither an alias nor a model id", words.Quote(text))
		d.Help = "use a model id, or " + words.Or(key.Values)
		effect = hostcheck.Does(diag.Warning, "cannot run the skill with it")
	case key.OpenValues:
		return effect, false
	case !near && (p.Targets.Origin() == host.Guessed || slices.Contains(key.Defaults, text) || isNote(text) && hostcheck.MayBeForOthers(p, s.Skill)):
		// The key may be the author's own, or spell out what happens anyway.
		effect = effect.At(diag.Info)
	}
	if near {
		d.Help, d.Fix = fmt.Sprintf("write %q", meant), hostcheck.Respell(s.File, value.Span, meant)
	}
	return effect, true
}

// isNote recognises a phrase or an amount, such as "200k", which is no attempt at a keyword.
func isNote(text string) bool {
	return strings.Contains(text, " ") || strings.IndexAny(text, "0123456789") == 0
}

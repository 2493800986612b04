package keys

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "key-no-effect",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A key has no effect without another, or in a command file.",
		Why: "Claude Code reads `agent` and `background` only with `context: fork`, and ignores `name` and `paths` in a command file, whose " +
			"name is the file's. OpenClaw needs `command-dispatch` and `command-tool` together. Unless you chose the targets, it is advice " +
			"for a skill outside a host's root, for a persona or a mode of Copilot's under `agent`, and beside a `context` that says not to fork.",
		Help:   "add the key that it depends on, or remove it",
		Source: references,
		Bad:    example("agent: Explore\n").For("claude-code"),
		Good:   example("context: fork\nagent: Explore\n").For("claude-code"),
		Checks: hostcheck.SkillsAndCommands(checkEffect),
	})
}

func checkEffect(p *rules.Pass, s hostcheck.Subject) {
	for _, field := range s.Frontmatter.Root.Entries() {
		for _, m := range s.Models {
			switch key := m.Keys.Known.Find(field.Key); {
			case key == nil || field.Value.Kind == tree.Null:
			case key.SkillOnly && s.IsCommand:
				reportSkillOnly(p, s, m, field)
			// A block is some other program's, or a fault of type, which is reported as such.
			case key.Needs != "" && field.Value.Kind != tree.Map:
				checkNeeded(p, s, m, field, m.Keys.Known.Find(key.Needs))
			}
		}
	}
}

func reportSkillOnly(p *rules.Pass, s hostcheck.Subject, m *host.Model, field tree.Field) {
	effect := hostcheck.Ignores
	if field.Key == "name" {
		// A title, or the name that the file gives anyway, misleads nobody; nor
		// does another name stop the command from working.
		name := field.Value.Scalar()
		if p.Targets.Origin() != host.Chosen || strings.HasSuffix(host.Slug(name), host.Slug(strings.TrimSuffix(path.Base(s.File.Path), ".md"))) || strings.Contains(name, " ") {
			effect = effect.At(diag.Info)
		}
	}
	hostcheck.Report(p, m.ID, effect, diag.Diagnostic{
		Span:    field.KeySpan,
		Message: field.Key + " has no effect in a command file",
		Help:    "remove the key, or turn the command into a skill",
	})
}

// checkNeeded leaves a needed key that is misspelt, or has a wrong value, to
// the rules about those.
func checkNeeded(p *rules.Pass, s hostcheck.Subject, m *host.Model, field tree.Field, needed *host.Key) {
	if slices.ContainsFunc(append([]string{needed.Name}, needed.Aliases...), func(name string) bool {
		value := s.Get(name).Scalar()
		return value != "" && !slices.Contains(needed.Defaults, value)
	}) {
		return
	}
	if _, misspelt := hostcheck.Misspelt(p, s.Skill, needed.Name); misspelt {
		return
	}
	wanted := needed.Name
	if len(needed.Values) == 1 {
		wanted += ": " + needed.Values[0]
	}
	effect := hostcheck.Ignores
	if mayBeIdleOnPurpose(p, s, field.Value.Scalar(), needed) {
		effect = effect.At(diag.Info)
	}
	hostcheck.Report(p, m.ID, effect, diag.Diagnostic{
		Span:    field.KeySpan,
		Message: fmt.Sprintf("%s has no effect without %q", field.Key, wanted),
		Help:    fmt.Sprintf("add %q, or remove %s", wanted, field.Key),
	})
}

func mayBeIdleOnPurpose(p *rules.Pass, s hostcheck.Subject, value string, needed *host.Key) bool {
	if p.Targets.Origin() == host.Chosen {
		return false
	}
	// Agents and tools have names of one word; "Senior Reviewer" is a persona.
	isForeign := strings.Contains(value, " ") || slices.Contains(copilotModes, value)
	// An author who wrote "context: inherit" has chosen not to fork.
	isDeclined := s.Get(needed.Name).Scalar() != ""
	return isForeign || isDeclined || !s.IsCommand && hostcheck.MayBeForOthers(p, s.Skill)
}

// copilotModes are values of "agent" that stay behind when a Copilot prompt file becomes a skill.
var copilotModes = []string{"agent", "ask", "edit"}

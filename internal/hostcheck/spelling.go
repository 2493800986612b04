package hostcheck

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// ordinaryWords are near a real key, but authors use them for keys of their own.
var ordinaryWords = []string{
	"agents", "argument", "background-color", "colors", "content", "contexts", "date", "descriptions", "effect", "game", "icons",
	"licenses", "modal", "mode", "models", "modes", "names", "path", "shells", "spell",
}

var keyNames = rules.NewRunFact(func(_ *rules.Env, targets host.Targets) []string {
	var names []string
	for _, m := range targets.Models() {
		names = append(names, m.Keys.Known.Names()...)
	}
	return names
})

// Meant returns the key of a target that a key of s is a slip for.
func Meant(p *rules.Pass, s *skill.Skill, key string) (string, bool) {
	names := keyNames.Of(p.Context, p.Targets)
	if slices.Contains(names, key) || slices.Contains(ordinaryWords, key) || strings.HasPrefix(key, "_") ||
		slices.Contains(p.Settings.AllowedKeys, key) {
		return "", false
	}
	meant, ok := suggest.Nearest(key, names)
	// Beside the real key it is a key of its own, such as description_zh.
	if !ok || s.Get(meant) != nil || len(host.Knowing(key)) > 0 {
		return "", false
	}
	return meant, true
}

// Misspelt returns the first field of s that was meant to be the given key.
func Misspelt(p *rules.Pass, s *skill.Skill, key string) (tree.Field, bool) {
	for _, field := range s.Frontmatter.Root.Entries() {
		if meant, _ := Meant(p, s, field.Key); meant == key {
			return field, true
		}
	}
	return tree.Field{}, false
}

// ClosedTargets returns the targets for which a key outside their list is a
// fault: the uploads that refuse it, and the specification if it stands alone.
func ClosedTargets(p *rules.Pass) []*host.Model {
	var closed []*host.Model
	for _, m := range Models(p) {
		if m.Keys.Closed && (m.Upload || len(Models(p)) == 1) {
			closed = append(closed, m)
		}
	}
	return closed
}

package spec

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// absence returns the finding on a required key that is missing or misspelt,
// and the field that stands in its place, if any.
func absence(p *rules.Pass, s *skill.Skill, key string) (diag.Diagnostic, tree.Field) {
	slip, found := hostcheck.Misspelt(p, s, key)
	if !found {
		return diag.Diagnostic{Span: s.Frontmatter.Open, Message: "the skill has no " + key}, slip
	}
	return diag.Diagnostic{
		Span:    slip.KeySpan,
		Message: fmt.Sprintf("the skill has no %s, since the key is spelt %s", key, words.Quote(slip.Key)),
		Help:    fmt.Sprintf("spell the key %q", key),
		Fix:     hostcheck.Respell(s.File, slip.KeySpan, key),
	}, slip
}

func isBlank(value *tree.Node) bool {
	return value.Is(tree.Null) || value.Is(tree.String) && strings.TrimSpace(value.Text) == ""
}

// rename returns the unsafe fix that gives the skill a name, or nil if that
// name would not be sound everywhere.
func rename(s *skill.Skill, name string) *diag.Fix {
	limit := host.Get(host.Spec).Keys.Known.Find("name").MaxLength
	if name == "" || host.Slug(name) != name || len(name) > limit {
		return nil
	}
	title := "name the skill " + words.Quote(name)
	// Set parses its result, which is needless for plain text on one line.
	if old := s.Get("name"); old.Is(tree.String) && old.Style == tree.Plain && old.Text == s.File.Slice(old.Span) && old.Text != "" {
		return diag.Replace(title, old.Span, yamlx.Quote(name))
	}
	edit, err := frontmatter.Set(s.File, s.Frontmatter, name, "name")
	if err != nil {
		return nil
	}
	return diag.Replace(title, edit.Span, edit.Text)
}

// addLimits adds the targets whose limit a value passes, and returns the key
// with that limit, or nil.
func addLimits(p *rules.Pass, harm *hostcheck.Harm, field tree.Field) *host.Key {
	var limited *host.Key
	for _, m := range hostcheck.Models(p) {
		if key := m.Keys.Known.Find(field.Key); key != nil && key.Exceeded(field.Value) {
			limited = key
			if m.Upload {
				harm.Add(m.ID, hostcheck.Refuses)
			} else if m.Evidence == host.Observed {
				harm.Add(m.ID, hostcheck.Drops)
			} else {
				harm.Add(m.ID, hostcheck.Forbids)
			}
		}
	}
	return limited
}

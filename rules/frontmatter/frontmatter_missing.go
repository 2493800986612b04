package frontmatter

import (
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	header "github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "frontmatter-missing",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A SKILL.md has no frontmatter.",
		Why: "The name and description in the frontmatter are all that a model sees of a skill until it picks it. " +
			"Without them most hosts drop the skill, and Claude Code lists the first line of the file instead. " +
			"Outside the hosts' roots, a page of another skill, an index beside `skills/`, a source whose description is in a manifest beside it, " +
			"and a page to which the project's `AGENTS.md` or the like sends the agent get advice. Anywhere, so does a page in a folder such as `_shared`.",
		Help:   `start the file with a "---" line, the name and description, and another "---" line`,
		Source: specSource,
		Bad:    rules.SkillExample("# Invoices\n\nAdd the tax.\n"),
		Good:   rules.SkillExample(soundSkill + "# Invoices\n\nAdd the tax.\n"),
		Checks: []rules.Check{rules.Skills.Each(checkMissing)},
	})
}

func checkMissing(p *rules.Pass, s *skill.Skill) {
	if s.Frontmatter.State != header.Missing {
		return
	}
	d := diag.Diagnostic{Span: s.File.LineSpan(1), Message: whyMissing(s)}
	if slices.Equal(p.Targets.IDs(), []host.ID{host.ClaudeCode}) {
		d.Severity = diag.Warning // Its documents allow this.
	}
	if isSharedPage(p, s) {
		d.Severity = diag.Info
	}
	reportBroken(p, s, d)
}

// isSharedPage recognises "_shared/SKILL.md", which other skills read and no model is meant to pick.
func isSharedPage(p *rules.Pass, s *skill.Skill) bool {
	return p.Targets.Origin() != host.Chosen && strings.HasPrefix(s.Folder, "_") && strings.HasPrefix(s.File.Text, "# ")
}

// whyMissing recognises the attempts at a header that no host takes for one.
func whyMissing(s *skill.Skill) string {
	first := strings.Trim(s.File.Slice(s.File.LineSpan(1)), " \t")
	second := strings.TrimSpace(s.File.Slice(s.File.LineSpan(2)))
	switch {
	case strings.TrimSpace(s.File.Text) == "":
		return "the file is empty"
	case strings.HasPrefix(first, "```") && second == "---":
		return "the frontmatter is inside a code fence"
	case opensHeader(first):
		return `the frontmatter has no opening "---" line`
	case opensHeader(second) && strings.ContainsAny(first, "-+—") && !strings.HasPrefix(first, "#"):
		return "the frontmatter opens with " + quoteFence(first) + `, not "---"`
	case s.File.LineCount() == 1 && strings.HasSuffix(first, skill.FileName) && !strings.Contains(first, " "):
		return "the file holds only a path, as a symbolic link does where links are not supported"
	}
	return "the file has no frontmatter"
}

// quoteFence spells out the invisible characters that may be a fence's fault.
func quoteFence(line string) string { return strconv.Quote(words.Shorten(line, 40)) }

func opensHeader(line string) bool {
	return strings.HasPrefix(line, "name:") || strings.HasPrefix(line, "description:")
}

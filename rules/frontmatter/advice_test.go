package frontmatter

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func TestReservedNameInAPlainFolder(t *testing.T) {
	rulecases.Expect(t, "name-taken", func(root string) rules.Example {
		return rules.FileExample(root+"/claude-api/SKILL.md", strings.Replace(soundSkill, "demo", "claude-api", 1))
	}, rulecases.Texts{diag.Info: {"skills"}, diag.Error: {".claude/skills"}})
}

func TestPageOfAnotherSkill(t *testing.T) {
	rulecases.Expect(t, "frontmatter-missing", func(root string) rules.Example {
		return rules.FileExample(root+"/demo/SKILL.md", soundSkill).With(root+"/demo/wine/SKILL.md", "Add the duty.\n")
	}, rulecases.Texts{diag.Info: {"skills"}, diag.Error: {".agents/skills"}})
}

func TestTemplateThatEveryTargetReads(t *testing.T) {
	rulecases.Expect(t, "yaml-syntax", func(folder string) rules.Example {
		return rules.FileExample(".claude/skills/"+folder+"/SKILL.md", "---\nname: "+folder+"\ndescription: Say when. Example: bills\n---\n")
	}, rulecases.Texts{diag.Info: {"template"}, diag.Error: {"demo"}})
}

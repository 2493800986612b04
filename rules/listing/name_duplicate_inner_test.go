package listing

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func TestInnerSkillsClashOnlyWhereLoaded(t *testing.T) {
	text := func(name string) string {
		return "---\nname: " + name + "\ndescription: Formats changelogs.\n---\nGroup the commits.\n"
	}
	// A case is a root, and then the folders in it of the skills named "step".
	build := func(layout string) rules.Example {
		folders := strings.Fields(layout)
		root := folders[0] + "/skills/"
		example := rules.FileExample(root+"a/SKILL.md", text("a")).With(root+"b/SKILL.md", text("b"))
		for _, folder := range folders[1:] {
			example = example.With(root+folder+"/SKILL.md", text("step"))
		}
		return example
	}
	rulecases.Expect(t, "name-duplicate", build, rulecases.Texts{
		rulecases.Silent: {".claude a/step b/step", ".claude a/step c"},
		diag.Warning:     {".claude a/step c d", ".agents a/step b/step"},
	})
}

func TestEditionsForDifferentHosts(t *testing.T) {
	rulecases.Expect(t, "name-duplicate", func(folders string) (e rules.Example) {
		for folder := range strings.FieldsSeq(folders) {
			e = e.With(folder+"/SKILL.md", "---\nname: tax\ndescription: Adds tax.\n---\nFor "+folder+".\n")
		}
		return e
	}, rulecases.Texts{
		diag.Info:    {"claude-code-skill cowork-skill", "editions/claude editions/codex"},
		diag.Warning: {"tax vat", "skills/claude skills/codex", ".agents/skills/tax .agents/skills/_tax"},
	})
}

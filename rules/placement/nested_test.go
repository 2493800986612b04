package placement

import (
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func TestPartReadThroughItsFolder(t *testing.T) {
	build := func(body string) rules.Example {
		return rules.FileExample(".claude/skills/outer/SKILL.md", demo+body).With(".claude/skills/outer/parts/demo/SKILL.md", demo)
	}
	rulecases.Expect(t, "skill-nested", build, rulecases.Texts{
		diag.Info:    {"The steps are in `parts/`.", "Read parts/*/SKILL.md.", "Follow `parts/demo/`."},
		diag.Warning: {"Use the demo skill.", "Read parts/list.md.", "See `spare-parts/`."},
	})
}

func TestPartThatTheOuterSkillNames(t *testing.T) {
	build := func(body string) rules.Example {
		return rules.FileExample(".claude/skills/outer/SKILL.md", demo+body).With(".claude/skills/outer/parts/eu/add-tax/SKILL.md", demo)
	}
	rulecases.Expect(t, "skill-nested", build, rulecases.Texts{
		diag.Info:    {"1. **add-tax**: adds the tax", "See `parts/`."},
		diag.Warning: {"Do not re-add-taxes."},
	})
}

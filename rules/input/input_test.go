package input

import (
	"testing"

	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func TestLargeIndexOfSkills(t *testing.T) {
	rulecases.Expect(t, "file-too-large", func(name string) rules.Example {
		return rules.SkillExample(soundSkill).With(name, "«Add the tax. ×90000»")
	}, rulecases.Texts{rulecases.Silent: {"SKILLS.md"}, diag.Error: {"skills/big/SKILL.md"}})
}

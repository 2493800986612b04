package frontmatter

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func skillOf(file string, raw []byte) *skill.Skill {
	return skill.Parse(source.New(file, raw), skill.Place{})
}

func TestFixes(t *testing.T) {
	for before, after := range map[string]string{
		"<!-- note -->\n" + soundSkill + "Body\n":                                            soundSkill + "<!-- note -->\nBody\n",
		string(source.UTF16LE.Encode(strings.ReplaceAll(describedAs("a: b"), "\n", "\r\n"))): strings.ReplaceAll(describedAs(`"a: b"`), "\n", "\r\n"),
		describedAs("|\n  a\n  ---\n  b"):                                                    describedAs(`"a\n--\x2D\nb\n"`),
		describedAs("one\ndescription: two"):                                                 describedAs("two"),
		describedAs("for #12\nauthor: @kim"):                                                 describedAs("\"for #12\"\nauthor: \"@kim\""),
	} {
		if got := ruletest.Fix(t, family, rules.SkillExample(before))["skills/demo/SKILL.md"]; got != after {
			t.Errorf("%q becomes %q, want %q", before, got, after)
		}
	}
}

func TestAFixThatHarmsAHostIsWorse(t *testing.T) {
	sound, broken := skillOf("/demo/SKILL.md", []byte(soundSkill)), skillOf("/demo/SKILL.md", []byte(describedAs("a #b")))
	if !rules.Skills.Worse(sound, broken) || rules.Skills.Worse(broken, sound) {
		t.Error("cutting a description must count as worse, and only that way round")
	}
}

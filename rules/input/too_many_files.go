package input

import (
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "too-many-files",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A skill holds too many files for all of them to be checked.",
		Why:      "skilllint lists at most 20,000 files of one skill. So many are usually a build folder or a data set left in by mistake.",
		Help:     "move generated files and data out of the skill, or exclude them",
		Source:   limitsDoc,
		Bad:      rules.SkillExample(soundSkill + "Add the tax.\n").WithFile(rules.ExampleFile{Path: "skills/demo/cache/«n».bin", Copies: skill.MaxFiles + 1}),
		Good:     rules.SkillExample(soundSkill+"Add the tax.\n").With("skills/demo/assets/rates.csv", "region,rate\n"),
		Checks:   []rules.Check{rules.Skills.Each(checkFileCount)},
	})
}

func checkFileCount(p *rules.Pass, s *skill.Skill) {
	if s.TooManyFiles() {
		p.Reportf(s.File.LineSpan(1), "the skill holds more files than the limit of %s; the rest were not checked", words.Number(skill.MaxFiles))
	}
}

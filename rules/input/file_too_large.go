package input

import (
	"errors"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:        "file-too-large",
		Family:    family,
		Severity:  diag.Error,
		Essential: true,
		Summary:   "A document is too large to be checked.",
		Why:       "skilllint reads at most 1 MiB of a SKILL.md or a rule file. A file of that size would also fill a model's context.",
		Help:      "move the bulk of the text into files that the document links to",
		Source:    limitsDoc,
		Bad:       rules.SkillExample(soundSkill + "«Add the tax. ×90000»\n"),
		Good:      rules.SkillExample(soundSkill + "Add the tax.\n"),
		Checks:    []rules.Check{rules.Unreadables.Each(checkSize)},
	})
}

func checkSize(p *rules.Pass, file *loader.Unreadable) {
	// Unread, a SKILLS.md cannot show that it is a misnamed skill and not an index of them.
	if strings.EqualFold(path.Base(file.File.Path), "skills.md") && file.Kind == loader.SkillKind {
		return
	}
	if tooLarge, ok := errors.AsType[*source.TooLargeError](file.Err); ok {
		p.Reportf(source.Span{}, "the file has %s and was not checked; the limit is %s (%d MiB)",
			words.Count(int(tooLarge.Size), "byte"), words.Number(int(tooLarge.Limit)), tooLarge.Limit>>20)
	}
}

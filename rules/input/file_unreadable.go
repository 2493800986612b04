package input

import (
	"errors"

	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:        "file-unreadable",
		Family:    family,
		Severity:  diag.Error,
		Essential: true,
		Summary:   "A document or a folder cannot be read.",
		Why: "A host cannot load what it cannot read: a file without read permission, a link that leads nowhere, or a pipe or device " +
			"where a file should be. A folder that cannot be listed is a warning, since it may hold no skill.",
		Help:   "make it a regular file or folder that you can read, or exclude it",
		Source: limitsDoc,
		Bad:    rules.Example{}.WithFile(rules.ExampleFile{Path: "skills/demo/SKILL.md", LinkTo: "../../moved/SKILL.md"}),
		Good:   rules.SkillExample(soundSkill + "Add the tax.\n"),
		Checks: []rules.Check{rules.Unreadables.Each(checkReadable)},
	})
}

func checkReadable(p *rules.Pass, file *loader.Unreadable) {
	_, tooLarge := errors.AsType[*source.TooLargeError](file.Err)
	switch {
	case tooLarge:
	case file.Kind != nil:
		p.Reportf(source.Span{}, "cannot read this %s: %v", file.Kind.Name, file.Err)
	case !errors.Is(file.Err, loader.ErrDanglingLink):
		p.Report(diag.Diagnostic{Severity: diag.Warning, Message: "cannot search this folder: " + file.Err.Error()})
	}
}

package references

import (
	"errors"
	"fmt"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	body := withBody("Look up the rate in `assets/rates.csv`.")
	rules.Register(&rules.Rule{
		ID:       "bundled-file-unread",
		Family:   family,
		Severity: diag.Info,
		Summary:  "A bundled text file is too large to be checked, or cannot be read.",
		Why:      "skilllint reads at most 4 MiB of a bundled file. The links, secrets and hidden characters in a larger one go unseen.",
		Help:     "split the file, make it readable, or exclude it",
		Source:   "skilllint's limits, in docs/usage.md.",
		Bad:      body.With("skills/demo/assets/rates.csv", "«books,7\n ×530000»"),
		Good:     body.With("skills/demo/assets/rates.csv", "books,7\n"),
		Checks:   []rules.Check{rules.Skills.Each(checkUnread)},
	})
}

func checkUnread(p *rules.Pass, s *skill.Skill) {
	for _, text := range fileref.Texts(p, s) {
		if tooLarge, ok := errors.AsType[*source.TooLargeError](text.Err); ok {
			p.Report(diag.Diagnostic{File: text.File, Message: fmt.Sprintf("the file has %s and was not checked; the limit is %s (%d MiB)",
				words.Count(int(tooLarge.Size), "byte"), words.Number(int(tooLarge.Limit)), tooLarge.Limit>>20)})
		} else if text.Err != nil {
			p.Report(diag.Diagnostic{File: text.File, Message: "the file was not checked: " + source.Cause(text.Err).Error()})
		}
	}
}

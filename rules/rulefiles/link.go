package rulefiles

import (
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	const header = "---\ndescription: Looks up tide tables.\n---\n"
	rules.Register(&rules.Rule{
		ID:       "rule-file-link",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A Cursor rule links to `references/`, as a skill would.",
		Why:      "Cursor does not follow relative links, so the model never gets that text. It pulls in a file that is named as `@path`, from the project's root. In a rule that sends the model to a SKILL.md, beside which the link works, it is info.",
		Help:     "name the file as @path from the project's root, or make it a rule of its own",
		Source:   sources,
		Bad:      rules.FileExample(cursorRule, header+"See [the codes](references/stations.md).\n"),
		Good:     rules.FileExample(cursorRule, header+"See @.cursor/rules/stations.mdc.\n"),
		Checks:   checks(checkLinks, rulefile.Cursor),
	})
}

func checkLinks(s subject) {
	const folder = "references/"
	text := s.Source().Text
	if !strings.Contains(text, folder) {
		return
	}
	pointer := strings.Index(text, "/SKILL.md")
	for _, link := range s.Body().Links {
		if strings.HasPrefix(strings.TrimPrefix(link.Destination, "./"), folder) {
			severity := diag.Warning
			if 0 <= pointer && pointer < link.DestinationSpan.Start {
				severity = diag.Info
			}
			s.report(severity, "does not follow it", diag.Diagnostic{Span: link.DestinationSpan, Message: "the link " + words.Quote(link.Destination) + " is relative"})
		}
	}
}

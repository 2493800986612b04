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
		Why:      "Cursor does not follow relative links, so the model never gets that text. It pulls in a file that is named as `@path`, from the project's root.",
		Help:     "name the file as @path from the project's root, or make it a rule of its own",
		Source:   sources,
		Bad:      rules.FileExample(cursorRule, header+"See [the codes](references/stations.md).\n"),
		Good:     rules.FileExample(cursorRule, header+"See @.cursor/rules/stations.mdc.\n"),
		Checks:   checks(checkLinks, rulefile.Cursor),
	})
}

func checkLinks(s subject) {
	const folder = "references/"
	if text := s.Source().Text; !strings.Contains(text, folder) {
		return
	}
	for _, link := range s.Body().Links {
		if strings.HasPrefix(strings.TrimPrefix(link.Destination, "./"), folder) {
			s.report(diag.Warning, "does not follow it", diag.Diagnostic{Span: link.DestinationSpan, Message: "the link " + words.Quote(link.Destination) + " is relative"})
		}
	}
}

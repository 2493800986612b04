package host

import (
	"regexp"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader/skill"
)

const copilotLongestDescription = 1024

var copilotReader = reader{
	parser:    undocumentedParser,
	interpret: interpretForCopilot,
	notes: []Note{
		{"YAML", undocumentedParsing, Documented},
		{"Name", "Required by the documents. VS Code uses the folder's name whatever it says.", Source},
		{"Description", "Required. VS Code removes anything shaped like `<...>` and cuts the rest at 1,024 characters.", Source},
		{"Hidden", "With `disable-model-invocation`.", Documented},
	},
}

var copilotTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[^>]+>`) })

func interpretForCopilot(s *skill.Skill, p parsed) Reading {
	reading := interpretDocumented("name", "description")(s, p)
	if reading.Verdict != "" {
		reading.Evidence = Documented
		return reading
	}
	reading.Name, reading.Evidence = s.Folder, Source
	reason := ""
	if strings.Contains(reading.Description, "<") && copilotTag().MatchString(reading.Description) {
		reading.Description = copilotTag().ReplaceAllString(reading.Description, "")
		reason = "VS Code removes the text in angle brackets from the description"
	}
	if reading.Uncut = reading.Description; len(reading.Uncut) > copilotLongestDescription && codeUnits(reading.Uncut) > copilotLongestDescription {
		reading.Description = prefixOfUnits(reading.Uncut, copilotLongestDescription)
		reason = "VS Code cuts the description at 1,024 characters"
	}
	switch {
	case p.root.Get("disable-model-invocation").IsTrue():
		reading.Evidence = Documented
		return reading.judged(Hidden, *fieldFault(p.root, "disable-model-invocation", "disable-model-invocation is set"))
	case reason != "":
		return reading.judged(Degraded, *fieldFault(p.root, "description", reason))
	}
	return reading
}

package upload

import (
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	named := func(name string) rules.Example {
		return rules.FileExample("skills/"+name+"/SKILL.md", "---\nname: "+name+"\ndescription: Formats invoices.\n---\n").For("claude-ai")
	}
	rules.Register(&rules.Rule{
		ID:       "upload-name-reserved",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The skill's name is one that the upload target keeps for itself.",
		Why: "claude.ai refuses a name that holds `claude` or `anthropic`. ClawHub makes a slug of the folder's name, and refuses one of " +
			"under 3 characters, words such as `api`, `docs` and `search`, and affixes such as `openclaw-` and `-official`.",
		Help:   "rename the skill and its folder",
		Source: sources,
		Bad:    named("claude-invoices"),
		Good:   named("invoices"),
		Checks: checks(host.NameReserved),
	})
}

// Package keys checks the frontmatter's keys and values against every target
// that knows them, in skills and in command files.
package keys

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/rules"
)

const (
	family     = "keys"
	references = "Each host's frontmatter reference, as listed in docs/hosts.md."
)

// example returns a sound skill with more keys.
func example(keys string) rules.Example { return rules.SkillExample(hostcheck.Sample(keys)) }

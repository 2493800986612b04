package references

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func fenced(language string, lines ...string) string {
	return "```" + language + "\n" + strings.Join(lines, "\n") + "\n```"
}

// withReference returns a skill whose references/rates.md has the text.
func withReference(text string) rules.Example {
	return withBody("Read `references/rates.md`.").With("skills/demo/references/rates.md", text+"\n")
}

// withTool returns a skill that has a body, a reference and scripts/tax.py.
func withTool(body string) rules.Example {
	return withRates(body).With("skills/demo/scripts/tax.py", "print(19)\n")
}

func FuzzFamily(f *testing.F) {
	f.Add("Run `./scripts/tax.py` or [a](references/Rates.md#b), see C:\\Users\\kim\\a.md.\n```sh\ncd x && python scripts/b.py\n```\n| 读 `references/c.md` |")
	f.Fuzz(func(t *testing.T, text string) {
		if !strings.Contains(text, "«") {
			ruletest.Lint(t, family, withTool(text).With(".gitignore", text))
		}
	})
}

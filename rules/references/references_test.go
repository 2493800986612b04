package references

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

// silent is the severity of no finding.
const silent diag.Severity = 0

// expectWorst lints the skill that build makes of each text, and compares the
// greatest severity.
func expectWorst(t *testing.T, rule string, build func(string) rules.Example, texts map[diag.Severity][]string) {
	t.Helper()
	for want, list := range texts {
		for _, text := range list {
			found, got := ruletest.Lint(t, rule, build(text)), silent
			for _, finding := range found {
				got = max(got, finding.Severity)
			}
			if got != want {
				t.Errorf("%q: want severity %d, got %q", text, want, ruletest.Lines(found))
			}
		}
	}
}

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
			ruletest.Lint(t, family, withTool(text))
		}
	})
}

package engine

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestSuppression(t *testing.T) {
	const yamlNext, htmlNext = "# skilllint-disable-next-line no-todo -- why\n", "<!-- skilllint-disable-next-line no-todo -- why -->\n"
	for name, c := range map[string]struct{ text, want string }{
		"next line only":      {testenv.Skill("a", "", htmlNext+"\nTODO\nTODO\n"), "8 no-todo"},
		"same line":           {testenv.Skill("a", "", "TODO <!-- skilllint-disable-line test -- why -->\n"), ""},
		"whole file":          {testenv.Skill("a", "# skilllint-disable-file no-todo -- why\n", "TODO\n"), ""},
		"a whole value":       {testenv.Skill("a", yamlNext+"x: >\n  TODO\ny: TODO\n", ""), "7 no-todo"},
		"a whole fence":       {testenv.Skill("a", "", htmlNext+"```\nTODO\n```\n"), ""},
		"stacked":             {testenv.Skill("a", "", htmlNext+htmlNext+"TODO\n"), ""},
		"CRLF":                {strings.ReplaceAll(testenv.Skill("a", yamlNext+"x: TODO\n", ""), "\n", "\r\n"), ""},
		"a sample is no use":  {testenv.Skill("a", "", "```\n"+htmlNext+"TODO\n```\n"), "7 no-todo"},
		"unused":              {testenv.Skill("a", "", htmlNext+"Text.\n"), "5 suppression-unused"},
		"no reason":           {testenv.Skill("a", "", "<!-- skilllint-disable-file no-todo -->\nTODO\n"), "5 suppression-invalid,6 no-todo"},
		"unknown rule":        {testenv.Skill("a", "", "<!-- skilllint-disable-file no-tudo -- why -->\n"), "5 suppression-invalid"},
		"first line":          {htmlNext + testenv.Skill("a", "", ""), "1 suppression-invalid"},
		"after a value":       {testenv.Skill("a", "x: TODO # skilllint-disable-line no-todo -- why\n", ""), "4 no-todo,4 suppression-invalid"},
		"inside a value":      {testenv.Skill("a", "x: |\n  "+yamlNext+"  TODO\n", ""), "5 suppression-invalid,6 no-todo"},
		"changes the reading": {"---\nname: a\n---\n" + htmlNext + "TODO\n", "4 suppression-invalid,5 no-todo"},
	} {
		t.Run(name, func(t *testing.T) {
			var want []string
			for finding := range strings.FieldsFuncSeq(c.want, func(r rune) bool { return r == ',' }) {
				want = append(want, "a/SKILL.md:"+finding)
			}
			expectFindings(t, optionsIn(t, map[string]string{"a/SKILL.md": c.text}, todoRule), want...)
		})
	}
}

func TestSuppressionInBundledFiles(t *testing.T) {
	options := optionsIn(t, map[string]string{
		"a/SKILL.md": testenv.Skill("a", "", ""),
		"a/run.sh":   "# skilllint-disable-next-line no-todo -- why\necho TODO\n",
		"a/notes.md": "<!-- skilllint-disable-file no-todo -- why -->\n",
	}, todoRule)
	expectFindings(t, options, "a/notes.md:1 suppression-unused")
	options.NoSuppress = true
	expectFindings(t, options, "a/run.sh:2 no-todo")
}

func TestOnlyRulesThatRanMakeASuppressionUnused(t *testing.T) {
	text := testenv.Skill("a", "# skilllint-disable-file no-todo, twin -- why\n", "")
	options := optionsIn(t, map[string]string{"skills/a/SKILL.md": text}, todoRule, twinRule)
	options.Ignore, options.Paths = []string{"no-todo"}, []string{"skills/a"}
	expectFindings(t, options)
}

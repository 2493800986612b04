package frontmatter

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

// TestFindings lints the skills that the real hosts were run on.
func TestFindings(t *testing.T) {
	dir := testenv.Module("fixtures", "hosts")
	result, err := engine.Run(t.Context(), engine.Options{
		Rules: rules.All(), Select: []string{family}, Paths: []string{dir + "/skills"}, WorkDir: dir + "/skills", Targets: host.Guess(),
	})
	testenv.Must(t, err)
	testenv.Golden(t, dir+"/frontmatter-findings.txt", strings.Join(ruletest.Lines(result.Findings), "\n")+"\n")
}

func TestTargets(t *testing.T) {
	const hidden = "---\nname: demo\ndescription: Bills\nat once.\ndisable-model-invocation: true\n---\n"
	for _, test := range []struct{ text, target, want string }{
		{describedAs("a: b"), "spec", `3:15: error: invalid YAML: unquoted ": " in the value of "description" [yaml-syntax]`},
		{describedAs("a: b"), "claude-code", `3:15: info: invalid YAML: unquoted ": " in the value of "description" [yaml-syntax]`},
		{describedAs("a: b"), "cursor", `3:15: warning: invalid YAML: unquoted ": " in the value of "description"; what Cursor makes of it is not documented [yaml-syntax]`},
		{hidden, "claude-code,codex,opencode", `4:1: error: invalid YAML: this line is not "key: value", and is not indented to continue "description"; ` +
			`Codex and OpenCode drop this skill; Claude Code loses every key, including disable-model-invocation [yaml-syntax]`},
		{"\ufeff" + soundSkill, "claude-code", ""},
		{"\ufeff" + soundSkill, "spec", "1:1: warning: the file starts with a byte order mark (BOM) [file-encoding]"},
		{"# Title\n", "claude-code", "1:1: warning: the file has no frontmatter; Claude Code has no description for it [frontmatter-missing]"},
		{"```yaml\n" + soundSkill, "spec", "1:1: error: the frontmatter is inside a code fence [frontmatter-missing]"},
		{"---\u00a0\n" + soundKeys + "---\n", "spec", `1:1: error: the frontmatter opens with "---\u00a0", not "---" [frontmatter-missing]`},
		{strings.ReplaceAll(soundSkill, "\n", "\r"), "codex", "1:1: error: the lines end in a lone CR, not in LF or CRLF; Codex drops this skill [yaml-dialect]"},
		{"# Title\n\n---\n\nText\n\n---\n", "spec", "1:1: error: the file has no frontmatter [frontmatter-missing]"},
		{describedAs("a --- b"), "spec", `3:16: warning: "---" in the value of "description" ends the frontmatter early for some readers [frontmatter-dashes]`},
		{describedAs("a\n# --- more\nlicense: MIT"), "all", `4:3: error: "---" ends the frontmatter early; Claude Code loses what follows [frontmatter-dashes]`},
		{describedAs("a\n# --- the end"), "all", ""},
		{describedAs("Bills in C#.  # keep it short\nlicense: MIT # see LICENSE\nmodel: opus #fast"), "all", ""},
		{describedAs("a\ncolor: #fff"), "spec", `4:8: warning: the value of "color" is cut at " #"; 4 characters are lost [yaml-comment]`},
		{describedAs("See issue\n  #12"), "spec", `4:3: error: the description is cut at " #"; 3 characters are lost [yaml-comment]`},
		{describedAs(`"\ud83d\ude00"`), "all", `3:15: error: the backslash starts an unknown escape in the value of "description"; Codex drops this skill; claude.ai refuses the upload [yaml-dialect]`},
		{describedAs(`"\ud83d\ude00"`), "gemini", ""},
		{describedAs(strings.Repeat("[", 70)), "spec", "3:77: error: the frontmatter was not checked: the YAML is nested more than 64 levels deep, which is the limit [frontmatter-too-large]"},
	} {
		lines := ruletest.Lines(ruletest.Lint(t, family, rules.SkillExample(test.text).For(test.target)))
		if got := strings.TrimPrefix(strings.Join(lines, "\n"), "skills/demo/SKILL.md:"); got != test.want {
			t.Errorf("%q for %s:\n got %s\nwant %s", test.text, test.target, got, test.want)
		}
	}
}

func TestReservedNameInAPluginIsAdvice(t *testing.T) {
	plugin := rules.FileExample("skills/claude-api/SKILL.md", strings.Replace(soundSkill, "demo", "claude-api", 1)).
		With(".claude-plugin/plugin.json", `{"name": "ours"}`)
	if findings := ruletest.Lint(t, "name-taken", plugin); len(findings) != 1 || findings[0].Severity != diag.Info {
		t.Errorf("got %q, want one info", ruletest.Lines(findings))
	}
}

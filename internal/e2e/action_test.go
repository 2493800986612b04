package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
)

// runAction runs the lint step of action.yml as a runner does, and returns its
// log, its outputs and the job summary.
func runAction(t *testing.T, dir string, inputs map[string]string) (log, outputs, summary string) {
	t.Helper()
	text := testenv.Read(t, testenv.Module("action.yml"))
	action, problems := yamlx.Parse(text, source.Span{End: len(text)})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	sh, scratch := shellIn(t, dir), t.TempDir()
	sh.env = append(sh.env, "RUNNER_TEMP="+scratch, "GITHUB_ACTION_PATH="+testenv.Module(), "GITHUB_OUTPUT="+scratch+"/outputs", "GITHUB_STEP_SUMMARY="+scratch+"/summary")
	for _, step := range action.Get("runs", "steps").Elements() {
		if strings.Contains(step.Get("run").Scalar(), "${{") {
			t.Errorf("an expression reaches a shell: %s", step.Get("run").Scalar())
		}
		if step.Get("id").Scalar() != "lint" {
			continue
		}
		for _, variable := range step.Get("env").Entries() {
			name := strings.TrimPrefix(strings.Trim(variable.Value.Text, "${} "), "inputs.")
			value, given := inputs[name]
			if !given {
				value = action.Get("inputs", name, "default").Text
			}
			sh.env = append(sh.env, variable.Key+"="+value)
		}
		log = sh.run(0, "bash", "-eo", "pipefail", "-c", step.Get("run").Text)
	}
	return log, testenv.Read(t, scratch, "outputs"), testenv.Read(t, scratch, "summary")
}

func TestAction(t *testing.T) {
	t.Parallel()
	const awkward = "-x $(touch hacked)"
	dir := testenv.Tree(t, map[string]string{awkward + "/a/SKILL.md": brokenSkill, "good/b/SKILL.md": testenv.Skill("b", "", "Add the tax.\n")})
	sarifOf := func(outputs string) string {
		first, _, _ := strings.Cut(outputs, "\n")
		return testenv.Read(t, strings.TrimPrefix(first, "sarif-file="))
	}
	log, outputs, summary := runAction(t, dir, map[string]string{"paths": awkward + "\ngood\n", "target": "spec,codex"})
	expectText(t, log+outputs+summary+sarifOf(outputs), "file="+awkward+"/a/SKILL.md,line=3", "exit-code=1", "Checked 2 skills", "primaryLocationLineHash")
	if _, err := os.Stat(dir + "/hacked"); err == nil {
		t.Error("an input was run by the shell")
	}
	_, outputs, summary = runAction(t, dir, map[string]string{"paths": "good"})
	expectText(t, outputs+summary+sarifOf(outputs), "exit-code=0", "no problems", `"results": []`)
}

func TestWorkflowPassesActionlint(t *testing.T) {
	t.Parallel()
	need(t, "actionlint")
	need(t, "shellcheck")
	sh := shellIn(t, testenv.Module())
	sh.run(0, "actionlint", ".github/workflows/skills.yml")
	sh.run(0, "shellcheck", "integrations/github/lint.sh", ".ci/run")
}

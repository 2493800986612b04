package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

// snapshot returns a git repository that holds the working tree, committed or not.
func snapshot(t *testing.T) string {
	t.Helper()
	dir := testenv.Tree(t, nil)
	shellIn(t, testenv.Module()).run(0, "sh", "-c", `tar -cf - --exclude=./.git --exclude=./dist --exclude=./skilllint . | tar -xf - -C "$0"`, dir)
	commitAll(t, dir)
	return dir
}

// pre-commit clones the hook from its git URL and runs "go install ./...".
func TestPreCommit(t *testing.T) {
	t.Parallel()
	need(t, "pre-commit")
	hooks := snapshot(t)
	dir := testenv.Tree(t, map[string]string{
		".pre-commit-config.yaml": "repos:\n  - repo: file://" + hooks + "\n    rev: " + testenv.Git(t, hooks, "rev-parse", "HEAD") +
			"\n    hooks: [{id: skilllint}, {id: skilllint-fix, stages: [manual]}]\n",
		"skills/a/SKILL.md":            brokenSkill,
		"skills/b/SKILL.md":            testenv.Skill("b", "", "See [the rates](references/rates.md).\n"),
		"skills/b/references/rates.md": "Rates.\n",
	})
	commitAll(t, dir)
	sh := shellIn(t, dir).withGo()
	sh.env = append(sh.env, "PATH="+os.Getenv("PATH"), "PRE_COMMIT_HOME="+t.TempDir()) // only pre-commit's own build is found

	testenv.Write(t, dir, map[string]string{"main.c": "\n"})
	testenv.Git(t, dir, "add", ".")
	sh.run(0, "pre-commit", "run")
	expectText(t, sh.run(1, "pre-commit", "run", "--all-files"), "skills/a/SKILL.md:3:")

	testenv.Git(t, dir, "commit", "--message", "unrelated")
	testenv.Git(t, dir, "rm", "skills/b/references/rates.md")
	if output := sh.run(1, "pre-commit", "run"); !strings.Contains(output, "skills/b/SKILL.md:5:") || strings.Contains(output, "skills/a/") {
		t.Errorf("after a deletion:\n%s", output)
	}
	expectText(t, sh.run(1, "pre-commit", "run", "--hook-stage", "manual", "skilllint-fix", "--all-files"), "files were modified")
	expectText(t, testenv.Read(t, dir, "skills/a/SKILL.md"), `description: "Bills`)
}

func TestARuleInAnotherModule(t *testing.T) {
	t.Parallel()
	example := testenv.Module("docs", "example-rule")
	code := testenv.Read(t, example, "main.go")
	if lines := strings.Count(code, "\n"); lines >= 30 || !strings.Contains(testenv.Read(t, testenv.Module("docs", "writing-a-rule.md")), code) {
		t.Errorf("the example has %d lines, or is not the one in the docs", lines)
	}
	dir := testenv.Tree(t, map[string]string{
		"main.go": code, "main_test.go": testenv.Read(t, example, "main_test.go"), "go.sum": testenv.Read(t, testenv.Module("go.sum")),
		"go.mod":     strings.Replace(testenv.Read(t, example, "go.mod"), "../..", testenv.Module(), 1),
		"a/SKILL.md": testenv.Skill("a", "", "Add the tax.\n"),
	})
	sh := shellIn(t, dir).withGo()
	sh.run(0, "go", "test", "-mod=mod", ".")
	sh.run(0, "go", "build", "-mod=mod", "-o", "teamlint", ".")
	expectText(t, sh.run(1, "./teamlint", "a"), "a/SKILL.md:2:7: error: a has no owner [needs-owner]")
	expectText(t, sh.run(0, "./teamlint", "explain", "needs-owner"), "Nobody is told")
}

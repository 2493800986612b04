package e2e

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
)

// threeLevels gives an error, a warning and an info, under an awkward path.
func threeLevels(t *testing.T) *shell {
	rule := func(severity string) string {
		return "  - {id: own-" + severity + ", severity: " + severity + ", message: 'a: b [c]', forbidden-patterns: " + severity + "}\n"
	}
	return shellIn(t, testenv.Tree(t, map[string]string{
		".skilllint.yml":       "own-rules:\n" + rule("error") + rule("warning") + rule("info"),
		"my skills/a/SKILL.md": testenv.Skill("a", "", "an error\nsome warning\nmore info\n"),
	}))
}

type matcherPattern struct {
	Regexp                                      string
	File, Line, Column, Severity, Message, Code int
}

// match reads output as a problem matcher does, given its default severity.
func (p matcherPattern) match(output, severity string) (problems []string) {
	pattern := regexp.MustCompile(p.Regexp)
	for line := range strings.SplitSeq(output, "\n") {
		if groups := pattern.FindStringSubmatch(line); groups != nil {
			groups[0] = severity
			problems = append(problems, strings.Join([]string{groups[p.File], groups[p.Line], groups[p.Column], groups[p.Severity], groups[p.Message], groups[p.Code]}, "|"))
		}
	}
	return problems
}

func wantProblems(third string) []string {
	return []string{
		"my skills/a/SKILL.md|5|4|error|a: b [c]|own-error",
		"my skills/a/SKILL.md|6|6|warning|a: b [c]|own-warning",
		"my skills/a/SKILL.md|7|6|" + third + "|a: b [c]|own-info",
	}
}

func TestVSCodeProblemMatcher(t *testing.T) {
	t.Parallel()
	var file struct {
		Tasks []struct {
			Command        string
			Args           []string
			ProblemMatcher struct{ Pattern matcherPattern }
		}
	}
	testenv.Must(t, json.Unmarshal([]byte(testenv.Read(t, testenv.Module("integrations/vscode/tasks.json"))), &file))
	task := file.Tasks[0]
	output := threeLevels(t).run(1, task.Command, append(task.Args, "--select=own")...)
	if diff := cmp.Diff(wantProblems("info"), task.ProblemMatcher.Pattern.match(output, "")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestActionsProblemMatcher(t *testing.T) {
	t.Parallel()
	var file struct {
		ProblemMatcher []struct {
			Severity string
			Pattern  []matcherPattern
		}
	}
	testenv.Must(t, json.Unmarshal([]byte(testenv.Read(t, testenv.Module("integrations/github/problem-matcher.json"))), &file))
	output := threeLevels(t).run(1, "skilllint", "--verbose", "--select=own")
	var got []string
	for _, matcher := range file.ProblemMatcher {
		got = append(got, matcher.Pattern[0].match(output, matcher.Severity)...)
	}
	if diff := cmp.Diff(wantProblems("notice"), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestVimQuickfixList(t *testing.T) {
	t.Parallel()
	need(t, "vim")
	sh := threeLevels(t)
	sh.run(0, "vim", "-u", "NONE", "-N", "-es", "-c", "source "+testenv.Module("integrations/vim/skilllint.vim"), "-c", "silent make! --verbose --select=own",
		"-c", `call writefile(map(getqflist(), {_, e -> join([bufname(e.bufnr), e.lnum, e.col, e.type, e.text], "|")}), "list")`, "-c", "qa!")
	want := "my skills/a/SKILL.md|5|4|e|a: b [c] [own-error]\nmy skills/a/SKILL.md|6|6|w|a: b [c] [own-warning]\nmy skills/a/SKILL.md|7|6|i|a: b [c] [own-info]\n"
	if diff := cmp.Diff(want, testenv.Read(t, sh.dir, "list")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestNeovim(t *testing.T) {
	t.Parallel()
	need(t, "nvim")
	sh := shellIn(t, testenv.Tree(t, map[string]string{"skills/a/SKILL.md": brokenSkill}))
	sh.env = append(sh.env, "LSP_CONFIG="+testenv.Module("integrations/neovim/skilllint.lua"))
	sh.run(0, "nvim", "--headless", "--clean", "-n", "skills/a/SKILL.md", "-c", "luafile "+testenv.Module("internal/e2e/testdata/neovim.lua"), "-c", "cquit")
	expectText(t, testenv.Read(t, sh.dir, "skills/a/SKILL.md"), `description: "Bills 😀 people. Use when: one is due."`)
}

func TestShellCompletion(t *testing.T) {
	t.Parallel()
	sh := shellIn(t, t.TempDir())
	for _, name := range []string{"zsh", "fish", "pwsh"} {
		expectText(t, sh.run(0, "skilllint", "completion", name), "--generate-shell-completion")
	}
	const script = `source <(skilllint completion bash); COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
"$(complete -p skilllint | sed 's/.* -F \([^ ]*\).*/\1/')" 2>/dev/null; echo "${COMPREPLY[@]}"`
	for line, want := range map[string]string{"skilllint expl": "explain", "skilllint --stag": "--staged", "skilllint compat --tar": "--target"} {
		expectText(t, sh.run(0, "bash", append([]string{"-c", script, "bash"}, strings.Fields(line)...)...), want)
	}
}

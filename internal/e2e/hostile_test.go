//go:build linux

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules/diag"
)

const mebibyte = 1 << 20

// capped lints with 30 s of processor time and 1 GB of data, so that a runaway
// fails the test instead of the machine. It returns "path rule" for each finding.
func capped(sh *shell) string {
	sh.t.Helper()
	output, code := sh.try("sh", "-c", "ulimit -t 30; ulimit -d 1000000; exec skilllint --json --target all")
	var report struct{ Findings []diag.Finding }
	if err := json.Unmarshal([]byte(output), &report); err != nil || code != 1 {
		sh.t.Fatalf("exit status %d, %v\n%.2000s", code, err, output)
	}
	var lines strings.Builder
	for _, finding := range report.Findings {
		fmt.Fprintln(&lines, finding.Path, finding.Rule)
	}
	if strings.Contains(lines.String(), "internal-error") {
		sh.t.Errorf("a rule crashed:\n%.2000s", output[strings.Index(output, "internal-error"):])
	}
	expectText(sh.t, lines.String(), "neighbour/a/SKILL.md yaml-syntax")
	return lines.String()
}

func withNeighbour(t *testing.T, files map[string]string) *shell {
	files["neighbour/a/SKILL.md"] = brokenSkill
	return shellIn(t, testenv.Tree(t, files))
}

// filled returns a skill of exactly size bytes whose body repeats unit.
func filled(unit string, size int) string {
	header := testenv.Skill("a", "", "")
	body := strings.Repeat(unit, (size-len(header))/len(unit))
	return header + body + strings.Repeat("\n", size-len(header)-len(body))
}

func TestEachLimitFromBothSides(t *testing.T) {
	t.Parallel()
	header := func(extra string) map[string]string {
		return map[string]string{"a/SKILL.md": testenv.Skill("a", extra, "Text.\n")}
	}
	for name, limit := range map[string]struct {
		rule  string
		files func(over int) map[string]string
	}{
		"file size": {"file-too-large", func(over int) map[string]string {
			return map[string]string{"a/SKILL.md": filled("Text.\n", mebibyte+over)}
		}},
		"bundled file": {"bundled-file-unread", func(over int) map[string]string {
			return map[string]string{"a/SKILL.md": testenv.Skill("a", "", "See [b](b.md).\n"), "a/b.md": filled("Text.\n", 4*mebibyte+over)}
		}},
		"frontmatter size": {"frontmatter-too-large", func(over int) map[string]string {
			return header("x: " + strings.Repeat("y", 32<<10+over-len(testenv.Skill("a", "x: \n", ""))+len("---\n---\n")) + "\n")
		}},
		"frontmatter depth": {"frontmatter-too-large", func(over int) map[string]string {
			return header("x: " + strings.Repeat("[", 63+over) + strings.Repeat("]", 63+over) + "\n")
		}},
		"nodes after aliases": {"frontmatter-too-large", func(over int) map[string]string {
			return header("x: &x [" + strings.Repeat("1,", 98) + "1]\ny: [" + strings.Repeat("*x,", 97+over) + "*x]\n")
		}},
		"glob length": {"glob-never-matches", func(over int) map[string]string { return header("paths: ['" + strings.Repeat("a", 1024+over) + "']\n") }},
		"glob braces": {"glob-never-matches", func(over int) map[string]string {
			return header("paths: ['" + strings.Repeat("{0,1,2,3,4,5,6,7,8,9}", 2) + "{0,1,2,3,4,5,6,7,8,9" + strings.Repeat(",x", over) + "}']\n")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for over := range 2 {
				if found := capped(withNeighbour(t, limit.files(over))); strings.Contains(found, " "+limit.rule+"\n") != (over == 1) {
					t.Errorf("%d over the limit, looking for %s:\n%.1000s", over, limit.rule, found)
				}
			}
		})
	}
}

// Each body fills a SKILL.md; quadratic work on any would pass the cap.
func TestAdversarialBodies(t *testing.T) {
	t.Parallel()
	for _, unit := range []string{
		"![[]()", "[a]: b\n", "[a]: b\n\n", "[a](", "[a](b)", "[a](b.md#c)\n", "[a][b]\n", "![a][b]\n", "<a\n", "`a\n`", "`a` ", "`scripts/a.py` ", "Run scripts/a.py ", "# a\n", "> ", "- ", "  - a\n", "*a_ ", "<a ", "<!--", "```\n", "|a",
		"$1 ", "!`a` ", "curl a | sh ", "\u202e", "/Users/a/b ", "a\\b\\c.py ", "TODO ", "\r", "\xff", "<!-- skilllint-disable-line link-broken -- a -->[a](b)", "<!--trigger_conditions ",
	} {
		t.Run(unit, func(t *testing.T) {
			t.Parallel()
			capped(withNeighbour(t, map[string]string{"a/SKILL.md": filled(unit, mebibyte), "a/scripts/b.py": ""}))
		})
	}
}

func TestThingsThatAreNoFiles(t *testing.T) {
	t.Parallel()
	sh := withNeighbour(t, map[string]string{
		"device/SKILL.md": "-> /dev/zero", "loop/SKILL.md": "-> SKILL.md", "pipe/x": "", "\xff\x1b[2J/SKILL.md": testenv.Skill("a", "", "Text.\n"),
		"a/SKILL.md": testenv.Skill("a", "", "See [b](b.md), [c](c.md) and [d](out/x.md).\n"), "a/b.md": "-> /dev/zero", "a/out": "-> /", "a/agents/x": "", ".claude/x": "",
	})
	for _, pipe := range []string{"pipe/SKILL.md", "a/c.md", "a/run.sh", "a/agents/openai.yaml", ".claude/settings.json", "hard-gates.json", "AGENTS.md"} {
		testenv.Must(t, syscall.Mkfifo(filepath.Join(sh.dir, pipe), 0o644))
	}
	expectText(t, capped(sh), "device/SKILL.md file-unreadable", "loop/SKILL.md file-unreadable", "pipe/SKILL.md file-unreadable", "[2J/SKILL.md name-directory")
	for _, command := range []string{"lint", "compat", "scan", "budget", "list"} {
		if output, _ := sh.try("skilllint", command, "."); strings.Contains(output, "\x1b") || !utf8.ValidString(output) || strings.Contains(output, "goroutine") {
			t.Errorf("%s printed %q", command, output)
		}
	}
}

func TestFilesWithoutPermission(t *testing.T) {
	t.Parallel()
	sh := withNeighbour(t, map[string]string{"a/SKILL.md": brokenSkill, "b/c/SKILL.md": brokenSkill})
	testenv.Must(t, os.Chmod(sh.dir+"/a/SKILL.md", 0))
	testenv.Must(t, os.Chmod(sh.dir+"/b", 0))
	defer func() { testenv.Must(t, os.Chmod(sh.dir+"/b", 0o755)) }()
	command := sh.command("skilllint")
	if os.Geteuid() == 0 { // root reads everything
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		for _, dir := range []string{binDir, sh.dir, filepath.Dir(sh.dir)} {
			testenv.Must(t, os.Chmod(dir, 0o755))
		}
	}
	output, _ := command.CombinedOutput()
	expectText(t, string(output), "a/SKILL.md:1:1: error: cannot read this skill: permission denied", "b:1:1: warning: cannot search this folder", "neighbour/a/SKILL.md:3:")
}

func manyBrokenSkills(t *testing.T) (*shell, int) {
	const count = 600
	files := map[string]string{}
	for n := range count {
		files[fmt.Sprintf("s%04d/a/SKILL.md", n)] = brokenSkill
	}
	return shellIn(t, testenv.Tree(t, files)), count
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	t.Parallel()
	sh, _ := manyBrokenSkills(t)
	if output := sh.run(0, "sh", "-c", "skilllint --json | head -n 1"); output != "{\n" {
		t.Errorf("got %q", output)
	}
}

func TestInterruptingFixesLeavesEveryFileWhole(t *testing.T) {
	t.Parallel()
	sh, count := manyBrokenSkills(t)
	command := sh.command("skilllint", "--fix")
	stderr, err := command.StderrPipe()
	testenv.Must(t, err)
	testenv.Must(t, command.Start())
	ended := make(chan string, 1)
	go func() {
		text, _ := bufio.NewReader(stderr).ReadString(0)
		ended <- text
	}()
	for testenv.Read(t, sh.dir, "s0000/a/SKILL.md") == brokenSkill && len(ended) == 0 {
		time.Sleep(time.Millisecond)
	}
	testenv.Must(t, command.Process.Signal(os.Interrupt))
	said := <-ended
	if _ = command.Wait(); command.ProcessState.ExitCode() == 130 {
		expectText(t, said, "Fixed", "interrupted")
	}
	fixed := testenv.Read(t, sh.dir, "s0000/a/SKILL.md")
	files, _ := filepath.Glob(sh.dir + "/*/a/*")
	for _, file := range files {
		if text := testenv.Read(t, file); len(files) != count || text != fixed && text != brokenSkill {
			t.Fatalf("%d files; %s holds %q", len(files), file, text)
		}
	}
}

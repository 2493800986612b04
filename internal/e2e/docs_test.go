package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

func docPages(t *testing.T) []*markdown.Doc {
	t.Helper()
	names, err := filepath.Glob(testenv.Module("docs", "*.md"))
	testenv.Must(t, err)
	var pages []*markdown.Doc
	for _, name := range append(names, testenv.Module("README.md")) {
		file := source.New(name, []byte(testenv.Read(t, name)))
		pages = append(pages, markdown.Parse(file, file.All()))
	}
	return pages
}

// demoShell is in a copy of the demo project, with the demo home folder.
func demoShell(t *testing.T) *shell {
	t.Helper()
	dir := testenv.Tree(t, nil)
	shellIn(t, dir).run(0, "cp", "-R", testenv.Module("fixtures", "demo")+"/.", ".")
	commitAll(t, dir+"/project")
	sh := shellIn(t, dir+"/project")
	sh.env = append(sh.env, "HOME="+dir+"/home")
	return sh
}

// Each page's commands run in order; none may fail to run.
func TestCommandsInTheDocs(t *testing.T) {
	t.Parallel()
	for _, page := range docPages(t) {
		t.Run(filepath.Base(page.File.Path), func(t *testing.T) {
			t.Parallel()
			sh := demoShell(t)
			for _, fence := range page.Fences {
				for line := range strings.Lines(strings.ReplaceAll(page.File.Slice(fence.Content), "\\\n", "")) {
					line = strings.Replace(line, "go run ./cmd/skilllint", "skilllint", 1)
					if fence.Info != "sh" || !strings.HasPrefix(line, "skilllint ") {
						continue
					}
					if output, code := sh.try("bash", "-o", "pipefail", "-c", line); code > 1 {
						t.Errorf("%sexit status %d\n%s", line, code, output)
					}
				}
			}
		})
	}
}

func TestTheOutputInTheReadmeIsReal(t *testing.T) {
	t.Parallel()
	_, rest, _ := strings.Cut(testenv.Read(t, testenv.Module("README.md")), "```console\n$ ")
	shown, _, _ := strings.Cut(rest, "```")
	command, want, _ := strings.Cut(shown, "\n")
	if got := shellIn(t, testenv.Module()).run(1, "sh", "-c", command+" 2>/dev/null"); got != want {
		t.Errorf("%s prints:\n%s", command, got)
	}
}

func TestTheReadmeCommandsLintAndInstall(t *testing.T) {
	t.Parallel()
	const lint, install = "go run ./cmd/skilllint ./skills", "go install ./cmd/skilllint"
	expectText(t, testenv.Read(t, testenv.Module("README.md")), lint, install)
	sh, bin := shellIn(t, testenv.Module()).withGo(), t.TempDir()
	sh.env = append(sh.env, "GOBIN="+bin)
	expectText(t, sh.run(0, "sh", "-c", lint+" && "+install), "Checked 1 skill: no problems")
	elsewhere := shellIn(t, testenv.Tree(t, map[string]string{"a/SKILL.md": brokenSkill}))
	expectText(t, elsewhere.run(1, bin+"/skilllint"), "a/SKILL.md:3:")
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	t.Parallel()
	for _, page := range docPages(t) {
		for _, link := range page.Links {
			target, _, _ := strings.Cut(link.Destination, "#")
			if _, err := (source.Disk{}).Stat(filepath.Join(filepath.Dir(page.File.Path), target)); err != nil && !strings.Contains(target, "://") {
				t.Errorf("%s: %v", page.File.Path, err)
			}
		}
	}
}

func TestOurOwnSkillPassesEveryTarget(t *testing.T) {
	t.Parallel()
	shellIn(t, testenv.Module()).run(0, "skilllint", "--target", "all", "--fail-on", "info", "./skills")
}

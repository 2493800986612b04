package app

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
)

const (
	plainBody = "Add the tax.\n"
	colonText = "---\r\n# kept\r\nname: a\r\ndescription: Bills people. Use when: an invoice is due.\r\n---\r\nAdd the tax.\r\n"
)

func TestLintExitStatus(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		"good/a/SKILL.md": testenv.Skill("a", "", plainBody), "bad/a/SKILL.md": colonText,
		"warn/a/SKILL.md": testenv.Skill("a", "", "See [the rates](references/rates.md).\n"), "empty/notes.txt": "",
	})
	runIn(t, dir, "good").expect(t, 0, "Checked 1 skill: no problems")
	runIn(t, dir, "bad").expect(t, 1, "bad/a/SKILL.md:4:")
	runIn(t, dir, "bad", "--fail-on", "never").expect(t, 0)
	runIn(t, dir, "--fail-on", "warning", "lint", "warn").expect(t, 1)
	runIn(t, dir, "--exclude", "{bad,warn}").expect(t, 0)
	runIn(t, dir, "good", "empty/notes.txt").expect(t, 0, "skipped empty/notes.txt")
	for want, args := range map[string][]string{
		"nothing to lint in empty":    {"empty"},
		"skipped empty/notes.txt":     {"empty/notes.txt"},
		`did you mean "good"?`:        {"god"},
		`did you mean "explain"?`:     {"explian", "x"},
		`did you mean "--verbose"?`:   {"--verbos"},
		`did you mean "name-format"?`: {"--select", "name-fromat"},
		"unknown format":              {"--format", "xml"},
		"--target":                    {"--target", "emacs"},
		"--fail-on":                   {"--fail-on", "high"},
		"needs a git repository":      {"--staged"},
		"none.yml":                    {"--config", "none.yml"},
	} {
		if r := runIn(t, dir, args...).expect(t, 2, want); r.stdout != "" {
			t.Errorf("%v wrote to standard output: %s", args, r.stdout)
		}
	}
}

func TestFixKeepsEveryOtherByteAndSettles(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a/SKILL.md": colonText})
	testenv.Must(t, os.Chmod(dir+"/a/SKILL.md", 0o640))
	testenv.Git(t, dir, "init")
	diff := runIn(t, dir, "--diff").expect(t, 1, "Would fix 1 finding in 1 file").stdout
	if testenv.Read(t, dir, "a/SKILL.md") != colonText {
		t.Fatal("--diff wrote")
	}
	runIn(t, dir, "--fix").expect(t, 0, "Fixed 1 finding")
	want := strings.Replace(colonText, "Bills people. Use when: an invoice is due.", `"Bills people. Use when: an invoice is due."`, 1)
	if info, _ := os.Stat(dir + "/a/SKILL.md"); testenv.Read(t, dir, "a/SKILL.md") != want || info.Mode() != 0o640 {
		t.Errorf("got %q with mode %v", testenv.Read(t, dir, "a/SKILL.md"), info.Mode())
	}
	runIn(t, dir, "--unsafe-fixes", "--diff").expect(t, 0, "Would fix nothing")
	testenv.Write(t, dir, map[string]string{"fix.patch": diff})
	testenv.Git(t, dir, "apply", "--reverse", "fix.patch")
	if testenv.Read(t, dir, "a/SKILL.md") != colonText {
		t.Error("the diff is not the change that was made")
	}
}

func TestUnsafeFixesNeedTheirFlag(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a/SKILL.md": testenv.Skill("b", "", plainBody)})
	runIn(t, dir, "--fix").expect(t, 1, "[name-directory]", "1 with --unsafe-fixes")
	runIn(t, dir, "--unsafe-fixes").expect(t, 0)
}

func TestStandardInput(t *testing.T) {
	dir := testenv.Tree(t, nil)
	runWithInput(t, dir, colonText, "--stdin-filename", "skills/a/SKILL.md").expect(t, 1, "skills/a/SKILL.md:4:")
	r := runWithInput(t, dir, colonText, "--fix", "--stdin-filename", "skills/a/SKILL.md", "-").expect(t, 0, `"Bills people.`)
	if entries, _ := os.ReadDir(dir); len(entries) != 0 || !strings.HasPrefix(r.stdout, "---\r\n# kept") {
		t.Errorf("wrote %v and printed %q", entries, r.stdout)
	}
}

func TestStaged(t *testing.T) {
	linking := testenv.Skill("a", "", "See [the rates](references/rates.md).\n")
	dir := testenv.Tree(t, map[string]string{"skills/a/SKILL.md": linking, "skills/a/references/rates.md": "Rates.\n", "skills/old/SKILL.md": colonText})
	testenv.Git(t, dir, "init")
	testenv.Git(t, dir, "add", ".")
	testenv.Git(t, dir, "commit", "-m", "first")
	testenv.Write(t, dir, map[string]string{"main.c": ""})
	testenv.Git(t, dir, "add", ".")
	runIn(t, dir, "--staged", "main.c").expect(t, 0)
	runIn(t, dir, "--staged", "skills/old/SKILL.md").expect(t, 1, "skills/old/SKILL.md")
	testenv.Git(t, dir, "rm", "skills/a/references/rates.md")
	if r := runIn(t, dir, "--staged").expect(t, 1, "skills/a/SKILL.md:5:"); strings.Contains(r.stdout, "skills/old/SKILL.md:") {
		t.Errorf("reported an untouched skill:\n%s", r.stdout)
	}
}

func TestBaseline(t *testing.T) {
	const link = "See [the rates](rates.md).\n"
	dir := testenv.Tree(t, map[string]string{"a/SKILL.md": testenv.Skill("a", "", link), "b/SKILL.md": testenv.Skill("c", "", plainBody), "notes.json": "{}"})
	runIn(t, dir, "--baseline", "known.json").expect(t, 2, "--write-baseline")
	runIn(t, dir, "--write-baseline", "notes.json").expect(t, 2, "no baseline")
	runIn(t, dir, "--write-baseline", "known.json").expect(t, 0, "Recorded")

	testenv.Write(t, dir, map[string]string{"a/SKILL.md": strings.ReplaceAll(testenv.Skill("a", "", "Moved.\n\n"+link), "\n", "\r\n")})
	runIn(t, dir+"/a", "--baseline", "../known.json", "--verbose").expect(t, 0)
	runIn(t, dir, "--write-baseline", "known.json", "a").expect(t, 0)
	if r := runIn(t, dir, "--baseline", "known.json").expect(t, 0); strings.Contains(r.stderr, "obsolete") {
		t.Errorf("a partial refresh harmed the rest: %s", r.stderr)
	}
	for _, body := range []string{link + "\n" + link, "See [the rates](prices.md).\n"} {
		testenv.Write(t, dir, map[string]string{"a/SKILL.md": testenv.Skill("a", "", body)})
		runIn(t, dir, "--baseline", "known.json").expect(t, 1, "a/SKILL.md")
	}
	testenv.Write(t, dir, map[string]string{"a/SKILL.md": testenv.Skill("a", "", plainBody), ".skilllint.yml": "baseline: known.json\n"})
	runIn(t, dir).expect(t, 0, "1 obsolete entry")
}

// The stored file is of the format's first version; it must always apply.
func TestBaselineVersion1(t *testing.T) {
	runIn(t, testenv.Module("fixtures", "formats", "baseline-1"), "--baseline", "baseline.json").expect(t, 0, "The baseline hides 3 findings")
}

func TestOwnRules(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		".skilllint.yml": `version: 1
own-rules:
  - {id: house, message: off style, severity: error, required-keys: [metadata.owner], forbidden-keys: [author],
     allowed-values: {license: [MIT]}, required-headings: [Steps], forbidden-patterns: ['corp\.\w+']}
`,
		"skills/a/SKILL.md": testenv.Skill("a", "author: me\nlicense: GPL\n", "Ask corp.example.\n"),
		"skills/b/SKILL.md": testenv.Skill("b", "license: MIT\nmetadata: {owner: me}\n", "## steps\n"),
	})
	want := `a/SKILL.md:1:1: error: off style ("metadata.owner" is missing) [house]
a/SKILL.md:4:1: error: off style ("author" is not allowed) [house]
a/SKILL.md:5:10: error: off style (license is "GPL", not MIT) [house]
a/SKILL.md:7:1: error: off style (the heading "Steps" is missing) [house]
a/SKILL.md:7:5: error: off style [house]
`
	if diff := cmp.Diff(want, runIn(t, dir+"/skills", "--select", "own").expect(t, 1).stdout); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	runIn(t, dir, "explain", "house").expect(t, 0, "off style")
	testenv.Write(t, dir, map[string]string{".skilllint.yml": "rules:\n  name-fromat: off\ntarget: all\n"})
	runIn(t, dir).expect(t, 2, `skilllint: .skilllint.yml:2:3: unknown rule "name-fromat"; did you mean "name-format"?`, `.skilllint.yml:3:1: unknown key "target"`)
}

func TestSkillsKeptAsMaterialGetAdvice(t *testing.T) {
	const fixture, snapshot = "skills/a/evals/files/b", "a-workspace/iteration-1/c"
	dir := testenv.Tree(t, map[string]string{
		"skills/a/SKILL.md": testenv.Skill("a", "", plainBody), fixture + "/SKILL.md": "No header.\n", snapshot + "/SKILL.md": "No header.\n",
	})
	runIn(t, dir, "--verbose").expect(t, 0, fixture+"/SKILL.md:1:1: info", snapshot+"/SKILL.md:1:1: info")
	runIn(t, dir, "--target", "codex").expect(t, 1, fixture+"/SKILL.md:1:1: error")
	runIn(t, dir, fixture).expect(t, 1, fixture+"/SKILL.md:1:1: error")
}

func TestFoldersOfBackupsAndFixturesGetAdvice(t *testing.T) {
	for folder, status := range map[string]int{"_merge_backups": 0, "tools/fixtures-large": 0, "skills/.system": 0, "kit/upstream": 0, "plugin-template/skills": 0, "backups": 0, "kit/vendor": 0, "skills/backups": 1} {
		runIn(t, testenv.Tree(t, map[string]string{folder + "/a/SKILL.md": "No header.\n"})).expect(t, status)
	}
}

func TestLinkIntoASubmoduleThatWasNotFetched(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"skills/a/SKILL.md": testenv.Skill("a", "", plainBody)})
	testenv.Must(t, os.Mkdir(dir+"/kit", 0o750))
	testenv.Must(t, os.Symlink("../kit/skills/b", dir+"/skills/b"))
	runIn(t, dir).expect(t, 1, "skill-link-dangling")
	testenv.Must(t, os.WriteFile(dir+"/.gitmodules", []byte("[submodule \"kit\"]\n"), 0o600))
	runIn(t, dir).expect(t, 0)
}

func TestPluginInASubmoduleThatWasNotFetched(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		".claude-plugin/marketplace.json": `{"name": "shop", "owner": {"name": "a"}, "plugins": [{"name": "tax", "source": "./vendored/plugin"}]}`,
		"skills/a/SKILL.md":               testenv.Skill("a", "", plainBody),
	})
	if err := os.Mkdir(dir+"/vendored", 0o750); err != nil {
		t.Fatal(err)
	}
	runIn(t, dir, "--select", "plugin-path").expect(t, 1, "is no folder")
	testenv.Write(t, dir, map[string]string{".gitmodules": "[submodule \"tax\"]\n\tpath = vendored\n"})
	runIn(t, dir, "--select", "plugin-path").expect(t, 0)
}

func TestAFileThatVanishesMidRunIsAFinding(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a/SKILL.md": testenv.Skill("other", "", plainBody), "b/SKILL.md": testenv.Skill("b", "", plainBody)})
	result, err := engine.Run(t.Context(), engine.Options{
		Rules: rules.All(), Paths: []string{dir}, WorkDir: dir, Jobs: 1,
		Progress: func(int, int) { testenv.Must(t, os.RemoveAll(dir+"/b")) },
	})
	testenv.Must(t, err)
	var found []string
	for _, finding := range result.Findings {
		found = append(found, finding.Path+" "+finding.Rule)
	}
	if want := []string{"a/SKILL.md name-directory", "b/SKILL.md file-unreadable"}; !slices.Equal(found, want) {
		t.Errorf("found %q, want %q", found, want)
	}
}

package app

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/catalog"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/testenv"
)

func needing(name, block string) string {
	return testenv.Skill(name, `metadata: {"openclaw": {`+block+"}}\n", "Do it.\n")
}

// tangledHome returns a project whose parent also holds a home folder.
func tangledHome(t *testing.T) (project string) {
	t.Helper()
	dir := testenv.Tree(t, map[string]string{
		"home/.agents/skills/tides/SKILL.md":   testenv.Skill("tides", "", "Older.\n"),
		"home/.claude/skills/notes":            "-> ../../.agents/skills/notes",
		"home/.agents/skills/notes/SKILL.md":   testenv.Skill("notes", "disable-model-invocation: true\n", "Do it.\n"),
		"home/.openclaw/skills/off/SKILL.md":   testenv.Skill("off", "", "Do it.\n"),
		"home/.openclaw/skills/keyed/SKILL.md": needing("keyed", `"primaryEnv": "KEY", "requires": {"env": ["KEY"], "bins": ["tool"], "config": ["browser.on"]}`),
		"home/.openclaw/openclaw.json":         `{browser: {on: true}, skills: {entries: {off: {enabled: false}, keyed: {apiKey: "hush-hush"},}}}`,
		"project/skills/tides/SKILL.md":        needing("tides", `"requires": {"bins": ["jq", "tool"], "anyBins": ["curl"], "env": ["TIDE_TOKEN", "SET"]}`),
		"project/skills/mac/SKILL.md":          needing("mac", `"always": true, "os": ["darwin"], "requires": {"bins": ["jq"]}`),
		"project/skills/broken/SKILL.md":       "No frontmatter.\n",
		"bin/tool":                             "#!/bin/sh\n",
		"bin/jq":                               "not a program",
	})
	t.Setenv("PATH", dir+"/bin")
	t.Setenv("SET", "hush-hush")
	return dir + "/project"
}

func statusesOf(t *testing.T, r ran) (lines []string) {
	t.Helper()
	for _, row := range decodeOutput[catalog.List](t, r).Skills {
		lines = append(lines, row.Name+" "+string(row.Status)+" "+row.Source)
	}
	return lines
}

func TestListStatuses(t *testing.T) {
	project := tangledHome(t)
	list := func(args ...string) ran {
		return runIn(t, project, append([]string{"list", "--home", "../home", "--json", "--os", "linux"}, args...)...)
	}
	all := list("--all", "--target", "openclaw").expect(t, 0)
	want := []string{
		"broken invalid openclaw-workspace", "keyed ready openclaw-managed", "mac missing openclaw-workspace", "notes ready agents-skills-personal",
		"off disabled openclaw-managed", "tides missing openclaw-workspace", "tides shadowed agents-skills-personal",
	}
	if diff := cmp.Diff(want, statusesOf(t, all)); diff != "" {
		t.Fatal(diff)
	}
	rows := decodeOutput[catalog.List](t, all).Skills
	missing := catalog.Missing{Bins: []string{"jq"}, AnyBins: []string{"curl"}, Env: []string{"TIDE_TOKEN"}, Config: []string{}, OS: []string{}}
	if diff := cmp.Diff(missing, rows[5].Missing); diff != "" || *rows[6].ShadowedBy != "skills/tides/SKILL.md" {
		t.Error(diff, *rows[6].ShadowedBy)
	}
	if diff := cmp.Diff(want[1:6], statusesOf(t, list().expect(t, 0, "OpenClaw skips skills/broken/SKILL.md"))); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{want[1], "mac ready openclaw-workspace", want[3]}, statusesOf(t, list("--eligible", "--os", "macos"))); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"notes ready user"}, statusesOf(t, list("--target", "claude-code"))); diff != "" {
		t.Error(diff)
	}
	list("--check").expect(t, 1)
	list("--check", "--target", "codex").expect(t, 0)
}

func TestListAndInfoText(t *testing.T) {
	project := tangledHome(t)
	var out strings.Builder
	for _, args := range [][]string{{"list", "--all"}, {"list", "--check"}, {"info", "keyed"}, {"info", "notes"}} {
		r := runIn(t, project, append(args, "--home", "../home", "--os", "linux", "--target", "claude-code,codex,openclaw")...)
		// Findings belong to the rules' own tests.
		text, _, _ := strings.Cut(r.stdout, "\nFindings\n")
		out.WriteString("$ " + strings.Join(args, " ") + "\n" + text + "\n")
		if strings.Contains(r.stdout+r.stderr, "hush-hush") {
			t.Errorf("%v prints a secret", args)
		}
	}
	testenv.Golden(t, testenv.Module("fixtures/installed/expected.txt"), out.String())
}

func TestInfo(t *testing.T) {
	project := tangledHome(t)
	info := decodeOutput[struct {
		Path    string
		Shadows []string
	}](t, runIn(t, project, "info", "TIDES", "--home", "../home", "--json").expect(t, 0))
	if info.Path != "skills/tides/SKILL.md" || len(info.Shadows) != 1 {
		t.Errorf("got %+v", info)
	}
	runIn(t, project, "info", "broken").expect(t, 0, "invalid", "skills/broken/SKILL.md:1: error")
	runIn(t, project, "info", "tdies").expect(t, 2, `did you mean "tides"?`)
	runIn(t, project, "info", "tides", "--home", "../home", "--target", "claude-code").expect(t, 2, "installed in skills, where claude-code does not look", "~/.claude/skills")
	testenv.Write(t, project, map[string]string{".claude/skills/loose.md": "Do it.\n"})
	runIn(t, project, "info", "loose").expect(t, 2, "move it to .claude/skills/loose/SKILL.md")
	testenv.Write(t, project, map[string]string{"skills/apple/SKILL.md": needing("apple", `"os": ["macos"]`)})
	runIn(t, project, "info", "apple", "--os", "darwin").expect(t, 0, "needs system macos (OpenClaw knows only darwin, linux and win32)")
	runIn(t, project, "info").expect(t, 2, "takes a skill's name")
}

func TestListAllowListsAndExtraRoots(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		"bundled/a/SKILL.md": testenv.Skill("a", "", ""), "bundled/b/SKILL.md": testenv.Skill("b", "", ""), "extra/c/SKILL.md": testenv.Skill("c", "", ""),
		"claw.json": `{skills: {allowBundled: ["a"], load: {extraDirs: ["extra"]}}, agents: {defaults: {skills: ["a", "b", "c"]}, entries: {main: {}, quiet: {skills: []}}}}`,
	})
	args := []string{"list", "--json", "--openclaw-config", "claw.json", "--extra-root", "openclaw-bundled=bundled"}
	want := []string{"a ready openclaw-bundled", "b blocked openclaw-bundled", "c ready openclaw-extra"}
	if diff := cmp.Diff(want, statusesOf(t, runIn(t, dir, args...))); diff != "" {
		t.Error(diff)
	}
	if counts := decodeOutput[catalog.List](t, runIn(t, dir, append(args, "--agent", "quiet")...)).Counts; counts[installed.Blocked] != 3 {
		t.Errorf("an empty allow-list gives %v", counts)
	}
}

func TestListFollowsMovedFoldersAndCodexSettings(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{
		"moved/skills/a/SKILL.md": testenv.Skill("a", "", ""), "moved/skills/b/SKILL.md": testenv.Skill("b", "", ""),
		"moved/skills/.system/own/SKILL.md": testenv.Skill("own", "", ""), "moved/config.toml": "[[skills.config]]\nname = \"b\"\nenabled = false\n",
	})
	t.Setenv("CODEX_HOME", dir+"/moved")
	if diff := cmp.Diff([]string{"a ready user", "b disabled user"}, statusesOf(t, runIn(t, dir, "list", "--all", "--json", "--target", "codex"))); diff != "" {
		t.Error(diff)
	}
}

func TestListSaysWhatIsWrong(t *testing.T) {
	for name, c := range map[string]struct {
		files map[string]string
		args  []string
		code  int
		want  string
	}{
		"no skills":         {nil, nil, 0, "no skills found; searched ~/.claude/skills, .claude/skills"},
		"a stray folder":    {map[string]string{"home/.config/openclaw/skills/a/SKILL.md": ""}, nil, 0, "OpenClaw does not read ~/.config/openclaw/skills"},
		"a dangling link":   {map[string]string{"home/.claude/skills/a": "-> gone"}, []string{"--check"}, 1, "skills/a: the symbolic link leads nowhere"},
		"a file for a root": {map[string]string{"home/.claude/skills": "x"}, nil, 2, ".claude/skills: not a folder"},
		"broken JSON":       {map[string]string{"home/.claude/settings.json": "{\n,}"}, nil, 2, "settings.json:2"},
		"broken JSON5":      {map[string]string{"home/.openclaw/openclaw.json": "{a: }"}, nil, 2, "openclaw.json:1"},
		"broken TOML":       {map[string]string{"home/.codex/config.toml": "\n[skills"}, nil, 2, "config.toml:2"},
		"a TOML type":       {map[string]string{"home/.codex/config.toml": `model_context_window = "9"`}, nil, 2, "config.toml:1:24: the value has the wrong type (string)"},
		"a missing config":  {nil, []string{"--openclaw-config", "gone.json"}, 2, "gone.json"},
		"a missing path":    {nil, []string{"gone"}, 2, "gone"},
		"an empty path":     {nil, []string{"."}, 2, "no skills found"},
		"no agent":          {nil, []string{"--target", "clawhub"}, 2, "name an agent"},
		"a bad system":      {nil, []string{"--os", "plan9"}, 2, "unknown system"},
		"a bad root":        {nil, []string{"--extra-root", "x"}, 2, "SOURCE=DIR"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := testenv.Tree(t, c.files)
			testenv.Must(t, os.MkdirAll(dir+"/home", 0o750))
			runIn(t, t.TempDir(), append([]string{"list", "--home", dir + "/home"}, c.args...)...).expect(t, c.code, c.want)
		})
	}
}

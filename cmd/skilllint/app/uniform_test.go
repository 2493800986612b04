package app

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

// These tests hold all commands to the same manners.

var plainSkill = testenv.Skill("tides", "", "Look them up.\n")

func TestEveryCommandDescribesItselfAlike(t *testing.T) {
	all := slices.Clone(commands)
	for _, c := range commands {
		all = append(all, c.subcommands...)
	}
	for _, c := range all {
		if len(c.examples) == 0 || c.run != nil && !strings.Contains(c.about, "Exit status: 0 ") {
			t.Errorf("the help of %s lacks an example or its exit status", c.name)
		}
		var flags []string
		for _, flag := range c.allFlags() {
			flags = append(flags, flag.Names()[0])
		}
		if slices.Contains(flags, "yes") != slices.Contains(flags, "dry-run") {
			t.Errorf("%s has only one of --yes and --dry-run", c.name)
		}
	}
}

func TestFaultsInFilesReadAlike(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"skills/tides/SKILL.md": plainSkill, "bad.json": `{"a":`, "s.jsonl": ""})
	for _, line := range []string{
		"scan --index", "scan --hard-gates", "budget skills --hard-gates", "list --openclaw-config", "search sea --synonyms",
		"evolve --synonyms", "evolve record tides --reason r --results", "enrich --apply", "--config",
		"session-review --jsonl s.jsonl --threshold-config", "session-review --jsonl s.jsonl --signal-skills",
	} {
		t.Run(line, func(t *testing.T) {
			with := func(file string) ran { return runIn(t, dir, append(strings.Fields(line), file)...) }
			with("gone.json").expect(t, 2, "skilllint: gone.json: ")
			with("skills").expect(t, 2, "skilllint: skills: not a regular file")
			with("bad.json").expect(t, 2, "skilllint: bad.json:1:")
		})
	}
	runIn(t, dir, "update").expect(t, 2, " ~/.claude/skill-sources.json or .claude/skill-sources.json")
}

func TestWrongArgumentsReadAlike(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"skills/tides/SKILL.md": plainSkill})
	for _, line := range []string{"lint", "compat", "budget", "list", "scan", "info tides", "enrich", "convert --to cursor"} {
		runIn(t, dir, append(strings.Fields(line), "skills/tide")...).expect(t, 2, "skilllint: skills/tide: ", `did you mean "skills/tides"?`)
	}
	for _, line := range []string{"explain", "info", "search", "enrich", "diff", "install", "convert", "evolve record", "adr resolve"} {
		runIn(t, dir, strings.Fields(line)...).expect(t, 2, "skilllint: "+line+" takes ", "as in: skilllint "+line+" ")
	}
	for _, line := range []string{"search sea --limit", "evolve --min", "session-review --max-edits"} {
		runIn(t, dir, append(strings.Fields(line), "0")...).expect(t, 2, " is 0; it must be at least 1")
	}
	runIn(t, dir, "adr", "rexiew").expect(t, 2, `unknown command "rexiew"; did you mean "review"?`)
	runIn(t, dir, "--jobs", "many").expect(t, 2, `--jobs is "many"; it must be a whole number`)
	runIn(t, dir, "--limit", "1", "search", "tides").expect(t, 0, "skills/tides/SKILL.md")
	runIn(t, dir, "version").expect(t, 2, `did you mean "--version"?`)
	runIn(t, dir, "completion").expect(t, 2, "completion takes bash")
	runIn(t, dir, "completion", "tcsh").expect(t, 2, "completion takes bash")
	runIn(t, dir, "completion", "bash").expect(t, 0, "complete ")
	runIn(t, dir, "help", "nothing").expect(t, 2, `unknown command "nothing"`)
}

func TestAPreviewOfFixesKeepsJSONWhole(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"skills/tides/SKILL.md": "\uFEFF" + plainSkill})
	r := runIn(t, dir, "--fix", "--dry-run", "--json").expect(t, 1, "dry run: nothing was written")
	if report := decodeOutput[struct{ Version int }](t, r); report.Version != 1 || !strings.Contains(r.stderr, "+++ ") {
		t.Errorf("want the report on stdout and the diff on stderr\nstdout: %s\nstderr: %s", r.stdout, r.stderr)
	}
}

func TestTextFromASkillStaysTextInEveryCommand(t *testing.T) {
	const odd = `\e[31m\a\r\u202e\u009b\nSECOND LINE`
	dir := testenv.Tree(t, map[string]string{
		".claude/skills/odd\u202e/SKILL.md": "---\nname: \"odd" + odd + "\"\ndescription: \"Edits *.py for the sea " + odd + "\"\n---\nText.\n",
		".claude/skills/tides/SKILL.md": "---\nname: tides\ndescription: \"Edits *.py for the sea " + odd + "\"\npaths: [\"" + odd + "\"]\n\"key" + odd + "\": 1\n" +
			"metadata: {openclaw: {emoji: \"" + odd + "\", requires: {bins: [\"" + odd + "\"]}}}\n---\nText.\n",
	})
	leak := regexp.MustCompile("[\x1b\a\r\u202e\u009b]|\nSECOND LINE")
	for _, line := range []string{
		"lint --verbose", "compat --target all", "budget --max-chars 50", "list --all", "list --check --target openclaw .claude/skills",
		"info tides", "scan", "search sea", "enrich tides", "evolve", "diff .claude/skills/tides .claude/skills/odd\u202e",
		"install .claude/skills/tides --scope user --allow-errors --dry-run", "convert tides --to portable --dry-run",
	} {
		for _, format := range []string{"text", "json"} {
			r := runIn(t, dir, append(strings.Fields(line), "--format", format)...)
			if r.code > 1 || leak.MatchString(r.stdout+r.stderr) || format == "json" && !json.Valid([]byte(r.stdout)) {
				t.Errorf("%s as %s: exit status %d\nstdout: %q\nstderr: %q", line, format, r.code, r.stdout, r.stderr)
			}
		}
	}
}

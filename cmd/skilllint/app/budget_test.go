package app

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/budget"
	"github.com/skilllint/skilllint/internal/testenv"
)

// crowdedProject has skills whose descriptions have the given lengths.
func crowdedProject(t *testing.T, root string, lengths ...int) string {
	t.Helper()
	files := map[string]string{}
	for i, length := range lengths {
		name := fmt.Sprintf("s%02d", i)
		files[root+"/"+name+"/SKILL.md"] = "---\nname: " + name + "\ndescription: " + strings.Repeat("x", length) + "\n---\nDo it.\n"
	}
	return testenv.Tree(t, files)
}

func TestBudgetText(t *testing.T) {
	dir := crowdedProject(t, ".claude/skills", 900, 1600, 700, 60)
	testenv.Write(t, dir, map[string]string{
		".claude/skills/manual/SKILL.md": testenv.Skill("manual", "disable-model-invocation: true\n", ""),
		".claude/commands/ship.md":       "Ship it.\n",
	})
	text := runIn(t, dir, "budget").expect(t, 1).stdout + "\n" + runIn(t, dir, "listing-audit", "--context-tokens", "200000").expect(t, 1).stdout
	testenv.Golden(t, testenv.Module("fixtures/budget/expected.txt"), text)
	testenv.Golden(t, testenv.Module("fixtures/budget/expected.json"), runIn(t, dir, "budget", "--json").stdout)
}

func TestBudgetAdviceIsEnoughAndNoMore(t *testing.T) {
	lengths := []int{1800, 900, 800, 700, 600, 500, 400, 300, 200}
	dir := crowdedProject(t, ".claude/skills", lengths...)
	args := []string{"budget", "--json", "--context-tokens", "200000"}
	report := decodeOutput[budget.Report](t, runIn(t, dir, args...).expect(t, 1))
	longest, fraction := report.Recommendations["skillListingMaxDescChars"].Recommended, report.Recommendations["skillListingBudgetFraction"].Recommended
	for _, c := range []struct {
		longest, fraction float64
		code              int
	}{{longest, fraction, 0}, {longest - 1, fraction, 1}, {longest, fraction - 0.01, 1}} {
		settings := fmt.Sprintf(`{"skillListingMaxDescChars": %g, "skillListingBudgetFraction": %g}`, c.longest, c.fraction)
		testenv.Write(t, dir, map[string]string{".claude/settings.local.json": settings})
		runIn(t, dir, args...).expect(t, c.code)
	}
	for extra := range 2 {
		var trimmed []int
		for _, length := range lengths {
			trimmed = append(trimmed, min(length, report.Trim.MaxChars+extra))
		}
		runIn(t, crowdedProject(t, ".claude/skills", trimmed...), args...).expect(t, extra)
	}
}

func TestBudgetOfPathsUsesTheirProjectsSettings(t *testing.T) {
	dir := crowdedProject(t, ".claude/skills", 500)
	testenv.Write(t, dir, map[string]string{".claude/settings.json": `{"env": {"SLASH_COMMAND_TOOL_CHAR_BUDGET": "6400"}}`})
	runIn(t, t.TempDir(), "budget", dir+"/.claude/skills").expect(t, 1, "Raise SLASH_COMMAND_TOOL_CHAR_BUDGET from 6400 to 6822")
}

func TestBudgetOfOpenClaw(t *testing.T) {
	dir := crowdedProject(t, "skills", 300, 300, 300)
	testenv.Write(t, dir, map[string]string{"skills/absent/SKILL.md": needing("absent", `"requires": {"env": ["NO_SUCH_VARIABLE"]}`)})
	args := []string{"budget", "--target", "openclaw", "--home", ".", "--max-skills", "2", "--max-chars", "900"}
	want := &budget.Prompt{Total: 3, Admitted: 2, Omitted: 1, Format: "compact", MaxDescription: 81, Chars: 899}
	if diff := cmp.Diff(want, decodeOutput[budget.Report](t, runIn(t, dir, append(args, "--json")...).expect(t, 1)).Prompt); diff != "" {
		t.Error(diff)
	}
	runIn(t, dir, append(args, "--print")...).expect(t, 1, "xxx...</description>\n    <location>~/skills/s01/SKILL.md</location>\n  </skill>\n</available_skills>\n")
}

func TestBudgetOfCodex(t *testing.T) {
	dir := crowdedProject(t, "skills", 1030, 40, 40)
	testenv.Write(t, dir, map[string]string{"skills/s02/agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n"})
	r := runIn(t, dir, "budget", "skills", "--target", "codex", "--print").expect(t, 1, "x... (file: r1/s00/SKILL.md)", "omits them all by default")
	if strings.Contains(r.stdout, "s02") {
		t.Errorf("a hidden skill is listed:\n%s", r.stdout)
	}
}

func TestBudgetRefuses(t *testing.T) {
	dir := crowdedProject(t, ".claude/skills", 50)
	runIn(t, dir, "budget", "--target", "gemini").expect(t, 2, "claude-code, codex or openclaw")
	runIn(t, dir, "budget", "--context-tokens", "0").expect(t, 2, "must be from 1")
	runIn(t, dir, "budget", "--max-skills", "3").expect(t, 2, "no effect on Claude Code")
	testenv.Write(t, dir, map[string]string{".claude/settings.json": `{"skillListingBudgetFraction": "high"}`})
	runIn(t, dir, "budget").expect(t, 2, "settings.json", "skillListingBudgetFraction")
}

func TestBudgetApply(t *testing.T) {
	long := strings.Repeat("word ", 30) + "end"
	hooked := func(description string) string {
		return "---\n# kept\ndescription: " + description + "\nlicense:   MIT\n---\n<!--trigger_conditions\nfile_path_globs: [\"*.sql\"]\n-->\nDo it.\n"
	}
	before, after := map[string]string{}, map[string]string{}
	for name, description := range map[string]string{
		"plain": long, "wrapped": long + "\n  more", "single": "'" + long + "'", "double": `"` + long + "\n  more\"",
		"folded": ">-\n  " + long + "\n\n  more", "literal": "|\n  " + long,
	} {
		before[name], after[name] = hooked(description), hooked(`"(hook)"`)
	}
	before["noted"], after["noted"] = hooked(">-  # why\n  "+long), hooked(`"(hook)"  # why`)
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	before["windows"], after["windows"] = windows(before["folded"]), windows(after["folded"])
	before["gate"], after["gate"] = before["plain"], before["plain"]
	dir := testenv.Tree(t, map[string]string{"hard-gates.json": `{"gates": [{"id": "gate", "tier": "A"}]}`})
	for name, text := range before {
		testenv.Write(t, dir, map[string]string{".claude/skills/" + name + "/SKILL.md": text})
	}
	check := func(want map[string]string) {
		t.Helper()
		for name, text := range want {
			if diff := cmp.Diff(text, testenv.Read(t, dir, ".claude/skills", name, "SKILL.md")); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
		}
	}
	runIn(t, dir, "budget", "--apply").expect(t, 2, "Plan: set 8 descriptions", "can no longer find", "--yes")
	runIn(t, dir, "budget", "--apply", "--yes", "--dry-run").expect(t, 0, "Plan:")
	check(before)
	report := decodeOutput[budget.Report](t, runIn(t, dir, "budget", "--apply", "--yes", "--json").expect(t, 0, "rewrote 8 files"))
	if first := report.Candidates[0]; first.Saving != first.DescriptionChars-6 {
		t.Errorf("got %+v", first)
	}
	check(after)
	runIn(t, dir, "budget", "--apply", "--yes").expect(t, 0, "no candidates")
	testenv.Write(t, dir, map[string]string{".claude/skills/shared/SKILL.md": hooked("&text " + long + "\nsummary: *text")})
	runIn(t, dir, "budget", "--apply", "--yes").expect(t, 2, "shared/SKILL.md", "an alias of the description")
}

func TestBudgetOfUnusualSettings(t *testing.T) {
	dir := crowdedProject(t, ".claude/skills", 2)
	testenv.Write(t, dir, map[string]string{".claude/settings.json": `{"skillListingBudgetFraction": 0, "skillListingMaxDescChars": 1600.0}`, ".claude/settings.local.json": "\n"})
	runIn(t, dir, "budget").expect(t, 1, "999.0%", "Raise skillListingBudgetFraction from 0 to 0.01")
	runIn(t, dir, "budget", "--json").expect(t, 1, `"skillListingBudgetFraction": 0,`, `"skillListingMaxDescChars": 1600,`, `"char_budget": 0,`, `"budget_used_pct": 999,`)
}

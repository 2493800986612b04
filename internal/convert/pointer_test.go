package convert

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

const pointer = "<!-- skilllint:begin tides -->\nMARK\n## Skill: tides\n\nWhen to use: Handles tides work. Use when asked about tides.\n\n" +
	"Before such a task, read `skills/tides/SKILL.md` and follow it.\n<!-- skilllint:end tides -->\n"

func TestThePointerLeavesAllOtherBytesAlone(t *testing.T) {
	const stale = "<!-- skilllint:begin tides -->\nold\n<!-- skilllint:end tides -->\n"
	for before, want := range map[string]string{
		"# Notes":                       "# Notes\n\n" + pointer,
		"\ufeff# Notes\r\n":             "\ufeff# Notes\r\n\r\n" + strings.ReplaceAll(pointer, "\n", "\r\n"),
		"caf\xe9  \n" + stale + "\tend": "caf\xe9  \n" + pointer + "\tend",
		"```\n" + stale + "```\n":       "```\n" + stale + "```\n\n" + pointer,
	} {
		p := newProject(t, "", "The body stays out.\n")
		p.write("out/AGENTS.md", before)
		p.convert(Options{To: AgentsMD, Out: p.dir + "/out"})
		p.expect("out", map[string]string{"AGENTS.md": want})
	}
}

func TestBrokenMarksAreNotGuessedAt(t *testing.T) {
	for _, before := range []string{"<!-- skilllint:begin tides -->\nmine\n", "<!-- skilllint:end tides -->\n<!-- skilllint:begin tides -->\n", "```\nopen\n"} {
		p := newProject(t, "", "")
		p.write("AGENTS.md", before)
		if _, err := p.plan(Options{To: AgentsMD}); err == nil || !strings.Contains(err.Error(), "AGENTS.md:1:") {
			t.Errorf("%q: error %v", before, err)
		}
	}
}

func TestAPointerThatCodexWillMissIsAWarning(t *testing.T) {
	p := newProject(t, "", "")
	expectEqual(t, []string{}, p.convert(Options{To: AgentsMD}).Warnings)
	testenv.Write(t, p.dir, map[string]string{"AGENTS.md": strings.Repeat("x", 32<<10), "web/AGENTS.override.md": "x"})
	plan := p.convert(Options{To: AgentsMD, Out: p.dir + "/web"})
	expectWarning(t, plan, "stops reading at 32 KiB")
	expectWarning(t, plan, "AGENTS.override.md in place of")
}

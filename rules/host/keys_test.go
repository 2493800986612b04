package host

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func skillWithKeys(t testing.TB, folder, keys string, files map[string]string) *skill.Skill {
	t.Helper()
	dir := testenv.Tree(t, nil) + "/" + folder
	testenv.Write(t, dir, files)
	return skill.Parse(source.New(dir+"/"+SkillFile, []byte("---\n"+keys+"---\n"+strings.Repeat("Multiply the hours by the rate.\n", 12))), skill.Place{})
}

func TestOpenClawMetadata(t *testing.T) {
	needsJQ := OpenClawBlock{Bins: []string{"jq"}}
	for keys, want := range map[string]OpenClawBlock{
		"metadata:\n  openclaw:\n    requires:\n      bins: [jq]\n":                     needsJQ,
		"metadata:\n  clawdbot:\n    requires:\n      bins: jq\n":                       needsJQ,
		"metadata: {\"openclaw\": {\"requires\": {\"bins\": [\"jq\"]}}}\n":              needsJQ,
		"metadata: {openclaw: {requires: {bins: ['jq'],}}}\n":                           needsJQ,
		"metadata: '{\"openclaw\": {\"requires\": {\"bins\": [\"jq\"]}}}'\n":            needsJQ,
		"metadata:\n  {\n    openclaw: {requires: {bins: [jq]}},\n  }\n":                needsJQ,
		"summary: a: b\nmetadata:\n  openclaw:\n    requires: {bins: [jq]}\n":           needsJQ,
		"metadata: {openclaw: {requires: {bins: [jq]}}}\n":                              {},
		"metadata:\n  clawdis:\n    requires: {bins: [jq]}\n":                           {},
		"openclaw:\n  requires: {bins: [jq]}\n":                                         {},
		"metadata:\n  openclaw:\n    always: \"true\"\n    os: linux, darwin\n":         {OS: []string{"linux", "darwin"}},
		"metadata:\n  clawdbot: {emoji: a}\n  openclaw: {emoji: b, always: true}\n":     {Emoji: "b", Always: true},
		"homepage: https://example.com\n":                                               {Homepage: "https://example.com"},
		"metadata:\n  openclaw:\n    install: [{type: Brew, cask: jq}, {kind: apt}]\n":  {Install: []OpenClawInstaller{{Kind: "brew", Target: "jq"}}},
		"metadata:\n  openclaw:\n    install: [{kind: node, package: \"left@^1.0\"}]\n": {},
	} {
		got := OpenClawMetadata(skillWithKeys(t, "demo", "name: demo\ndescription: Bills.\n"+keys, nil))
		got.Ignored, got.BadInstallers = nil, nil
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", keys, diff)
		}
	}
}

func TestJudgeKeys(t *testing.T) {
	policy := func(line string) map[string]string {
		return map[string]string{CodexOptionsFile: "policy:\n  " + line + "\n"}
	}
	for _, c := range []struct {
		id         ID
		name, keys string
		files      map[string]string
		want       Verdict
	}{
		{Spec, "demo", "", nil, OK},
		{Spec, "클립", "", nil, OK},
		{Spec, "a--b", "", nil, Rejected},
		{ClaudeAI, "클립", "", nil, Rejected},
		{ClaudeAI, "claude-tips", "", nil, Rejected},
		{ClaudeAI, "demo", "version: 1\n", nil, Rejected},
		{ClaudeAI, "demo", "", map[string]string{"inner/SKILL.md": ""}, Rejected},
		{ClaudeAI, "demo", "", map[string]string{"evals/case/SKILL.md": ""}, OK},
		{ClawHub, "demo", "version: 1\n", nil, OK},
		{ClawHub, "docs", "", nil, Rejected},
		{ClawHub, "demo-official", "", nil, Rejected},
		{ClawHub, "demo", "", map[string]string{"skill-card.md": ""}, Rejected},
		{Copilot, "a.b", "", nil, Rejected},
		{Copilot, "demo", "argument-hint: [term]\n", nil, Rejected},
		{Cursor, "Demo", "", nil, Unknown},
		{Codex, "demo", "", policy("allow_implicit_invocation: false"), Hidden},
		{Codex, "demo", "", policy(`allow_implicit_invocation: "false"`), OK},
		{Codex, "demo", "", policy("products: [chatgpt]"), Rejected},
		{Codex, "demo", "", policy("products: [chatgpt, api]"), OK},
		{OpenClaw, "demo", "metadata:\n  openclaw:\n    os: [macos]\n", nil, Hidden},
		{OpenClaw, "demo", "metadata:\n  openclaw:\n    os: [macos, linux]\n", nil, OK},
	} {
		got := Get(c.id).JudgeKeys(skillWithKeys(t, c.name, "name: "+c.name+"\ndescription: Bills.\n"+c.keys, c.files))
		if got.Verdict != c.want {
			t.Errorf("%s on %s with %q and %q: %s (%s), want %s", c.id, c.name, c.keys, c.files, got.Verdict, got.Reason, c.want)
		}
	}
}

func TestNameMatchesDecomposedFolder(t *testing.T) {
	if got := Get(Spec).NameObjections(skillWithKeys(t, "cafe\u0301", "name: caf\u00e9\n", nil)); got != nil {
		t.Errorf("got %v, want no objection", got)
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	for _, m := range All() {
		for _, key := range slices.Concat(m.Keys.Known, m.Keys.RuleFiles.Keys) {
			if key.Doc == "" || key.Evidence == "" || key.Needs != "" && m.Keys.Known.Find(key.Needs) == nil {
				t.Errorf("%s: the key %q lacks its doc, its evidence or the key that it needs", m.ID, key.Name)
			}
		}
	}
}

package engine

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func fixAll(t *testing.T, files map[string]string, list ...*rules.Rule) ([]Change, *Result) {
	t.Helper()
	changes, result, err := Fix(t.Context(), optionsIn(t, files, list...), func(diag.Finding) bool { return true })
	testenv.Must(t, err)
	return changes, result
}

func TestFixGoesOnUntilNothingIsLeftAndKeepsTheEncoding(t *testing.T) {
	stored := func(body string) string {
		return string(source.UTF16LE.Encode(strings.ReplaceAll(testenv.Skill("a", "", body), "\n", "\r\n")))
	}
	files := map[string]string{"a/SKILL.md": stored("TODO TODO\n"), "b/SKILL.md": "-> ../a/SKILL.md"}
	changes, result := fixAll(t, files, wordRule("TODO", "FIXME"), wordRule("FIXME", "one\ntwo"))
	if len(changes) != 1 || string(changes[0].After) != stored("one\ntwo one\ntwo\n") || len(changes[0].Fixed) != 4 || len(result.Findings) != 0 {
		t.Errorf("changes %q, left %v", changes[0].After, result.Findings)
	}
}

func TestAFixThatBreaksTheHeaderIsLeftOut(t *testing.T) {
	changes, result := fixAll(t, map[string]string{"a/SKILL.md": testenv.Skill("a", "x: TODO\n", "FIXME\n")}, wordRule("TODO", "[a"), wordRule("FIXME", "b"))
	if len(changes) != 1 || string(changes[0].After) != testenv.Skill("a", "x: TODO\n", "b\n") || len(result.Findings) != 1 {
		t.Errorf("changes %v, left %v", changes, result.Findings)
	}
}

func TestFixesThatNeverSettleStop(t *testing.T) {
	if _, result := fixAll(t, map[string]string{"a/SKILL.md": testenv.Skill("a", "", "TODO\n")}, wordRule("TODO", "TODO!")); len(result.Findings) != 1 {
		t.Errorf("left %v", result.Findings)
	}
}

package app

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestUpdateFromAURL(t *testing.T) {
	newer := testenv.Skill("db", "", "Two.\n")
	dir := testenv.Tree(t, map[string]string{"public/SKILL.md": newer, "home/.claude/skills/db/SKILL.md": testenv.Skill("db", "", "One.\n")})
	server := httptest.NewServer(http.FileServer(http.Dir(dir + "/public")))
	defer server.Close()
	update := func(args ...string) ran {
		return runIn(t, dir, append([]string{"update", "--home", "home"}, args...)...)
	}
	list := func(text string) { testenv.Write(t, dir, map[string]string{"home/.claude/skill-sources.json": text}) }

	update().expect(t, 2, "there is no sources file")
	update("--refresh-sources").expect(t, 0, `"local_path": "~/.claude/skills/db/SKILL.md"`)
	list(`{"skills": {`)
	update().expect(t, 2, "skill-sources.json:1:")
	list(`{"skills": {"db": {"upstream_type": "community", "upstream_url": "` + server.URL + `/SKILL.md"}, "mine": {"upstream_type": "local_custom"},
		"gone": {"upstream_type": "community", "upstream_url": "` + server.URL + `/gone", "local_path": "~/.claude/skills/db"}}}`)
	update("mien").expect(t, 2, `did you mean "mine"?`)
	update("--set-baseline", "mine").expect(t, 2, "has no baseline")
	update("db").expect(t, 1, "update-available")

	got := decodeOutput[struct{ Summary map[string]int }](t, update("--json").expect(t, 2, "HTTP 404")).Summary
	if got["total"] != 3 || got["update_available"] != 1 || got["local_custom"] != 1 || got["fetch_error"] != 1 {
		t.Errorf("summary %v", got)
	}
	update("db", "--apply", "--yes").expect(t, 2, "--force-overwrite")
	applied := decodeOutput[struct{ Results []struct{ Backup string } }](t, update("db", "--apply", "--yes", "--force-overwrite", "--json").expect(t, 0, "Plan:"))
	if testenv.Read(t, dir, "home/.claude/skills/db/SKILL.md") != newer || testenv.Read(t, applied.Results[0].Backup) != testenv.Skill("db", "", "One.\n") {
		t.Error("the update or its backup is wrong")
	}

	testenv.Write(t, dir, map[string]string{"home/.claude/skills/db/SKILL.md": newer + "Mine.\n"})
	update("db").expect(t, 0, "baseline-unconfirmed")
	update("--set-baseline", "db").expect(t, 0, "the baseline was recorded")
	update("db").expect(t, 0, "up-to-date")
}

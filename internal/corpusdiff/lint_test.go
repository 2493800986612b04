//go:build maintainer

package main

import (
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestRepositoryWithoutSkillsIsPassedOver(t *testing.T) {
	folder := testenv.Tree(t, map[string]string{"app/README.md": "# App\n", "kit/demo/SKILL.md": "Add the tax.\n"})
	found, err := corpus{folder: folder, scratch: t.TempDir()}.lintWith(t.Context(), "../..")
	testenv.Must(t, err)
	if len(found) != 1 || found[0].repository != "kit" || found[0].Rule != "frontmatter-missing" {
		t.Errorf("got %+v", found)
	}
	if _, err := (corpus{folder: folder + "/app", scratch: t.TempDir()}).lintWith(t.Context(), "../.."); err == nil {
		t.Error("a folder without repositories is no error")
	}
}

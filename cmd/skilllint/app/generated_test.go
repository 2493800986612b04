package app

import (
	"os"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/ruledoc"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
)

func TestGeneratedRulePages(t *testing.T) {
	dir := testenv.Module("docs", "rules")
	if testenv.Updating() {
		testenv.Must(t, os.RemoveAll(dir))
	}
	pages := ruledoc.Pages(engine.KnownRules(rules.All()))
	for name, text := range pages {
		testenv.Golden(t, dir+"/"+name, text)
	}
	if files, _ := os.ReadDir(dir); len(files) != len(pages) {
		t.Errorf("%s holds %d files for %d pages", dir, len(files), len(pages))
	}
}

func TestGeneratedConfigSchema(t *testing.T) {
	schema, err := config.Schema(engine.KnownRules(rules.All()))
	testenv.Must(t, err)
	testenv.Golden(t, testenv.Module("docs", "skilllint.schema.json"), string(schema))
}

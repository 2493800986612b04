package update

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/testenv"
)

// The fixture is never regenerated: if its hashes stop matching, every skill
// that users have installed looks edited.
func TestVersion1OfTheSourcesFileStillWorks(t *testing.T) {
	dir := testenv.Tree(t, nil)
	m := &machine{Updater: newUpdater(dir), t: t, dir: dir}
	testenv.Must(t, os.CopyFS(dir+"/home", os.DirFS(testenv.Module("fixtures", "formats", "sources-1"))))
	testenv.Must(t, os.CopyFS(dir+"/home/upstream/tides", os.DirFS(dir+"/home/.agents/skills/tides")))
	m.write("home/upstream/tides/references/new.md", "new")
	m.write(sourcesFile, strings.Replace(testenv.Read(t, dir, sourcesFile), "SERVER/SKILL.md", served(t, testenv.Skill("db", "", "New.\n")), 1))

	for _, name := range []string{"db", "tides"} {
		m.Applying = true
		report, err := m.Check(t.Context(), []string{name})
		testenv.Must(t, err)
		testenv.Must(t, m.Apply(t.Context(), report))
		m.expect(report, UpToDate, 0, `"applied":true`)
	}

	entries, err := m.files()[0].Read()
	testenv.Must(t, err)
	details := map[string]sources.Details{}
	for _, entry := range entries {
		details[entry.Name] = entry.Details
	}
	if diff := cmp.Diff(map[string]sources.Details{
		"db": {}, "mine": {}, "tides": {Subfolder: "tides"}, "plot": {PipPackages: []string{"plotkit>=2"}},
		"deck":  {NPMPackage: "deck-skill", InstallDir: "~/tools/deck"},
		"winds": {Ref: "v1", Subfolder: "skills/winds", Copies: []string{"~/.claude/skills/winds"}},
	}, details); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for _, part := range []string{`"owner": "data team"`, `"comment": "Keys that`, `"last_updated": "2001-09-09T01:46:40Z"`} {
		if !strings.Contains(testenv.Read(t, dir, sourcesFile), part) {
			t.Errorf("the file lacks %s", part)
		}
	}
}

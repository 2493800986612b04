package app

import (
	"path"
	"slices"
	"testing"

	"github.com/skilllint/skilllint/internal/change"
	"github.com/skilllint/skilllint/internal/testenv"
)

func TestDiffTakesFilesFoldersAndRevisions(t *testing.T) {
	dir, folder := improveProject(t), path.Dir(migrateSkill)
	commit := func() {
		testenv.Git(t, dir, "add", ".")
		testenv.Git(t, dir, "commit", "-m", "change")
	}
	testenv.Git(t, dir, "init")
	testenv.Write(t, dir, map[string]string{"old/SKILL.md": testenv.Read(t, dir, migrateSkill)})
	commit()
	replaceInSkill(t, dir, "one migration", "a migration")
	runIn(t, dir, "diff", "HEAD", folder, "--format", "text").expect(t, 0, "minor", "syntactic")
	replaceInSkill(t, dir, "Writes", "Reviews")
	commit()
	for _, args := range [][]string{
		{"old", folder}, {"old/SKILL.md", migrateSkill}, {"HEAD~", folder}, {"HEAD~", "HEAD", folder}, {"HEAD:old", "HEAD:" + migrateSkill},
	} {
		report := decodeOutput[change.Report](t, runIn(t, dir, append([]string{"diff"}, args...)...).expect(t, 1))
		if report.Class != change.Major || !slices.Equal(report.Reasons, []string{"frontmatter: description"}) {
			t.Errorf("%v: %s %q", args, report.Class, report.Reasons)
		}
	}
	runIn(t, dir, "diff", "absent", folder).expect(t, 2, "no git revision")
	runIn(t, dir, "diff", "memory", folder).expect(t, 2, "holds no SKILL.md")
	runIn(t, dir, "diff", "HEAD:memory", folder).expect(t, 2, "revision HEAD has no")
	runIn(t, dir, "diff", folder).expect(t, 2, "OLD and NEW")
}

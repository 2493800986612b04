package update

import (
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
)

func TestApplyKeepsWhatIsLocal(t *testing.T) {
	for name, local := range map[string]func(string) string{
		"nothing":       func(text string) string { return text },
		"trigger block": withBlock,
		"hook":          func(text string) string { return hooked(withBlock(text)) },
		"line endings":  func(text string) string { return strings.ReplaceAll(withBlock(text), "\n", "\r\n") },
	} {
		t.Run(name, func(t *testing.T) {
			url, change := publish(t, second)
			m := following(t, url, first, local(first))
			m.expect(m.apply(), UpToDate, 0, `"mode":"apply"`, `"applied":true`, `"backup":null`)
			m.expectSkill(local(second))
			m.expect(m.check(), UpToDate, 0)

			// The baseline that was just written must carry the next update.
			change(second + "Four.\n")
			m.expect(m.apply(), UpToDate, 0, `"applied":1`)
			m.expectSkill(local(second + "Four.\n"))
		})
	}
}

func TestAHookCanBeDropped(t *testing.T) {
	m := following(t, served(t, second), first, hooked(withBlock(first)))
	m.DropHooks = true
	m.expect(m.apply(), UpToDate, 0)
	m.expectSkill(withBlock(second))
}

func TestRefusalsAndWhatOverridesThem(t *testing.T) {
	force := func(u *Updater) { u.Force = true }
	for reason, c := range map[string]struct {
		baseline, local, upstream string
		status                    Status
		override                  func(*Updater)
	}{
		"local edits would be lost":     {first, edited, second, BaselineUnconfirmed, force},
		"there is no baseline":          {"", first, second, Available, force},
		"refers to references/ports.md": {first, first, second + "See [ports](references/ports.md).\n", Available, func(u *Updater) { u.AllowMissingRefs = true }},
		"has no frontmatter":            {first, first, "404: Not Found\n", Available, nil},
	} {
		t.Run(reason, func(t *testing.T) {
			m := following(t, served(t, c.upstream), c.baseline, c.local)
			before := testenv.Contents(t, m.dir)
			if c.override == nil {
				m.Force, m.AllowMissingRefs = true, true
			}
			m.expect(m.apply(), c.status, 2, reason, `"applied":false,"blocked":true`)
			if m.expectFiles(".", before); c.override == nil {
				return
			}
			c.override(m.Updater)
			m.expect(m.apply(), UpToDate, 0)
			want := map[string]string{"SKILL.md": c.upstream}
			if m.Force {
				want["SKILL.md.bak"] = c.local
			}
			m.expectFiles(skillDir, want)
		})
	}
}

func TestAChangeAfterTheCheckCallsTheUpdateOff(t *testing.T) {
	url, change := publish(t, second)
	m := following(t, url, first, first)
	m.expect(m.apply(func() { change(second + "Unseen.\n") }), Available, 2, "the source changed since the check")
	m.expectSkill(first)
	m.expect(m.apply(func() { m.write(skillFile, edited) }), Available, 2, "the skill changed since the check")
	m.expectSkill(edited)

	m = behindFolder(t)
	m.expect(m.apply(func() { m.write(copyDir+"/mine.md", "mine") }), Available, 2, "the skill changed since the check")
	m.expectFiles(skillDir, oldFolder)
}

func TestAnEarlierBackupIsNotOverwritten(t *testing.T) {
	m := following(t, served(t, second), first, first)
	m.write(skillFile+".bak", edited)
	m.KeepBackup = true
	m.expect(m.apply(), UpToDate, 0, `SKILL.md.2.bak"`)
	m.expectFiles(skillDir, map[string]string{"SKILL.md": second, "SKILL.md.bak": edited, "SKILL.md.2.bak": first})
}

func TestABaselineAcceptsEditsAndStillProtectsThem(t *testing.T) {
	url, change := publish(t, first)
	m := following(t, url, "", edited)
	testenv.Must(t, m.SetBaseline(m.check()))
	m.expect(m.check(), UpToDate, 0)
	change(second)
	m.expect(m.apply(), Available, 2, "local edits would be lost")
	m.expectSkill(edited)
}

func TestACurrentSkillGainsABaseline(t *testing.T) {
	url, change := publish(t, first)
	m := following(t, url, "", first)
	m.expect(m.apply(), UpToDate, 0, `"applied":false`)
	change(second)
	m.expect(m.apply(), UpToDate, 0, `"applied":true`)
}

func TestAFolderAndItsCopyUpdateAsAWhole(t *testing.T) {
	m := behindFolder(t)
	m.write(skillFile, withBlock(first))
	m.write(skillDir+"/.DS_Store", "litter")
	m.expect(m.apply(), UpToDate, 0, `"changed_files":{"added":["references/new.md"],"removed":["references/old.md"],"modified":["SKILL.md","run.sh"]}`)
	want := maps.Clone(newFolder)
	want["SKILL.md"] = withBlock(second)
	m.expectFiles(skillDir, want)
	m.expectFiles(copyDir, newFolder)
	m.expect(m.check(), UpToDate, 0)
}

func TestAnEditAnywhereInAFolderIsProtected(t *testing.T) {
	for _, file := range []string{skillDir + "/notes.md", skillDir + "/references/old.md", copyDir + "/run.sh"} {
		m := behindFolder(t)
		m.write(file, "mine")
		before := []map[string]string{testenv.Contents(t, m.dir+"/"+skillDir), testenv.Contents(t, m.dir+"/"+copyDir)}
		m.expect(m.apply(), BaselineUnconfirmed, 2, "local edits would be lost")
		m.expectFiles(skillDir, before[0])

		m.Force = true
		result := m.expect(m.apply(), UpToDate, 0)
		m.expectFiles(skillDir, newFolder)
		if diff := cmp.Diff(before, []map[string]string{testenv.Contents(t, *result.Backup), testenv.Contents(t, result.CopyBackups[0])}); diff != "" {
			t.Errorf("backups after editing %s (-want +got):\n%s", file, diff)
		}
	}
}

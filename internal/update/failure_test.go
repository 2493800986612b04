package update

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"syscall"
	"testing"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/testenv"
)

// intercept calls step before each step of an apply; its error is that step's.
// Folders are swapped by two renames, as on a file system with no exchange.
func (u *Updater) intercept(step func(name string) error) {
	u.writer.Fail = func(at safefile.Step, file string) error { return step(fmt.Sprint(path.Base(file), " ", at)) }
	u.failSwap = func(at folder.Step) error {
		if at == folder.Exchange {
			return syscall.EINVAL
		}
		return step(string(at))
	}
}

// scenario is an update that is due, and the folders before and after it.
type scenario struct {
	prepare       func(*testing.T) *machine
	dirs          []string
	before, after map[string]string
	steps         int
}

var scenarios = map[string]scenario{
	// Four steps each for the backup, the SKILL.md and the sources file.
	"file": {
		prepare: func(t *testing.T) *machine { return following(t, served(t, second), first, first) },
		dirs:    []string{skillDir}, before: map[string]string{"SKILL.md": first}, after: map[string]string{"SKILL.md": second}, steps: 12,
	},
	// Three files, a check, two renames and a clean-up for each folder, and the sources file.
	"folder": {prepare: behindFolder, dirs: []string{skillDir, copyDir}, before: oldFolder, after: newFolder, steps: 18},
}

func TestAFullDiskAtAnyStepRollsBack(t *testing.T) {
	for name, s := range scenarios {
		for n := range s.steps {
			t.Run(fmt.Sprint(name, n), func(t *testing.T) {
				m, left, failed := s.prepare(t), n, ""
				before := testenv.Contents(t, m.dir)
				m.intercept(func(step string) error {
					if left--; left != -1 {
						return nil
					}
					failed = step
					return syscall.ENOSPC
				})
				// Only clearing the old folder away comes after the update has been recorded.
				if report := m.apply(); failed == string(folder.Retire) {
					m.expect(report, UpToDate, 0)
				} else {
					m.expect(report, Available, 3, syscall.ENOSPC.Error(), "the old version is in place")
					m.expectFiles(".", before)
				}
				m.expect(m.apply(), UpToDate, 0)
				for _, dir := range s.dirs {
					m.expectFiles(dir, s.after)
				}
			})
		}
	}
}

func TestAFailedRollbackNamesTheBackup(t *testing.T) {
	for name, s := range scenarios {
		t.Run(name, func(t *testing.T) {
			m, broken := s.prepare(t), false
			m.intercept(func(step string) error {
				if broken = broken || step == "skill-sources.json rename"; broken {
					return syscall.EIO
				}
				return nil
			})
			backup := *m.expect(m.apply(), Available, 4, "undoing it failed too").Backup
			if name == "file" && testenv.Read(t, backup) != first || name == "folder" && !maps.Equal(testenv.Contents(t, backup), s.before) {
				t.Errorf("%s does not hold the old version", backup)
			}
		})
	}
}

func TestAKillAtAnyStepLeavesAWholeSkill(t *testing.T) {
	for name, s := range scenarios {
		t.Run(name, func(t *testing.T) {
			var m *machine
			steps := testenv.Kill{
				Prepare: func() string { m = s.prepare(t); return m.dir },
				Work: func(dir string, step func(string)) error {
					killed := &machine{Updater: newUpdater(dir), t: t, dir: dir}
					killed.intercept(func(name string) error { step(name); return nil })
					killed.expect(killed.apply(), UpToDate, 0)
					return nil
				},
				Check: func(_, step string) {
					// Between its two renames a folder lies aside, and the next run puts it back.
					if step != string(folder.MoveIn) {
						s.expectOneOf(m, step, s.before, s.after)
					}
					m.expect(m.apply(), UpToDate, 0)
					s.expectOneOf(m, step, s.after)
				},
			}.Run(t)
			if len(steps) != s.steps {
				t.Errorf("killed at %q; want %d steps", steps, s.steps)
			}
		})
	}
}

func (s scenario) expectOneOf(m *machine, step string, versions ...map[string]string) {
	m.t.Helper()
	for _, dir := range s.dirs {
		got := testenv.Contents(m.t, m.dir+"/"+dir)
		// A killed write leaves its backup, its lock and its temporary file.
		maps.DeleteFunc(got, func(name, _ string) bool { return slices.Contains([]string{".bak", ".swap", ".tmp"}, path.Ext(name)) })
		if !slices.ContainsFunc(versions, func(version map[string]string) bool { return maps.Equal(got, version) }) {
			m.t.Errorf("killed at %s: %s holds %q", step, dir, got)
		}
	}
}

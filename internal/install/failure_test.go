package install

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/testenv"
)

// occupied has another skill in both places.
func occupied(t *testing.T) *machine {
	t.Helper()
	m := newMachine(t)
	m.write(sharedDir, other)
	m.write(linkDir, other)
	return m
}

// force installs, and calls step before each step; its error is that step's.
func (m *machine) force(step func(name string) error) error {
	m.Force = true
	m.writer.Fail = func(at safefile.Step, _ string) error { return step(at.String()) }
	m.failSwap = func(at folder.Step) error { return step(string(at)) }
	_, err := m.try(sourceDir, "")
	return err
}

func TestAFailureAtAnyStepUndoesAll(t *testing.T) {
	for _, failing := range []string{"fill", "verify", "move out", "move in", "create", "sync", "rename"} {
		m := occupied(t)
		before := m.files(".")
		err := m.force(func(step string) error {
			if step == failing || step == string(folder.Exchange) {
				return syscall.ENOSPC
			}
			return nil
		})
		if !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("failing at %s: error %v", failing, err)
		}
		expectEqual(t, before, m.files("."))
	}
}

func TestAKillAtAnyStepLosesNothing(t *testing.T) {
	steps := testenv.Kill{
		Prepare: func() string { return occupied(t).dir },
		Work: func(dir string, step func(string)) error {
			return machineAt(t, dir).force(func(name string) error { step(name); return nil })
		},
		Check: func(dir, step string) {
			m := machineAt(t, dir)
			for _, place := range []string{sharedDir, linkDir} {
				if step != string(folder.MoveIn) && !maps.Equal(m.files(place), other) && !maps.Equal(m.files(place), tides) {
					t.Errorf("killed at %s: %s is not whole", step, place)
				}
			}
			testenv.Must(t, m.force(func(string) error { return nil }))
			expectEqual(t, tides, m.files(linkDir))
			backups, _ := filepath.Glob(m.backups().Dir + "/tides-*")
			if backups = slices.DeleteFunc(backups, func(dir string) bool { return !maps.Equal(testenv.Contents(t, dir), other) }); len(backups) != 2 {
				t.Errorf("killed at %s: the old skills are in %q", step, backups)
			}
		},
	}.Run(t)
	if !slices.Contains(steps, "rename") || !slices.Contains(steps, "retire") {
		t.Errorf("killed only at %q", steps)
	}
}

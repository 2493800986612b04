package folder

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
)

var (
	oldSkill = Content{{Name: "SKILL.md", Data: []byte("old")}, {Name: "notes/mine.md", Data: []byte("mine")}}
	newSkill = Content{{Name: "SKILL.md", Data: []byte("new")}, {Name: "link", Kind: Link, Data: []byte("run")}, {Name: "run", Kind: Executable, Data: []byte("#!")}}
)

func newSwap(base string) Swap {
	return Swap{Target: base + "/skills/tides", Content: newSkill, Backups: BackupsIn(base, time.Unix(0, 0)), Keep: true}
}

func withOldSkill(t *testing.T) Swap {
	t.Helper()
	return newSwap(testenv.Tree(t, map[string]string{"skills/tides/SKILL.md": "old", "skills/tides/notes/mine.md": "mine"}))
}

func has(dir string, want Content) bool {
	got, err := Read(dir)
	return err == nil && got.Equal(want)
}

func failAt(steps ...Step) func(Step) error {
	return func(step Step) error {
		if slices.Contains(steps, step) {
			return syscall.ENOSPC
		}
		return nil
	}
}

func expectTidy(t *testing.T, s Swap) {
	t.Helper()
	if left, _ := filepath.Glob(filepath.Dir(s.Target) + "/.*"); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestSwapReplacesAndKeepsTheOld(t *testing.T) {
	for _, unsupported := range []Step{"", Exchange} {
		s := withOldSkill(t)
		s.Fail = failAt(unsupported)
		backup, err := s.Run()
		if err != nil || !has(s.Target, newSkill) || !has(backup, oldSkill) {
			t.Errorf("without %q: backup %q, error %v", unsupported, backup, err)
		}
		expectTidy(t, s)
	}
}

func TestFailedSwapLeavesTheOld(t *testing.T) {
	refuse := func() error { return syscall.ENOSPC }
	for name, spoil := range map[string]func(*Swap){
		"full disk":                func(s *Swap) { s.Fail = failAt(Fill) },
		"verify":                   func(s *Swap) { s.Fail = failAt(Verify) },
		"check":                    func(s *Swap) { s.Check = refuse },
		"first rename":             func(s *Swap) { s.Fail = failAt(Exchange, MoveOut) },
		"second rename":            func(s *Swap) { s.Fail = failAt(Exchange, MoveIn) },
		"commit":                   func(s *Swap) { s.Commit = refuse },
		"commit after two renames": func(s *Swap) { s.Commit, s.Fail = refuse, failAt(Exchange) },
		"commit of a removal":      func(s *Swap) { s.Commit, s.Content = refuse, nil },
	} {
		t.Run(name, func(t *testing.T) {
			s := withOldSkill(t)
			spoil(&s)
			if _, err := s.Run(); !errors.Is(err, syscall.ENOSPC) || !has(s.Target, oldSkill) {
				t.Errorf("error %v; old skill in place: %v", err, has(s.Target, oldSkill))
			}
			expectTidy(t, s)
		})
	}
}

func TestFailedUndoSaysWhereTheOldIs(t *testing.T) {
	s := withOldSkill(t)
	s.Fail = failAt(Exchange, MoveIn, Undo)
	_, err := s.Run()
	if stranded, ok := errors.AsType[*StrandedError](err); !ok || !has(stranded.Path, oldSkill) {
		t.Fatalf("error %v", err)
	}
	if _, err := Recover(s.Target, s.Backups); err != nil || !has(s.Target, oldSkill) {
		t.Errorf("not recovered: %v", err)
	}
}

func TestFailedBackupKeepsTheOld(t *testing.T) {
	s := withOldSkill(t)
	s.Fail = failAt(Retire)
	if backup, err := s.Run(); err != nil || !has(s.Target, newSkill) || !has(backup, oldSkill) {
		t.Errorf("backup %q, error %v", backup, err)
	}
}

func TestBackupOfALinkStillLeadsToItsTarget(t *testing.T) {
	base := testenv.Tree(t, map[string]string{"skills/tides": "-> ../work", "work/SKILL.md": "old", "work/notes/mine.md": "mine"})
	backup, err := newSwap(base).Run()
	if err != nil || !has(backup, oldSkill) || !has(base+"/work", oldSkill) {
		t.Errorf("backup %q, error %v", backup, err)
	}
}

func TestKilledSwapLosesNothing(t *testing.T) {
	for name, unsupported := range map[string]Step{"exchange": "", "renames": Exchange} {
		t.Run(name, func(t *testing.T) {
			steps := testenv.Kill{
				Prepare: func() string { return path.Dir(path.Dir(withOldSkill(t).Target)) },
				Work: func(base string, step func(string)) error {
					s := newSwap(base)
					s.Fail = func(at Step) error { step(string(at)); return failAt(unsupported)(at) }
					s.Commit = func() error { step("commit"); return nil }
					_, err := s.Run()
					return err
				},
				Check: func(base, step string) { expectWholeAfterKill(t, newSwap(base), Step(step)) },
			}.Run(t)
			want := []string{"fill", "fill", "verify", "exchange", "move out", "move in", "commit", "retire"}
			if diff := cmp.Diff(want, steps); diff != "" && unsupported == Exchange {
				t.Errorf("steps (-want +got):\n%s", diff)
			}
		})
	}
}

func expectWholeAfterKill(t *testing.T, s Swap, step Step) {
	t.Helper()
	isWhole := func() bool { return has(s.Target, oldSkill) || has(s.Target, newSkill) }
	if step != MoveIn && !isWhole() {
		t.Fatalf("killed at %q: no whole skill is in place", step)
	}
	_, err := Recover(s.Target, s.Backups)
	testenv.Must(t, err)
	backups, _ := filepath.Glob(s.Backups.Dir + "/tides-*")
	if !isWhole() || !slices.ContainsFunc(append(backups, s.Target), func(dir string) bool { return has(dir, oldSkill) }) {
		t.Fatalf("killed at %q: the old skill is lost", step)
	}
	expectTidy(t, s)
}

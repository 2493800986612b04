package folder

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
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

// swapUntilKilled runs in a process of its own, which ends at the nth step.
func swapUntilKilled(base string, n int, unsupported Step) error {
	s := newSwap(base)
	s.Fail = func(step Step) error {
		if n--; n < 0 {
			self, _ := os.FindProcess(os.Getpid())
			fmt.Print(step)
			_ = self.Kill()
			select {}
		}
		return failAt(unsupported)(step)
	}
	s.Commit = func() error { return s.Fail("commit") }
	_, err := s.Run()
	return err
}

func TestKilledSwapLosesNothing(t *testing.T) {
	if base := os.Getenv("SWAP_BASE"); base != "" {
		n, _ := strconv.Atoi(os.Getenv("SWAP_STEPS"))
		testenv.Must(t, swapUntilKilled(base, n, Step(os.Getenv("SWAP_UNSUPPORTED"))))
		return
	}
	var killedAt []Step
	for _, unsupported := range []Step{"", Exchange} {
		for n := 0; ; n++ {
			s := withOldSkill(t)
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
			child.Env = append(os.Environ(), "SWAP_BASE="+filepath.Dir(filepath.Dir(s.Target)), "SWAP_STEPS="+strconv.Itoa(n), "SWAP_UNSUPPORTED="+string(unsupported))
			step, err := child.Output()
			if err == nil {
				break
			}
			expectWholeAfterKill(t, s, Step(step))
			if unsupported == Exchange {
				killedAt = append(killedAt, Step(step))
			}
		}
	}
	if diff := cmp.Diff([]Step{Fill, Fill, Verify, Exchange, MoveOut, MoveIn, "commit", Retire}, killedAt); diff != "" {
		t.Errorf("steps (-want +got):\n%s", diff)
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

package folder

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/skilllint/skilllint/internal/safefile"
)

// Step is a stage of a [Swap], at which a test can make it fail.
type Step string

// The steps. A file system that cannot Exchange takes MoveOut and MoveIn.
const (
	Fill     Step = "fill"
	Verify   Step = "verify"
	Exchange Step = "exchange"
	MoveOut  Step = "move out"
	MoveIn   Step = "move in"
	Undo     Step = "undo"
	Retire   Step = "retire"
)

// A swap works in a folder beside its target, too deep for a host to load. The
// name of each thing there says whether a later run may delete it.
const (
	unfinished = "unfinished" // may be deleted
	whole      = "whole"      // the new content or, after an exchange, the old
	previous   = "previous"   // the old content
	discarded  = "discarded"  // may be deleted
)

// ErrNoLinks means that the system would not make a symbolic link.
var ErrNoLinks = errors.New("cannot make a symbolic link")

// StrandedError means that a swap failed and could not be undone.
type StrandedError struct {
	// Path is where the old content is now.
	Path string
	Err  error
}

func (e *StrandedError) Error() string {
	return fmt.Sprintf("%v; undoing it failed too, and the old copy is at %s", e.Err, e.Path)
}

func (e *StrandedError) Unwrap() error { return e.Err }

// Swap puts a folder, a link or nothing in the place of whatever is at Target.
// Wherever it fails or is killed, the old or the new is there, whole. The one
// exception, between MoveOut and MoveIn, is mended by [Recover].
type Swap struct {
	// Target is not followed if it is a link.
	Target string
	// Content or else LinkTo is what to put there; with neither, nothing is.
	Content Content
	LinkTo  string
	// Backups receives the old content if Keep is set.
	Backups Backups
	Keep    bool
	// Check, if set, may call the swap off just before Target is touched.
	Check func() error
	// Commit, if set, runs once the new content is in place. Its failure
	// undoes the swap.
	Commit func() error
	// Fail, if set, is called before each step; its error is that step's own.
	Fail func(Step) error
}

// Run makes the swap, and returns where the old content was kept, if it was.
func (s Swap) Run() (backup string, err error) {
	s.Target = ResolveParent(s.Target)
	unlock, err := safefile.Lock(workDir(s.Target))
	if err != nil {
		return "", err
	}
	defer unlock()
	if _, err := recoverLocked(s.Target, s.Backups); err != nil {
		return "", err
	}
	old, err := s.put()
	if _, stranded := errors.AsType[*StrandedError](err); stranded && old != "" {
		return old, err
	}
	if err == nil && old != "" {
		if backup, err = s.retire(old); err != nil {
			// The swap stands, and the next run moves what is left.
			return old, nil
		}
	}
	_ = os.RemoveAll(workDir(s.Target)) // or else the next run does
	return backup, err
}

func workDir(target string) string {
	return path.Join(path.Dir(target), ".skilllint-"+path.Base(target)+".swap")
}

func (s Swap) work(name string) string { return path.Join(workDir(s.Target), name) }

func (s Swap) removes() bool { return s.Content == nil && s.LinkTo == "" }

func (s Swap) step(step Step, do func() error) error {
	if s.Fail != nil {
		if err := s.Fail(step); err != nil {
			return err
		}
	}
	return do()
}

func (s Swap) move(step Step, from, to string) error {
	return s.step(step, func() error { return cause(os.Rename(from, to)) })
}

// put returns where the old content is, unless that is at Target or nowhere.
func (s Swap) put() (old string, err error) {
	if err := s.stage(); err != nil {
		return "", fmt.Errorf("cannot write %s: %w", s.Target, err)
	}
	if s.Check != nil {
		if err := s.Check(); err != nil {
			return "", err
		}
	}
	if old, err = s.turn(); err != nil {
		err = fmt.Errorf("cannot replace %s: %w", s.Target, err)
		if old == "" {
			return "", err
		}
	} else if syncDir(path.Dir(s.Target)); s.Commit != nil {
		err = s.Commit()
	}
	if err == nil {
		return old, nil
	}
	switch undoErr := s.undo(old); {
	case undoErr == nil:
		return "", err
	case old == "":
		return "", fmt.Errorf("%w; %s was left in place", err, s.Target)
	}
	return old, &StrandedError{Path: old, Err: err}
}

func (s Swap) stage() error {
	staged := s.work(unfinished)
	if err := os.Mkdir(workDir(s.Target), 0o777); err != nil || s.removes() {
		return cause(err)
	}
	if s.Content == nil {
		if err := s.step(Fill, func() error { return os.Symlink(filepath.FromSlash(s.LinkTo), staged) }); err != nil {
			return fmt.Errorf("%w: %w", ErrNoLinks, cause(err))
		}
		return cause(os.Rename(staged, s.work(whole)))
	}
	if err := s.Content.write(staged, func(file *os.File) error { return s.step(Fill, file.Sync) }); err != nil {
		return err
	}
	if err := s.step(Verify, func() error { return s.Content.verify(staged) }); err != nil {
		return err
	}
	if info, err := os.Lstat(s.Target); err == nil && info.IsDir() {
		_ = os.Chmod(staged, info.Mode().Perm()|0o700) // some file systems have no modes
	}
	return cause(os.Rename(staged, s.work(whole)))
}

// verify ignores modes, which some file systems do not keep.
func (c Content) verify(dir string) error {
	written, err := Read(dir)
	if err != nil {
		return err
	}
	for _, file := range c {
		if got, found := written.Get(file.Name); !found || string(got.Data) != string(file.Data) {
			return fmt.Errorf("%s does not read back as it was written", file.Name)
		}
	}
	return nil
}

func (s Swap) exchange(step Step) error {
	return s.step(step, func() error { return exchange(s.work(whole), s.Target) })
}

func (s Swap) turn() (old string, err error) {
	if Exists(s.Target) {
		if !s.removes() && s.exchange(Exchange) == nil {
			return s.work(whole), nil
		}
		if err := s.move(MoveOut, s.Target, s.work(previous)); err != nil {
			return "", err
		}
		old = s.work(previous)
	}
	if s.removes() {
		return old, nil
	}
	return old, s.move(MoveIn, s.work(whole), s.Target)
}

func (s Swap) undo(old string) error {
	if old == s.work(whole) {
		return s.exchange(Undo)
	}
	if Exists(s.Target) {
		if err := s.move(Undo, s.Target, s.work(discarded)); err != nil {
			return err
		}
	}
	if old == "" {
		return nil
	}
	return s.move(Undo, old, s.Target)
}

func (s Swap) retire(old string) (backup string, err error) {
	if !s.Keep {
		return "", s.move(Retire, old, s.work(discarded))
	}
	err = s.step(Retire, func() (err error) {
		backup, err = s.Backups.take(old, s.Target)
		return err
	})
	return backup, err
}

// Exists reports whether anything is at name, even a dangling link.
func Exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// syncDir makes a rename outlast a power cut, on the systems that allow it.
func syncDir(dir string) {
	if file, err := os.Open(dir); err == nil {
		_ = file.Sync()
		_ = file.Close()
	}
}

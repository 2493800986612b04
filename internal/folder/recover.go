package folder

import (
	"fmt"
	"os"
	"path"
	"time"

	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/loader/source"
)

// Backups is a folder for replaced skills that no host searches.
type Backups struct {
	Dir string
	Now time.Time
}

// BackupsIn returns the backups of a project or a home folder.
func BackupsIn(base string, now time.Time) Backups {
	return Backups{Dir: path.Join(base, ".agents", "skill-backups"), Now: now}
}

// Next returns an unused name for a backup of target.
func (b Backups) Next(target string) string {
	stem := path.Join(b.Dir, path.Base(target)+"-"+b.Now.UTC().Format("20060102-150405"))
	name := stem
	for n := 2; Exists(name); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

// take moves old, which used to be at target, among the backups.
func (b Backups) take(old, target string) (string, error) {
	// This keeps the backups out of commits, and out of what is linted.
	if ignore := path.Join(b.Dir, ".gitignore"); !Exists(ignore) {
		if err := safefile.Write(ignore, []byte("*\n")); err != nil {
			return "", err
		}
	}
	backup := b.Next(target)
	if linked, err := os.Readlink(old); err == nil {
		// A relative link would lead elsewhere from its new place.
		return backup, os.Symlink(source.Abs(path.Dir(target), linked), backup)
	}
	if os.Rename(old, backup) == nil {
		return backup, nil
	}
	// The backups may be on another device.
	if data, err := (source.Disk{}).ReadFile(old, MaxBytes); err == nil {
		return backup, safefile.Write(backup, data)
	}
	return backup, os.CopyFS(backup, os.DirFS(old))
}

// Interrupted reports whether a [Swap] of target was cut short, or is running.
func Interrupted(target string) bool { return Exists(workDir(ResolveParent(target))) }

// Recover clears up after a [Swap] of target that was cut short. It puts the
// old content back if target is missing, and moves any other whole copy to
// backups. It returns a sentence on each thing that it did.
func Recover(target string, backups Backups) (notes []string, err error) {
	if !Interrupted(target) {
		return nil, nil
	}
	target = ResolveParent(target)
	unlock, err := safefile.Lock(workDir(target))
	if err != nil {
		return nil, err
	}
	defer unlock()
	return recoverLocked(target, backups)
}

func recoverLocked(target string, backups Backups) (notes []string, err error) {
	work := workDir(target)
	if old := path.Join(work, previous); Exists(old) && !Exists(target) {
		if err := os.Rename(old, target); err != nil {
			return nil, fmt.Errorf("cannot move %s back to %s: %w", old, target, cause(err))
		}
		notes = append(notes, fmt.Sprintf("restored %s, which an interrupted run had moved aside", target))
	}
	for _, name := range []string{previous, whole} {
		if left := path.Join(work, name); Exists(left) {
			backup, err := backups.take(left, target)
			if err != nil {
				return notes, fmt.Errorf("cannot back up %s, which an interrupted run left: %w", left, cause(err))
			}
			notes = append(notes, "a copy that an interrupted run left is now at "+backup)
		}
	}
	return notes, os.RemoveAll(work)
}

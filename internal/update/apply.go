package update

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/loader/source"
)

// Apply writes each update that is not blocked, and notes in the sources file
// which skills were found current. What fails is said in the results.
func (u *Updater) Apply(ctx context.Context, report *Report) error {
	fetcher := u.newFetcher()
	defer fetcher.close()
	current := map[sources.File]map[string]sources.Entry{}
	for _, r := range report.Results {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case r.writes():
			u.apply(ctx, r, fetcher)
		case r.Status == UpToDate:
			entry := sources.Entry{Status: string(r.Status), LastChecked: report.CheckedAt}
			if r.inStep && r.entry.Baseline.Upstream != r.UpstreamHash {
				entry.Baseline = r.baseline
			}
			if current[r.entry.file] == nil {
				current[r.entry.file] = map[string]sources.Entry{}
			}
			current[r.entry.file][r.Skill] = entry
		}
	}
	var failures []error
	for file, entries := range current {
		failures = append(failures, file.Amend(u.writer, entries))
	}
	return errors.Join(failures...)
}

// SetBaseline records what both sides hold now.
func (u *Updater) SetBaseline(report *Report) error {
	for _, r := range report.Results {
		switch {
		case r.Error != nil:
			continue
		case r.UpstreamHash == "":
			return fmt.Errorf("%s comes from %s, which has no baseline", r.Skill, r.Channel)
		case r.pending:
			r.baseline = sources.NewBaseline(r.upstream.Version, r.locals[0], r.upstream.commit, "", u.Now)
		}
		r.baseline.Note = "set with --set-baseline"
		entry := sources.Entry{Baseline: r.baseline, Status: string(UpToDate), LastChecked: report.CheckedAt}
		if err := r.entry.file.Amend(u.writer, map[string]sources.Entry{r.Skill: entry}); err != nil {
			return err
		}
		r.Status, r.Reason, r.pending, r.Blocked = UpToDate, "the baseline was recorded", false, false
	}
	return nil
}

func (u *Updater) apply(ctx context.Context, r *Result, fetcher *fetcher) {
	r.attempted = true
	// The plan may have waited for an answer, and only what it showed is agreed to.
	again, err := fetcher.fetch(ctx, r.entry, r.Path)
	if err != nil {
		r.fail(FetchError, err)
		return
	}
	if again.Hash() != r.UpstreamHash {
		r.block("the source changed since the check; run update again")
		return
	}
	merged := u.merged(r.locals[0], r.upstream.Version)
	commit := func() error {
		return r.entry.file.Amend(u.writer, map[string]sources.Entry{r.Skill: {
			Status: string(UpToDate), LastChecked: sources.Stamp(u.Now), LastUpdated: sources.Stamp(u.Now),
			Baseline: sources.NewBaseline(r.upstream.Version, merged, r.upstream.commit, "recorded by update", u.Now),
		}})
	}
	if r.Channel.IsWholeFolder() {
		err = u.swapFolders(r, r.locals, commit)
	} else {
		err = u.replaceFile(r, merged, commit)
	}
	r.finish(err)
}

func (r *Result) finish(err error) {
	stranded, isStranded := errors.AsType[*folder.StrandedError](err)
	switch {
	case err == nil:
		r.Status, r.Applied, r.Reason, r.pending = UpToDate, true, "", false
	case isStranded:
		r.Backup, r.Error, r.exit = &stranded.Path, new(err.Error()), exitStranded
	case errors.Is(err, errChanged):
		r.block("the skill changed since the check; run update again")
	default:
		r.Error, r.exit = new(err.Error()+"; the old version is in place"), exitRolledBack
	}
}

var errChanged = errors.New("changed since the check")

func (u *Updater) keepsBackup() bool { return u.KeepBackup || u.Force }

// swapFolders nests the swaps, so that a failure undoes them all.
func (u *Updater) swapFolders(r *Result, locals []sources.Version, commit func() error) error {
	if len(locals) == 0 {
		return commit()
	}
	local := locals[0]
	backup, err := folder.Swap{
		Target: folder.Resolve(local.Dir), Content: u.merged(local, r.upstream.Version).Content,
		Backups: u.backups(r), Keep: u.keepsBackup(), Fail: u.failSwap,
		Commit: func() error { return u.swapFolders(r, locals[1:], commit) },
		Check: func() error {
			if present, err := folder.Read(local.Dir); err != nil || !present.Equal(local.Content) {
				return errChanged
			}
			return nil
		},
	}.Run()
	if backup != "" {
		if r.Backup != nil {
			r.CopyBackups = append(r.CopyBackups, *r.Backup)
		}
		r.Backup = &backup
	}
	return err
}

// replaceFile backs the SKILL.md up, replaces it, verifies it and commits.
func (u *Updater) replaceFile(r *Result, merged sources.Version, commit func() error) error {
	old := r.locals[0].Raw
	backup, made, err := u.backUp(r.Path, old)
	if err != nil {
		return err
	}
	if err = u.writer.Replace(r.Path, old, merged.Raw); errors.Is(err, safefile.ErrChanged) {
		err = errChanged
	} else if err == nil {
		if err = verify(r.Path, merged.Raw); err == nil {
			err = commit()
		}
		if err != nil && u.writer.Replace(r.Path, merged.Raw, old) != nil {
			return &folder.StrandedError{Path: backup, Err: err}
		}
	}
	if err == nil && u.keepsBackup() {
		r.Backup = &backup
	} else if made && os.Remove(backup) != nil {
		r.Backup = &backup
	}
	return err
}

// backUp never overwrites an earlier backup, which may hold the only copy of
// some edits.
func (u *Updater) backUp(file string, old []byte) (backup string, made bool, err error) {
	backup = file + ".bak"
	for n := 2; folder.Exists(backup); n++ {
		if verify(backup, old) == nil && folder.Resolve(backup) == folder.ResolveParent(backup) {
			return backup, false, nil
		}
		backup = fmt.Sprintf("%s.%d.bak", file, n)
	}
	writer := u.writer
	if info, err := os.Stat(file); err == nil {
		writer.NewMode = info.Mode().Perm()
	}
	return backup, true, writer.Replace(backup, nil, old)
}

func verify(file string, want []byte) error {
	if got, err := (source.Disk{}).ReadFile(file, int64(len(want))); err != nil || !bytes.Equal(got, want) {
		return fmt.Errorf("%s does not read back as it was written", path.Base(file))
	}
	return nil
}

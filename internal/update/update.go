// Package update compares installed skills with their sources, and applies
// what is new without losing what is local.
package update

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules"
)

const (
	// checksAtOnce is set by the network, not by the processors.
	checksAtOnce    = 8
	downloadTimeout = 10 * time.Second
	toolTimeout     = 30 * time.Second
)

// Updater holds the settings of a run.
type Updater struct {
	// Query gives the home folder and the project.
	Query installed.Query
	// SourcesPath, if set, is read in place of the user's and the project's file.
	SourcesPath string
	Rules       []*rules.Rule
	Now         time.Time
	// Applying lets a check first clear up after an interrupted run.
	Applying bool
	// KeepBackup, Force and AllowMissingRefs are the flags of those names.
	// DropHooks lets the upstream's description replace "(hook)".
	KeepBackup, Force, AllowMissingRefs, DropHooks bool
	// Progress, if set, is called after each check.
	Progress func(done, total int)

	inventory func() (*installed.Inventory, error)
	pip       func() ([]outdated, error)

	// timeout, writer and failSwap let tests hurry and inject failures.
	timeout  time.Duration
	writer   safefile.Writer
	failSwap func(folder.Step) error
}

// listing is an entry with the file that it stands in.
type listing struct {
	sources.Listed
	file sources.File
	// confined is set for a project's file, which anybody may have written:
	// it may concern only what is in that project.
	confined bool
}

func (u *Updater) files() []sources.File {
	home := u.Query.Home
	if u.SourcesPath != "" {
		base := path.Dir(u.SourcesPath)
		if sources.PathIn(path.Dir(base)) == u.SourcesPath {
			base = path.Dir(base)
		}
		return []sources.File{{Path: u.SourcesPath, Base: base, Home: home}}
	}
	files := []sources.File{{Path: sources.PathIn(home), Base: home, Home: home}}
	if project := sources.PathIn(u.Query.Project); folder.Resolve(project) != folder.Resolve(files[0].Path) {
		files = append(files, sources.File{Path: project, Base: u.Query.Project, Home: home})
	}
	return files
}

// errNoSources means that no sources file exists.
var errNoSources = errors.New(`"skilllint install" makes one, and "skilllint update --refresh-sources" prints one to fill in`)

func (u *Updater) listings() ([]listing, error) {
	var all []listing
	var missing []string
	files := u.files()
	for i, file := range files {
		entries, err := file.Read()
		if errors.Is(err, fs.ErrNotExist) {
			missing = append(missing, file.Path)
		} else if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			all = append(all, listing{Listed: entry, file: file, confined: i > 0})
		}
	}
	if len(missing) == len(files) {
		return nil, fmt.Errorf("there is no sources file at %s; %w", words.Or(missing), errNoSources)
	}
	slices.SortStableFunc(all, func(a, b listing) int { return cmp.Compare(a.Name, b.Name) })
	return all, nil
}

func (u *Updater) chosen(names []string) ([]listing, error) {
	all, err := u.listings()
	if err != nil || len(names) == 0 {
		return all, err
	}
	var known []string
	for _, entry := range all {
		known = append(known, entry.Name)
	}
	for _, name := range names {
		if slices.Contains(known, name) {
			continue
		}
		if near, found := suggest.Nearest(name, known); found {
			return nil, fmt.Errorf("no source is recorded for %q; did you mean %q?", name, near)
		}
		return nil, fmt.Errorf("no source is recorded for %q; --refresh-sources prints an entry to fill in", name)
	}
	return slices.DeleteFunc(all, func(entry listing) bool { return !slices.Contains(names, entry.Name) }), nil
}

// Check compares the named skills, or all, with their sources. A skill that
// cannot be checked is a result, not an error.
func (u *Updater) Check(ctx context.Context, names []string) (*Report, error) {
	entries, err := u.chosen(names)
	if err != nil {
		return nil, err
	}
	u.inventory = sync.OnceValues(func() (*installed.Inventory, error) { return installed.Load(ctx, u.Query) })
	u.pip = sync.OnceValues(func() ([]outdated, error) { return u.pipOutdated(ctx) })
	report := &Report{Version: 1, CheckedAt: sources.Stamp(u.Now), Mode: "check", Results: make([]*Result, len(entries))}
	if u.Applying {
		report.Mode = "apply"
	}
	fetcher := u.newFetcher()
	defer fetcher.close()
	var done atomic.Int64
	err = pool.Each(ctx, checksAtOnce, len(entries), func(i int) {
		report.Results[i] = u.check(ctx, entries[i], fetcher)
		if finished := done.Add(1); u.Progress != nil {
			u.Progress(int(finished), len(entries))
		}
	})
	return report, cmp.Or(err, ctx.Err())
}

func (u *Updater) check(ctx context.Context, entry listing, fetcher *fetcher) *Result {
	r := newResult(entry)
	switch {
	case entry.Err != nil:
		r.fail(ConfigError, entry.Err)
	case entry.Channel == sources.LocalCustom:
		r.Status = LocalCustom
	case entry.Channel == sources.NPM:
		u.checkNPM(ctx, r)
	case entry.Channel == sources.Pip:
		u.checkPip(r)
	case !slices.Contains(sources.Channels, entry.Channel):
		var known []string
		for _, channel := range sources.Channels {
			known = append(known, string(channel))
		}
		r.fail(ConfigError, fmt.Errorf("upstream_type is %q; use %s", entry.Channel, words.Or(known)))
	case strings.TrimSpace(entry.URL) == "":
		r.fail(NoURL, errors.New("the entry has no upstream_url"))
	default:
		u.checkFiles(ctx, r, fetcher)
	}
	return r
}

// Skeleton returns a sources file with an entry for each installed skill that
// has none, and their number.
func (u *Updater) Skeleton(ctx context.Context) (text []byte, count int, err error) {
	entries, err := u.listings()
	if err != nil && !errors.Is(err, errNoSources) {
		return nil, 0, err
	}
	inv, err := installed.Load(ctx, u.Query)
	if err != nil {
		return nil, 0, err
	}
	listed := map[string]bool{}
	for _, entry := range entries {
		listed[entry.Name] = true
	}
	skeleton, file := map[string]sources.Entry{}, u.files()[0]
	for _, s := range inv.Active() {
		if name := s.Main().Name; !listed[name] && !listed[s.Folder] {
			listed[name], skeleton[name] = true, sources.Entry{Channel: sources.LocalCustom, LocalPath: file.Stored(s.File.Path)}
		}
	}
	return sources.Encode(skeleton), len(skeleton), nil
}

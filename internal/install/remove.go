package install

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/rules/host"
)

// Removal is a plan to undo an installation.
type Removal struct {
	// Report lists the steps as they are planned, and after Run as they went.
	Report *Report

	installer *Installer
	steps     []*step
	forget    bool
}

// InstalledName returns the name under which what the user typed is installed:
// that name itself, or its source. abs makes a path absolute.
func (in *Installer) InstalledName(ctx context.Context, typed, wanted string, abs func(string) string) (string, error) {
	name := cmp.Or(wanted, typed)
	if isFolderName(name) && (in.isInstalled(name) || wanted == "" && !folder.Exists(abs(typed))) {
		return name, nil
	}
	origin, err := sources.ParseOrigin(cmp.Or(typed, wanted), abs)
	if err != nil {
		return "", err
	}
	checkout, err := origin.Open(ctx, in.MayAsk)
	if err != nil {
		return "", err
	}
	defer checkout.Close()
	found, err := choose(ctx, checkout, origin, wanted)
	return found.name, err
}

func isFolderName(name string) bool {
	return filepath.IsLocal(name) && name != "." && !strings.ContainsAny(name, `/\:`)
}

func (in *Installer) isInstalled(name string) bool {
	shared, link := in.places(name)
	entry, _ := in.recorded(name) // PlanRemoval reports a broken file
	return folder.Exists(shared) || folder.Interrupted(shared) || pointsAt(link, shared) || in.describes(entry, shared)
}

// describes reports whether an entry is about the copy at real.
func (in *Installer) describes(entry sources.Listed, shared string) bool {
	return entry.LocalPath != "" && path.Dir(in.sourcesFile().Abs(entry.LocalPath)) == shared
}

// PlanRemoval works out how to remove a skill. A copy that could not be fetched
// again as it is goes to the backups instead of being deleted.
func (in *Installer) PlanRemoval(name string) (*Removal, error) {
	shared, link := in.places(name)
	if !in.isInstalled(name) {
		other := map[host.Scope]host.Scope{host.User: host.Project, host.Project: host.User}[in.Scope]
		return nil, fmt.Errorf("%s is not installed in %s; check the name, or try --scope %s", name, in.short(path.Dir(shared)), other)
	}
	entry, err := in.recorded(name)
	if err != nil {
		return nil, err
	}
	r := &Removal{Report: newReport(name, in.Scope), installer: in, forget: in.describes(entry, shared)}
	if err := in.recover(r.Report, shared, link); err != nil {
		return nil, err
	}
	content, _ := folder.Read(shared) // what cannot be read is kept
	isCopy := !isLink(link) && len(entry.Details.Copies) > 0 && folder.Exists(link) && r.forget
	switch {
	case folder.ResolveParent(link) == folder.ResolveParent(shared):
	case pointsAt(link, shared):
		r.steps = append(r.steps, &step{op: Remove, path: link, still: func() bool { return pointsAt(link, shared) }})
	case isCopy:
		copied, _ := folder.Read(link)
		r.steps = append(r.steps, in.removal(link, copied, entry))
	case folder.Exists(link):
		r.steps = append(r.steps, &step{op: Skip, path: link})
		r.Report.Notes = append(r.Report.Notes, in.short(link)+" is not a link to the real copy, and was left alone")
	}
	if folder.Exists(shared) {
		r.steps = append(r.steps, in.removal(shared, content, entry))
	}
	in.list(r.Report, r.steps)
	return r, nil
}

func (in *Installer) removal(dir string, content folder.Content, entry sources.Listed) *step {
	s := &step{op: Remove, path: dir, still: func() bool { return holds(dir, content) }}
	version, err := sources.FolderVersion(dir, content)
	s.keep = err != nil || version.Hash() != entry.Baseline.Upstream || version.Trigger != nil || !in.canFetch(entry)
	return s
}

// canFetch is false for a source on this machine that is gone.
func (in *Installer) canFetch(entry sources.Listed) bool {
	location := in.sourcesFile().Origin(entry.Entry).Location
	return entry.Channel.IsWholeFolder() && (!filepath.IsAbs(location) || folder.Exists(location))
}

// Run removes all that the plan names, or nothing.
func (r *Removal) Run() error {
	in := r.installer
	err := in.take(r.steps, func() error {
		if !r.forget {
			return nil
		}
		return in.sourcesFile().Forget(in.writer, r.Report.Name)
	})
	r.Report.Actions = r.Report.Actions[:0]
	in.list(r.Report, r.steps)
	return err
}

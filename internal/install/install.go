// Package install puts a skill where every host finds it, and takes it away.
package install

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"time"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/vet"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// sharedRoot is read by every agent but Claude Code.
const sharedRoot = ".agents/skills"

// Installer holds the settings of a run.
type Installer struct {
	// Query gives the home folder, the project and the hosts to install for.
	Query installed.Query
	Scope host.Scope
	Rules []*rules.Rule
	Now   time.Time
	// MayAsk lets git ask for a password.
	Copy, Force, AllowErrors, DryRun, MayAsk bool

	// failSwap and writer let tests inject failures.
	failSwap func(folder.Step) error
	writer   safefile.Writer
}

func (in *Installer) base() string {
	if in.Scope == host.User {
		return in.Query.Home
	}
	return in.Query.Project
}

func (in *Installer) sourcesFile() sources.File {
	return sources.File{Path: sources.PathIn(in.base()), Base: in.base(), Home: in.Query.Home}
}

func (in *Installer) backups() folder.Backups { return folder.BackupsIn(in.base(), in.Now) }

// places returns where the real copy of a skill goes, and Claude Code's link.
func (in *Installer) places(name string) (shared, link string) {
	for _, root := range host.Get(host.ClaudeCode).Layout.Roots {
		if root.Scope == in.Scope && in.Scope == host.User {
			link = in.Query.UserDir(root)
		} else if root.Scope == in.Scope {
			link = path.Join(in.base(), root.Path)
		}
	}
	return path.Join(in.base(), sharedRoot, name), path.Join(link, name)
}

// recorded returns the entry of a skill in the sources file, or a zero one.
func (in *Installer) recorded(name string) (sources.Listed, error) {
	entries, err := in.sourcesFile().Read()
	if at := slices.IndexFunc(entries, func(entry sources.Listed) bool { return entry.Name == name }); at >= 0 {
		return entries[at], nil
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return sources.Listed{}, err
}

// Install installs the skill of origin that wanted names, or its only one.
// Unless the report is stopped or there is an error, every step was taken;
// otherwise none was.
func (in *Installer) Install(ctx context.Context, origin sources.Origin, wanted string) (*Report, error) {
	checkout, err := origin.Open(ctx, in.MayAsk)
	if err != nil {
		return nil, err
	}
	defer checkout.Close()
	found, err := choose(ctx, checkout, origin, wanted)
	if err != nil {
		return nil, err
	}
	origin.Subfolder = found.subfolder
	j := &job{Installer: in, report: newReport(found.name, in.Scope), origin: origin, commit: checkout.Commit, from: folder.Resolve(path.Join(checkout.Dir, found.subfolder))}
	if from := found.skill.Folder; from != found.name && (origin.Channel == sources.Folder || found.subfolder != "") {
		j.report.Notes = append(j.report.Notes, fmt.Sprintf("the folder %s is installed as %s, since some hosts need it to match the skill's name", words.Quote(from), found.name))
	}
	j.shared, j.link = in.places(found.name)
	if shared := folder.Resolve(j.shared); shared != j.from && source.Within(j.from, shared) {
		return nil, fmt.Errorf("%s would be installed inside itself; use --scope user, or name another project with --project", found.name)
	}
	if j.version, err = checkout.Read(found.subfolder, j.shared); err != nil {
		return nil, fmt.Errorf("%s: %w", found.name, err)
	}
	return j.report, j.run(ctx)
}

// job is the installation of one skill.
type job struct {
	*Installer
	report  *Report
	origin  sources.Origin
	commit  string
	version sources.Version
	// from is the source's folder, with links resolved.
	from, shared, link string
	earlier            sources.Listed
}

func (j *job) run(ctx context.Context) (err error) {
	if err := j.vet(ctx); err != nil || j.report.IsStopped() {
		return err
	}
	if j.earlier, err = j.recorded(j.report.Name); err != nil {
		return err
	}
	if err := j.recover(j.report, j.shared, j.link); err != nil {
		return err
	}
	steps := j.plan()
	if j.report.IsStopped() {
		return nil
	}
	if !j.DryRun {
		if err := j.take(steps, func() error { return j.record(steps) }); err != nil {
			return err
		}
	}
	j.list(j.report, steps)
	j.survey(ctx, steps)
	return nil
}

func (j *job) vet(ctx context.Context) error {
	found, err := vet.Linter{Rules: j.Rules, Targets: j.Query.Targets, Now: j.Now}.Lint(ctx, j.version)
	if err != nil {
		return err
	}
	j.report.Findings = found.Findings
	j.noteOtherKeys()
	if j.AllowErrors {
		return nil
	}
	for _, rejection := range found.Rejections {
		j.report.stop("%s would reject the skill: %s", host.Get(rejection.Host).Title, rejection.Reason)
	}
	if found.Unsafe > 0 {
		j.report.stop("the skill has %s", words.Count(found.Unsafe, "safety error"))
	}
	if j.report.IsStopped() {
		j.report.Help = "--allow-errors installs it anyway"
	}
	return nil
}

// noteOtherKeys names the keys that linting lets pass because no agent minds them.
func (j *job) noteOtherKeys() {
	var others []string
	for _, field := range j.version.Frontmatter.Root.Entries() {
		if host.Get(host.Spec).Keys.Known.Find(field.Key) == nil {
			others = append(others, field.Key)
		}
	}
	if len(others) > 0 {
		j.report.Notes = append(j.report.Notes, "not among the six standard keys, so not every host reads them: "+words.Some(others, maxNamesShown))
	}
}

func (in *Installer) recover(report *Report, places ...string) error {
	if in.DryRun {
		return nil
	}
	for _, place := range places {
		notes, err := folder.Recover(place, in.backups())
		if report.Notes = append(report.Notes, notes...); err != nil {
			return err
		}
	}
	return nil
}

// record notes the source and a baseline, unless they are there already.
func (j *job) record(steps []*step) error {
	if folder.Resolve(j.shared) == j.from {
		return nil // it has no upstream but itself
	}
	file := j.sourcesFile()
	entry := file.Entry(j.origin)
	entry.LocalPath = file.Stored(j.version.File.Path)
	for _, s := range steps[1:] {
		if s.holdsCopy && folder.Resolve(s.path) != j.from {
			entry.Details.Copies = append(entry.Details.Copies, file.Stored(s.path))
		}
	}
	entry.Baseline = sources.NewBaseline(j.version, j.version, j.commit, "installed", j.Now)
	old := j.earlier
	if file.Origin(old.Entry) == file.Origin(entry) && old.Baseline.Upstream == entry.Baseline.Upstream &&
		old.LocalPath == entry.LocalPath && slices.Equal(old.Details.Copies, entry.Details.Copies) {
		return nil
	}
	if old.Channel != "" && (old.Channel != entry.Channel || old.URL != entry.URL) {
		j.report.Notes = append(j.report.Notes, fmt.Sprintf("%s used to follow %s %s", old.Name, old.Channel, sources.Redact(old.URL)))
	}
	entry.Status, entry.LastChecked, entry.LastUpdated = "up-to-date", sources.Stamp(j.Now), sources.Stamp(j.Now)
	return file.Record(j.writer, j.report.Name, entry)
}

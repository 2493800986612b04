package install

import (
	"errors"
	"fmt"
	"os"
	"path"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// step is what happens at one place.
type step struct {
	op   Op
	path string
	// content is what a copy holds, and what stands in for a link that fails.
	content folder.Content
	linkTo  string
	// holdsCopy reports that the place ends up a folder of its own.
	holdsCopy bool
	// keep moves what is there to the backups. Unless it is set, still tells
	// whether the place is as the plan found it.
	keep   bool
	still  func() bool
	backup string
	// fellBack is why a link became a copy.
	fellBack error
}

// plan compares both places with the source. A conflict stops the report.
func (j *job) plan() []*step {
	steps := []*step{j.planPlace(&step{op: Copy, path: j.shared})}
	if targets := j.Query.Targets; !targets.IsZero() && !targets.Has(host.ClaudeCode) {
		return steps
	}
	link := &step{op: Link, path: j.link, linkTo: folder.ResolveParent(j.shared)}
	if parent := folder.Resolve(path.Dir(j.link)); j.Scope == host.Project || source.Within(folder.Resolve(j.base()), parent) {
		link.linkTo = source.Rel(parent, link.linkTo)
	}
	if j.Copy {
		link.op, link.linkTo = Copy, ""
	}
	realStays := steps[0].op == Skip
	switch linked := pointsAt(j.link, j.shared); {
	case folder.ResolveParent(j.link) == folder.ResolveParent(j.shared), linked && !j.Copy,
		!linked && realStays && folder.Resolve(j.link) == folder.Resolve(j.shared):
		link.op = Skip
	case linked:
		link.content, link.holdsCopy, link.still = j.version.Content, true, func() bool { return pointsAt(j.link, j.shared) }
	default:
		j.planPlace(link)
	}
	return append(steps, link)
}

// pointsAt reports whether link is a symbolic link straight to real.
func pointsAt(link, shared string) bool {
	target, err := os.Readlink(link)
	return err == nil && folder.ResolveParent(source.Abs(folder.Resolve(path.Dir(link)), target)) == folder.ResolveParent(shared)
}

func isLink(name string) bool {
	_, err := os.Readlink(name)
	return err == nil
}

// holds reports whether dir has exactly that content.
func holds(dir string, content folder.Content) bool {
	present, err := folder.Read(dir)
	return err == nil && present.Equal(content)
}

func (j *job) planPlace(s *step) *step {
	s.content, s.holdsCopy = j.version.Content, s.op == Copy
	switch {
	case !folder.Exists(s.path):
		s.still = func() bool { return !folder.Exists(s.path) }
	case holds(s.path, s.content), !isLink(s.path) && s.path == j.shared && folder.Resolve(s.path) == j.from:
		s.op, s.linkTo, s.holdsCopy = Skip, "", !isLink(s.path)
	case j.Force:
		s.keep = true
	default:
		j.report.stop("%s is in the way: it is not this skill, or not this version", j.short(s.path))
		if j.report.Help = "--force moves it to a backup first"; j.earlier.Channel.IsWholeFolder() {
			j.report.Help = fmt.Sprintf(`"skilllint update %s" brings it up to date; %s`, j.report.Name, j.report.Help)
		}
	}
	return s
}

func (in *Installer) short(name string) string {
	if !source.Within(in.base(), name) {
		return name
	} else if in.Scope == host.User {
		return "~/" + source.Rel(in.base(), name)
	}
	return source.Rel(in.base(), name)
}

// take nests each step inside the one before it, and commit inside the last,
// so that any failure undoes them all.
func (in *Installer) take(steps []*step, commit func() error) (err error) {
	if len(steps) == 0 {
		return commit()
	}
	s, rest := steps[0], func() error { return in.take(steps[1:], commit) }
	if s.op == Skip {
		return rest()
	}
	swap := folder.Swap{Target: s.path, Backups: in.backups(), Keep: s.keep, Commit: rest, Fail: in.failSwap, Check: func() error {
		if !s.keep && !s.still() {
			return fmt.Errorf("%s: %w", s.path, safefile.ErrChanged)
		}
		return nil
	}}
	if s.op == Link {
		swap.LinkTo = s.linkTo
		if s.backup, err = swap.Run(); !errors.Is(err, folder.ErrNoLinks) {
			return err
		}
		s.op, s.linkTo, s.holdsCopy, s.fellBack = Copy, "", true, errors.Unwrap(err)
	}
	if s.op == Copy {
		swap.Content = s.content
	}
	s.backup, err = swap.Run()
	return err
}

// list adds the steps to a report.
func (in *Installer) list(report *Report, steps []*step) {
	for _, s := range steps {
		if s.keep && s.backup == "" {
			s.backup = in.backups().Next(s.path)
		}
		if s.backup != "" {
			report.Actions = append(report.Actions, Action{Op: Backup, Path: s.path, Target: s.backup})
		}
		report.Actions = append(report.Actions, Action{Op: s.op, Path: s.path, Target: s.linkTo})
		if s.fellBack != nil {
			report.Notes = append(report.Notes, fmt.Sprintf("%s is a copy: %v", in.short(s.path), s.fellBack))
		}
	}
}

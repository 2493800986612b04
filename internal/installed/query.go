package installed

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// Query says whose skills to find. Its paths are absolute.
type Query struct {
	// FS defaults to the disk.
	FS            source.FS
	Home, Project string
	// WorkDir is where the host would be started; it defaults to Project.
	WorkDir string
	// Targets are the hosts to ask about; none means every agent.
	Targets host.Targets
	// Paths, if any, replace the hosts' roots.
	Paths []string
	// Extra roots come after a host's own.
	Extra []ExtraRoot
	// Getenv reads the environment; nil stands for an empty one.
	Getenv func(name string) string
	// OS is the system to judge requirements for; it defaults to this one.
	OS string
	// OpenClawConfig replaces ~/.openclaw/openclaw.json, and Agent picks one
	// of its agents instead of the default.
	OpenClawConfig, Agent string
	// Jobs bounds the workers; 0 means one for each processor.
	Jobs int
}

// ExtraRoot is a bundled, enterprise or plugin root that the user names.
type ExtraRoot struct {
	Source, Dir string
}

// ParseExtraRoot reads SOURCE=DIR. abs makes DIR absolute.
func ParseExtraRoot(text string, abs func(string) string) (ExtraRoot, error) {
	name, dir, _ := strings.Cut(text, "=")
	if name == "" || dir == "" {
		return ExtraRoot{}, fmt.Errorf("%q is not SOURCE=DIR, as in %s=/opt/openclaw/skills", text, bundledSource)
	}
	return ExtraRoot{Source: name, Dir: abs(dir)}, nil
}

// Sources with a meaning of their own.
const (
	bundledSource = "openclaw-bundled"
	extraSource   = "openclaw-extra"
	managedSource = "managed"
	pathSource    = "path"
)

func (q *Query) fillDefaults() {
	if q.FS == nil {
		q.FS = source.Disk{}
	}
	if q.Getenv == nil {
		q.Getenv = func(string) string { return "" }
	}
	if q.WorkDir == "" || !source.Within(q.Project, q.WorkDir) {
		q.WorkDir = q.Project
	}
}

// Hosts returns the agents among the targets, or all agents.
func (q *Query) Hosts() []*host.Model {
	var agents []*host.Model
	for _, m := range host.All() {
		if m.IsAgent() && (q.Targets.IsZero() || q.Targets.Has(m.ID)) {
			agents = append(agents, m)
		}
	}
	return agents
}

// UserDir returns the place of one of the user's roots. A variable that moves
// it counts, unless it points into the real home and Home names another.
func (q *Query) UserDir(root host.Root) string {
	if root.MovedBy != "" && q.Getenv != nil && q.Getenv(root.MovedBy) != "" {
		moved, realHome := q.expand(q.Getenv(root.MovedBy), q.WorkDir), cmp.Or(q.Getenv("HOME"), q.Getenv("USERPROFILE"))
		if realHome == "" || source.Within(q.Home, moved) || !source.Within(source.Abs(q.WorkDir, realHome), moved) {
			_, below, _ := strings.Cut(root.Path, "/")
			return path.Join(moved, below)
		}
	}
	return path.Join(q.Home, root.Path)
}

// stateDir returns the host's own folder in the home, such as ~/.claude.
func (q *Query) stateDir(id host.ID) string {
	for _, root := range host.Get(id).Layout.Roots {
		if root.MovedBy != "" {
			return path.Dir(q.UserDir(root))
		}
	}
	return q.Home
}

// expand makes a path from a settings file absolute.
func (q *Query) expand(name, base string) string {
	if name == "~" || strings.HasPrefix(name, "~/") {
		return path.Join(q.Home, name[1:])
	}
	return source.Abs(base, name)
}

// sites returns the roots of a host on this machine, in order of precedence.
func (q *Query) sites(m *host.Model, extra []ExtraRoot) []host.Site {
	var sites []host.Site
	add := func(root host.Root, base, dir string) {
		root.Source = cmp.Or(root.Source, string(root.Scope))
		sites = append(sites, host.Site{Root: root, Base: base, Dir: dir, Rank: len(sites)})
	}
	addExtra := func(first bool) {
		for _, root := range extra {
			// Only an administrator's skills beat the user's own.
			if isManaged := root.Source == managedSource || root.Source == "enterprise"; isManaged == first && readsSource(m, root.Source) {
				add(host.Root{Scope: host.User, Path: root.Dir, Source: root.Source}, path.Dir(root.Dir), root.Dir)
			}
		}
	}
	addExtra(true)
	for _, root := range m.Layout.Roots {
		if root.Scope == host.User {
			dir := q.UserDir(root)
			root.Path = "~/" + root.Path
			add(root, q.Home, dir)
			continue
		}
		for _, base := range q.projectBases(m) {
			// In the home folder, a dot folder is the user's and not a project's.
			if base != q.Home || root.Path[0] != '.' {
				add(root, base, path.Join(base, root.Path))
			}
		}
	}
	addExtra(false)
	return sites
}

// readsSource keeps OpenClaw's named sources from the other hosts.
func readsSource(m *host.Model, name string) bool {
	return m.ID == host.OpenClaw || !strings.HasPrefix(name, string(host.OpenClaw)+"-")
}

// projectBases returns the folders whose project roots a host reads, nearest first.
func (q *Query) projectBases(m *host.Model) []string {
	if !m.Layout.WalksUp {
		return []string{q.Project}
	}
	var bases []string
	for dir := range source.Upward(q.WorkDir) {
		if bases = append(bases, dir); dir == q.Project {
			break
		}
	}
	return bases
}

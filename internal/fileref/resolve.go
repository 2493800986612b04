package fileref

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// State says whether a reference leads to a file. Greater is better.
type State uint8

const (
	// Unchecked references start from a place that linting cannot know.
	Unchecked State = iota
	// Missing references lead nowhere.
	Missing
	// WrongCase references work only on a disk that ignores case.
	WrongCase
	// Found references work.
	Found
)

// Target is where a reference leads.
type Target struct {
	State State
	// Path is absolute, and spelled as on disk. For a missing file it is where
	// the file was expected.
	Path string
	// Name is the path from the skill's folder, and empty outside that folder.
	Name  string
	IsDir bool
}

// Exists reports whether there is such a file, in whatever letter case.
func (t Target) Exists() bool { return t.State >= WrongCase }

// Resolver resolves the references of one skill. It is not safe for concurrent use.
type Resolver struct {
	skill        *skill.Skill
	own, outside *Folders
	// homes are the skill's folder as found and as it is behind any links.
	homes []string
	above []string
}

// NewResolver returns a resolver for a skill. outside
// may be shared between skills, or nil.
func NewResolver(s *skill.Skill, outside *Folders) *Resolver {
	if outside == nil {
		outside = NewFolders(s.FS)
	}
	r := &Resolver{skill: s, own: NewFolders(s.FS), outside: outside, homes: []string{s.Dir, s.RealDir}}
	if s.FileIsLink {
		if file, err := s.FS.RealPath(s.File.Path); err == nil {
			r.homes = append(r.homes, path.Dir(file))
		}
	}
	r.homes = slices.Compact(r.homes)
	return r
}

// Resolve returns where a reference in the file at from leads.
func (r *Resolver) Resolve(from string, ref Ref) Target {
	if ref.Base == Relative && ref.Path == "" {
		return r.named(Target{State: Found, Path: from})
	}
	best := Target{}
	try := func(name string, dirs ...string) {
		for _, dir := range dirs {
			if best.State == Found {
				return
			}
			if target := r.Look(dir, name); target.State > best.State {
				best = target
			}
		}
	}
	if name, installed := r.InstalledName(ref); installed {
		try(name, r.homes...)
	}
	switch ref.Base {
	case Relative:
		if dir := path.Dir(from); dir != r.skill.Dir {
			try(ref.Path, dir)
			if len(r.homes) > 1 {
				try(ref.Path, path.Join(r.homes[len(r.homes)-1], source.Rel(r.skill.Dir, dir)))
			}
		}
		try(ref.Path, r.homes...)
	case SkillDir:
		try(ref.Path, r.homes...)
	case PluginRoot, ProjectRoot:
		// A marketplace can make any folder above a skill its plugin's root.
		try(ref.Path, r.Above()...)
		try(ref.Path, r.skill.Dir)
		if ref.Base == PluginRoot && best.State != Found {
			try(ref.Path, r.shippingPlugins()...)
		}
	}
	return best
}

// shippingPlugins returns the repository's plugins that link to a skill which lies outside them, or hold a copy of it.
func (r *Resolver) shippingPlugins() (plugins []string) {
	for _, dir := range r.Above() {
		if source.Within(dir+"/plugins", r.skill.Dir) || !r.Look(dir, "plugins").IsDir {
			continue
		}
		for _, entry := range r.Siblings(dir + "/plugins") {
			if plugin := path.Join(dir, "plugins", entry.Name()); r.Look(plugin, "skills/"+r.skill.Folder).Exists() {
				plugins = append(plugins, plugin)
			}
		}
	}
	return plugins
}

// InstalledName returns the bundled file meant by a path that goes through the
// skill's place once installed, as "~/.claude/skills/pdf/scripts/fill.py" does.
func (r *Resolver) InstalledName(ref Ref) (string, bool) {
	before, after, found := strings.Cut(ref.Path, "skills/")
	if !found || before != "" && !strings.HasSuffix(before, "/") || strings.HasPrefix(before, "..") {
		return "", false
	}
	folder, name, _ := strings.Cut(after, "/")
	return name, name != "" && folder == r.skill.Folder
}

// Above returns the folders above the skill, outermost first, from the root of
// its repository. A copy with no repository could be rooted anywhere above.
func (r *Resolver) Above() []string {
	if r.above != nil {
		return r.above
	}
	r.above = []string{}
	for _, home := range r.homes {
		for dir := range source.Upward(home) {
			if path.Dir(dir) == dir || !strings.Contains(dir, "/") {
				break
			}
			if dir != home && !slices.Contains(r.above, dir) {
				r.above = append(r.above, dir)
			}
			if r.Look(dir, ".git").Exists() {
				break
			}
		}
	}
	slices.Reverse(r.above)
	return r.above
}

// WorkingFolder returns the folder that holds the host's hidden folder, such as .claude,
// in which the skill lies. The agent's commands run there.
func (r *Resolver) WorkingFolder() (dir string, found bool) {
	for _, above := range slices.Backward(r.Above()) {
		if path.Base(above)[0] == '.' && source.Within(above, r.skill.Dir) {
			return path.Dir(above), true
		}
	}
	return "", false
}

// Look returns what lies at a relative path from dir.
func (r *Resolver) Look(dir, name string) Target {
	full := join(dir, name)
	if full == r.skill.Dir || full == r.skill.File.Path {
		return r.named(Target{State: Found, Path: full, IsDir: full == r.skill.Dir})
	}
	folders := r.outside
	if source.Within(r.skill.Dir, full) {
		dir, folders = r.skill.Dir, r.own
		if file, listed := r.skill.Bundled(full[len(dir)+1:]); listed && file.Type&fs.ModeSymlink == 0 {
			return Target{State: Found, Path: full, Name: file.Name, IsDir: file.Type.IsDir()}
		}
	}
	for !source.Within(dir, full) && path.Dir(dir) != dir {
		dir = path.Dir(dir)
	}
	target := Target{State: Found, Path: full, IsDir: true}
	if full != dir {
		target = folders.descend(dir, strings.TrimPrefix(strings.TrimPrefix(full, dir), "/"))
	}
	if target.State == Missing {
		target.Path = full
	}
	return r.named(target)
}

// join is [path.Join] for a clean dir, and seldom has to clean the rest.
func join(dir, name string) string {
	if name == "" || name[0] == '.' || name[0] == '/' || dir == "" || strings.HasSuffix(dir, "/") || strings.HasSuffix(name, "/") || strings.Contains(name, "/.") || strings.Contains(name, "//") {
		return path.Join(dir, name)
	}
	return dir + "/" + name
}

// Siblings returns the names in a folder, sorted.
func (r *Resolver) Siblings(dir string) []fs.DirEntry {
	if source.Within(r.skill.Dir, dir) {
		return r.own.list(dir).entries
	}
	return r.outside.list(dir).entries
}

func (r *Resolver) named(target Target) Target {
	for _, home := range r.homes {
		if target.Path == home {
			target.Name = "."
		} else if target.Name == "" && source.Within(home, target.Path) {
			target.Name = target.Path[len(home)+1:]
		}
	}
	return target
}

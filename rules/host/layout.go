package host

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// SkillFile is the name that every host gives a skill's main file.
const SkillFile = "SKILL.md"

// Scope says whose skills a root holds.
type Scope string

// The scopes.
const (
	// Project roots start from the project's folder.
	Project Scope = "project"
	// User roots start from the home folder.
	User Scope = "user"
	// Plugin roots are the skill folders of a plugin.
	Plugin Scope = "plugin"
)

// Root is a folder that a host searches for skills.
type Root struct {
	Scope Scope
	// Path is relative to the project or the home folder.
	Path string
	// Source is the host's own name for the root, where it has one.
	Source string
	// MovedBy names the variable that replaces the first folder of Path.
	MovedBy string
}

// Clash is what a host does with two skills of one name.
type Clash uint8

// The ways to settle a clash.
const (
	// ClashUnknown means that the host's documents do not say.
	ClashUnknown Clash = iota
	// FirstWins takes the earlier root, then the first folder by name.
	FirstWins
	// LastFolderWins takes the earlier root, then the last folder by name.
	LastFolderWins
	// BothListed keeps both skills.
	BothListed
	// AnyWins keeps one, and not always the same.
	AnyWins
)

// Layout says where a host looks for skills and which ones it accepts.
type Layout struct {
	// Roots are in order of precedence, the winner first.
	Roots []Root
	// WalksUp reports that project roots are also searched in each folder
	// from the working folder up to the project's.
	WalksUp bool
	// Markers are the dot folders and files whose presence in a path names
	// the host.
	Markers []string
	// Manifests are the files that make a folder one of the host's plugins.
	Manifests []string
	// DeclaredSkillsOnly reports that the "skills" of a manifest stand in place of
	// the plugin's skills folder, and do not add to it.
	DeclaredSkillsOnly bool
	// Commands is the folder of command files, below the project or home.
	Commands string
	// Managed is a folder within a root that the host fills by itself.
	Managed string

	// Drops are the faults that keep a skill from loading. Unsure are those
	// of which nothing is known. The host does not mind any other.
	Drops, Unsure []Fault
	// MaxDepth, MaxBytes and MaxPerRoot are the limits of [TooDeep],
	// [TooLarge] and [TooMany].
	MaxDepth, MaxBytes, MaxPerRoot int
	// Reserved are folder names that the host keeps for itself.
	Reserved []string
	// LinkTargets are folders that are exempt from [FolderLinksOut].
	LinkTargets []string

	// NamedByFolder reports that clashes go by the folder's name, not the
	// frontmatter's.
	NamedByFolder bool
	Clash         Clash
	// PrefixManifests, the winner first, rename the skills below their folder
	// to "plugin:name", even when those are found through a root.
	PrefixManifests []string
	// Bundled are the names of the skills that come with the host.
	Bundled []string

	// Evidence is that of the facts above, where it differs from the model's.
	Evidence Evidence
}

// Site is one of a host's roots on disk. The zero value is no root.
type Site struct {
	Root
	// Dir is the root's folder, and Base the project or home that holds it.
	Dir, Base string
	// Rank is the root's precedence; the lowest wins.
	Rank int
	// Assumed marks a folder that only stands in for a root, to ask what would
	// happen were its skills installed. No position in it is a fault.
	Assumed bool
}

// Scene is what is known of the surroundings of the skills being judged.
type Scene struct {
	ProjectRoot string
	// Workspace counts a root without a dot folder, OpenClaw's skills/, in
	// the project. Most such folders are catalogues that no host reads.
	Workspace bool
}

// SceneOf returns the scene of a document with the given targets: a plain
// root counts only for hosts that the user chose.
func SceneOf(projectRoot string, targets Targets) Scene {
	return Scene{ProjectRoot: projectRoot, Workspace: targets.Origin() == Chosen}
}

// Locate returns the nearest of the host's roots above file.
func (l *Layout) Locate(file string, scene Scene) (site Site, ok bool) {
	hasDotFolder := strings.Contains(file, "/.")
	if !hasDotFolder && !scene.Workspace {
		return Site{}, false
	}
	for rank, root := range l.Roots {
		at := -1
		switch {
		case root.Path[0] != '.':
			if scene.Workspace && source.Within(path.Join(scene.ProjectRoot, root.Path), file) {
				at = len(strings.TrimSuffix(scene.ProjectRoot, "/"))
			}
		case hasDotFolder:
			at = lastFolders(file, root.Path)
		}
		if at < 0 {
			continue
		}
		found := Site{Root: root, Dir: file[:at+1+len(root.Path)], Base: file[:at], Rank: rank}
		// One path can be both a project's root and the user's.
		fitsScope := (root.Scope == Project) == source.Within(scene.ProjectRoot, found.Base)
		if len(found.Dir) > len(site.Dir) || found.Dir == site.Dir && fitsScope {
			site = found
		}
	}
	return site, site.Dir != ""
}

// lastFolders returns the index of the "/" before the last run of whole
// folders in file that spells folders, or -1.
func lastFolders(file, folders string) int {
	for end := len(file); ; {
		at := strings.LastIndex(file[:end], folders)
		if at < 1 {
			return -1
		}
		if after := at + len(folders); file[at-1] == '/' && after < len(file) && file[after] == '/' {
			return at - 1
		}
		end = at
	}
}

// marks reports whether the relative path rest starts with a marker.
func (l *Layout) marks(rest string) bool {
	return slices.ContainsFunc(l.Markers, func(marker string) bool { return source.Within(marker, rest) })
}

// opensRoot reports whether the relative path rest starts with a root.
func (l *Layout) opensRoot(rest string) bool {
	return l.Commands != "" && source.Within(l.Commands, rest) ||
		slices.ContainsFunc(l.Roots, func(root Root) bool { return source.Within(root.Path, rest) })
}

// MayHaveInRoot is false for a skill that plainly lies under no host's root.
func (scene Scene) MayHaveInRoot(s *skill.Skill) bool {
	return scene.Workspace || len(s.Aliases) > 0 || strings.Contains(s.File.Path, "/.")
}

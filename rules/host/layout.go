package host

import "slices"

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
}

// Layout says where a host looks for skills and which ones it accepts.
type Layout struct {
	// Roots are in order of precedence, the winner first.
	Roots []Root
	// Markers are the dot folders and files whose presence in a path names
	// the host.
	Markers []string
	// Manifests are the files that make a folder one of the host's plugins.
	Manifests []string
}

// marks reports whether the relative path rest starts with a marker.
func (l *Layout) marks(rest string) bool {
	return slices.ContainsFunc(l.Markers, func(marker string) bool { return hasPathPrefix(rest, marker) })
}

// opensRoot reports whether the relative path rest starts with a root.
func (l *Layout) opensRoot(rest string) bool {
	return slices.ContainsFunc(l.Roots, func(root Root) bool { return hasPathPrefix(rest, root.Path) })
}

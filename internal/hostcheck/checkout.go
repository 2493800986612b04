package hostcheck

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// IsInAbsentSubmodule reports whether a path leads into an empty folder of a
// repository with submodules, which is how git leaves one that was not fetched.
func IsInAbsentSubmodule(p *rules.Pass, name string) bool {
	if !places.Has(p.FS, p.Root, ".gitmodules") {
		return false
	}
	for dir := range source.Upward(name) {
		if entries, err := p.FS.ReadDir(dir); err == nil {
			return len(entries) == 0
		}
	}
	return false
}

// IsKeptFromGit reports whether a .gitignore above a file gives its very name, so that the
// file is on its author's disk and in no clone. A wider pattern may catch it by accident.
func IsKeptFromGit(p *rules.Pass, file string) bool {
	for dir := range places.UpTo(p.Root, path.Dir(file)) {
		if ignoredNames.Of(p.Context, dir)[path.Base(file)] {
			return true
		}
	}
	return false
}

var ignoredNames = rules.NewRunFact(func(env *rules.Env, dir string) map[string]bool {
	names := map[string]bool{}
	for line := range strings.Lines(places.TextOf(env.FS, dir, ".gitignore")) {
		if pattern := strings.TrimSpace(line); pattern != "" && pattern[0] != '#' {
			names[path.Base(strings.TrimPrefix(pattern, "!"))] = pattern[0] != '!'
		}
	}
	return names
})

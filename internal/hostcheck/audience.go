package hostcheck

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// IsPersonal reports whether a folder is in a repository that offers it to nobody: no
// licence and no plugin manifest lies in or above it. Such a repository is a backup of one
// person's setup, where paths of that person's machine work.
func IsPersonal(p *rules.Pass, dir string) bool {
	if _, err := p.FS.Lstat(p.Root + "/.git"); err != nil || p.Targets.Origin() == host.Chosen {
		return false
	}
	for above := range source.Upward(dir) {
		if !source.Within(p.Root, above) {
			break
		}
		if offers.Of(p.Context, above) {
			return false
		}
	}
	return true
}

var offers = rules.NewRunFact(func(env *rules.Env, dir string) bool {
	entries, _ := env.FS.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		return textscan.HasAnyPrefix(name, "license", "licence", "copying") || name[0] == '.' && strings.HasSuffix(name, "-plugin")
	})
})

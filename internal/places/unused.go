package places

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
)

// SaysUnused reports whether a folder's name says that its skills are put aside.
// The more a word could be the subject of some skills, the more it takes to count.
func SaysUnused(dir string) bool {
	base := path.Base(dir)
	isMarked := strings.Trim(base, "_.") != base
	name := strings.ReplaceAll(strings.Trim(base, "_."), "_", "-")
	first, _, _ := strings.Cut(name, "-")
	last := name[strings.LastIndexByte(name, '-')+1:]
	switch {
	case textscan.InList(" archived deprecated deleted retired obsolete disabled fixtures ", first),
		textscan.InList(" fixtures snapshots ", last),
		textscan.InList(" archive drafts tests testdata upstream upstreams vendor vendored plugin-template ", name),
		strings.HasPrefix(name, "test-output"):
		return true
	case path.Base(path.Dir(dir)) == "docs" && isLocale(base):
		return true
	case isMarked:
		return textscan.InList(" legacy old trash evals test backup tmp temp example examples ", name) || first == "archive" || last == "backups"
	default:
		return (IsTemporary(dir) || textscan.InList(" test smoke-test smoke-tests backup backups ", name)) && !textscan.InList(" skills plugins ", path.Base(path.Dir(dir)))
	}
}

// IsTemporary reports whether a folder's name says that its contents are not there to stay.
func IsTemporary(dir string) bool { return textscan.InList(" tmp temp ", path.Base(dir)) }

// isLocale recognises "ja" and "zh-CN", under which documentation is translated.
func isLocale(name string) bool {
	language, region, _ := strings.Cut(name, "-")
	return len(language) == 2 && (region == "" || len(region) == 2)
}

package host

import (
	"cmp"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// NamePrefix returns what the host puts before the name of a skill in one of
// its roots: "plugin:" if the real folder lies in a plugin, and otherwise "".
func (l *Layout) NamePrefix(s *skill.Skill) string { return l.namePrefix(s, map[string]string{}) }

// namePrefix keeps in known the prefix of each folder above a skill.
func (l *Layout) namePrefix(s *skill.Skill, known map[string]string) string {
	if len(l.PrefixManifests) == 0 {
		return ""
	}
	if own := l.declaredPrefix(s.FS, s.RealDir); own != "" {
		return own
	}
	parent := path.Dir(s.RealDir)
	prefix, isKnown := known[parent]
	if isKnown {
		return prefix
	}
	for dir := range source.Upward(parent) {
		if prefix = l.declaredPrefix(s.FS, dir); prefix != "" {
			break
		}
		// What lies above a repository differs from one machine to the next.
		if _, err := s.FS.Lstat(dir + "/.git"); err == nil {
			break
		}
	}
	known[parent] = prefix
	return prefix
}

func (l *Layout) declaredPrefix(fsys source.FS, dir string) string {
	for _, manifest := range l.PrefixManifests {
		file, err := source.Read(fsys, path.Join(dir, manifest), source.MaxBundledBytes)
		if err != nil {
			continue
		}
		if root, _ := jsonx.Parse(file.Text); root.Is(tree.Map) {
			return cmp.Or(strings.TrimSpace(root.Get("name").Scalar()), path.Base(dir)) + ":"
		}
		break
	}
	return ""
}

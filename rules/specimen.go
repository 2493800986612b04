package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

var testFolders = []string{"test", "tests", "__tests__", "testdata", "fixture", "fixtures", "eval", "evals"}

// isMaterial recognises another skill's test data, and what skill-creator leaves
// in its workspace. A user who names such a folder, or the hosts, means it.
func isMaterial(c *Context, s *skill.Skill) bool {
	if c.Targets.Origin() == host.Chosen {
		return false
	}
	for dir := range source.Upward(s.Dir) {
		name, parent := path.Base(dir), path.Dir(dir)
		found := strings.HasSuffix(parent, "-workspace") && (strings.HasPrefix(name, "iteration-") || strings.HasPrefix(name, "skill-snapshot"))
		if dir != s.Dir && slices.Contains(testFolders, name) {
			_, err := s.FS.Lstat(parent + "/" + skill.FileName)
			found = err == nil
		}
		if found {
			return slices.ContainsFunc(c.Paths, func(named string) bool { return source.Within(named, parent) })
		}
	}
	return false
}

package coverage

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// Required holds the gates of tiers A to C. The zero value has none.
type Required struct {
	byName, byDir map[string]*gate.Gate
}

// Require gathers the binding gates of a project; home may be "".
func Require(files []*gate.File, project, home string) Required {
	r := Required{byName: map[string]*gate.Gate{}, byDir: map[string]*gate.Gate{}}
	for _, g := range gate.Merge(files...) {
		if !g.Tier.Binding() {
			continue
		}
		r.byName[g.Name] = g
		if file := g.Resolve(project, home); file != "" {
			r.byDir[strings.TrimSuffix(file, "/"+skill.FileName)] = g
		}
	}
	return r
}

// Gate returns the binding gate that names a skill or its path, or nil.
func (r Required) Gate(s *skill.Skill) *gate.Gate {
	if len(r.byName) == 0 {
		return nil
	}
	found := cmp.Or(r.byName[s.Name()], r.byName[s.Folder], r.byDir[s.RealDir])
	for _, file := range s.Paths() {
		found = cmp.Or(found, r.byDir[path.Dir(file)])
	}
	return found
}

// RequiredIn returns a look-up of the gates in force where each skill of a
// collection is.
func RequiredIn(c *rules.Context) func(*skill.Skill) Required {
	byRoot := map[string][]*gate.File{}
	for _, file := range c.GateFiles() {
		byRoot[GateRoot(c, file)] = append(byRoot[GateRoot(c, file)], file)
	}
	required := map[string]Required{}
	for root, files := range byRoot {
		required[root] = Require(files, root, c.Home)
	}
	return func(s *skill.Skill) Required {
		if c.Settings.GateFile != "" {
			return required[c.Root]
		}
		return required[c.ScopeOf(s).Root]
	}
}

// GateRoot returns the project that a gate file of the collection speaks for.
// A file that was named in the settings may lie anywhere.
func GateRoot(c *rules.Context, file *gate.File) string {
	if c.Settings.GateFile != "" {
		return c.Root
	}
	return c.ScopeOf(file).Root
}

// Presence is what a run can tell of a path.
type Presence uint8

// The presences.
const (
	Present Presence = iota
	Absent
	// Unchecked paths lie outside the project. Looking there would make a
	// laptop and CI disagree.
	Unchecked
)

// Look says whether an absolute path exists. An empty one stands for a path in
// a home folder that is not known.
func Look(env *rules.Env, root, file string) Presence {
	holds := func(dir string) bool { return source.Within(dir, file) }
	if file == "" || env.Home == "" && len(env.Paths) > 0 && !holds(root) && !slices.ContainsFunc(env.Paths, holds) {
		return Unchecked
	}
	_, err := env.FS.Stat(file)
	if err == nil || errors.Is(err, fs.ErrPermission) {
		return Present
	}
	return Absent
}

// QuotePath quotes a path or a glob for a message. It allows more room than
// [words.Quote], since the end of a path is what tells it apart.
func QuotePath(text string) string { return `"` + words.Shorten(text, 250) + `"` }

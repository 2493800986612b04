package rules

import (
	"path"
	"slices"

	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/gate"
)

// Gates is the kind of hard-gates.json files. Any file of that name is parsed;
// [Context.GateFiles] has those that are in force.
var Gates = &Kind[*gate.File]{
	Kind: &loader.Kind{
		Name:  "gate file",
		Match: func(file string) bool { return path.Base(file) == gate.FileName },
		Parse: func(in loader.Input) loader.Document { return gate.Parse(in.File) },
	},
	Locate: locateGates,
}

func locateGates(c *Context) []string {
	if c.Settings.GateFile != "" {
		return []string{c.Settings.GateFile}
	}
	if len(c.Paths) == 0 {
		return nil
	}
	return slices.DeleteFunc(gate.FilesIn(c.Root), func(file string) bool {
		_, err := c.FS.Lstat(file)
		return err != nil
	})
}

// GateFiles returns the collection's gate files that are in force: the one that
// the settings name, or else those of a project's root or a linted folder. One
// that lies deeper is an example or another project's.
func (c *Context) GateFiles() []*gate.File {
	return slices.DeleteFunc(Gates.In(c.Collection), func(f *gate.File) bool {
		file := f.File.Path
		holds := func(dir string) bool { return dir == file || slices.Contains(gate.FilesIn(dir), file) }
		if c.Settings.GateFile != "" {
			return !c.sameFile(file, c.Settings.GateFile)
		}
		return len(c.Paths) > 0 && !holds(c.ScopeOf(f).Root) && !slices.ContainsFunc(c.Paths, holds)
	})
}

func (e *Env) sameFile(a, b string) bool {
	realA, errA := e.FS.RealPath(a)
	realB, errB := e.FS.RealPath(b)
	return errA == nil && errB == nil && realA == realB
}

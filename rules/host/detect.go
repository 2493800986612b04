package host

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader/source"
)

// Detect returns the default targets of the document at file: the
// specification and the hosts that its place names, else [Guess]. Use a
// [Detector] for many documents.
func Detect(fsys source.FS, file, projectRoot string) Targets {
	return NewDetector(fsys, projectRoot).Detect(file)
}

// Detector finds the default targets of documents, and looks at each folder
// above them once. It is safe for concurrent use.
type Detector struct {
	fsys        source.FS
	projectRoot string
	plugins     sync.Map // folder → Targets
	copies      sync.Map // folder → Targets
}

// NewDetector returns a detector for the documents of one project.
func NewDetector(fsys source.FS, projectRoot string) *Detector {
	return &Detector{fsys: fsys, projectRoot: projectRoot}
}

// Detect is [Detect] for one of the project's documents.
func (d *Detector) Detect(file string) Targets {
	named := d.namedByFolder(file)
	if named.IsZero() && isPluginPart(file) {
		named = d.namedByPlugin(path.Dir(file))
	}
	if named.IsZero() {
		named = d.namedByCopy(file)
	}
	if named.IsZero() {
		return Guess()
	}
	return named.with(Named, Get(Spec))
}

// namedByFolder returns the hosts of the nearest dot folder on the way to file.
func (d *Detector) namedByFolder(file string) Targets {
	for end := len(file); ; {
		end = strings.LastIndex(file[:end], "/.")
		if end < 0 {
			return Targets{}
		}
		rest := file[end+1:]
		// A checkout may sit anywhere, such as in .claude/worktrees: a dot
		// folder around the project counts only as part of a root.
		aroundProject := strings.HasPrefix(d.projectRoot, file[:end+2]) && strings.Contains(d.projectRoot[end+1:], "/") &&
			source.Within(d.projectRoot, file)
		var named Targets
		for _, m := range models {
			if m.Layout.marks(rest) && (!aroundProject || m.Layout.opensRoot(rest)) {
				named = named.with(Named, m)
			}
		}
		if !named.IsZero() {
			return named
		}
	}
}

// namedByCopy recognises a host's folder that is kept under another name, as
// dotfiles and builds for several hosts are.
func (d *Detector) namedByCopy(file string) Targets {
	end := strings.LastIndex(file, "/skills/")
	if end < len(d.projectRoot) {
		return Targets{}
	}
	dir := file[:end]
	if cached, ok := d.copies.Load(dir); ok {
		named, _ := cached.(Targets)
		return named
	}
	var named Targets
	if d.exists(dir+"/settings.json") && d.exists(dir+"/CLAUDE.md") && !d.exists(dir+"/AGENTS.md") {
		named = named.with(Named, Get(ClaudeCode))
	} else if m := hostOfFolder(path.Base(dir)); m != nil && dir != d.projectRoot {
		named = named.with(Named, m)
	}
	d.copies.Store(dir, named)
	return named
}

// hostOfFolder knows "gemini", and "dot_claude" as managers of dotfiles write it.
func hostOfFolder(name string) *Model {
	name = strings.TrimPrefix(strings.TrimPrefix(name, "dot_"), "dot-")
	if name == "claude" {
		return Get(ClaudeCode)
	}
	if m := Get(ID(name)); m != nil && m.IsAgent() {
		return m
	}
	return nil
}

// isPluginPart reports whether a plugin around file would ship it. An
// AGENTS.md beside a manifest is for those who work on the plugin.
func isPluginPart(file string) bool {
	return strings.EqualFold(path.Base(file), SkillFile) || path.Ext(file) == ".json" ||
		strings.Contains(file, "/skills/") || strings.Contains(file, "/commands/") || path.Base(path.Dir(file)) == "agents"
}

// namedByPlugin returns the hosts with a manifest in the nearest folder that
// has any. The document's own folder is seldom asked about twice, and is a
// plugin only for Claude Code, so it costs one look and no memory.
func (d *Detector) namedByPlugin(dir string) Targets {
	if dir == d.projectRoot || d.exists(dir+"/"+claudePluginFolder) {
		return d.nearestPlugin(dir)
	}
	return d.nearestPlugin(path.Dir(dir))
}

func (d *Detector) nearestPlugin(dir string) Targets {
	if cached, ok := d.plugins.Load(dir); ok {
		named, _ := cached.(Targets)
		return named
	}
	var named Targets
	for _, m := range models {
		// A plugin for several hosts keeps one host's own copies in a folder such as codex/.
		if d.isPluginOf(m, dir) || path.Base(dir) == string(m.ID) && d.isPluginOf(m, path.Dir(dir)) {
			named = named.with(Named, m)
		}
	}
	if parent := path.Dir(dir); named.IsZero() && parent != dir && !d.exists(path.Join(dir, ".git")) {
		named = d.nearestPlugin(parent)
	}
	d.plugins.Store(dir, named)
	return named
}

func (d *Detector) isPluginOf(m *Model, dir string) bool {
	return slices.ContainsFunc(m.Layout.Manifests, func(manifest string) bool { return d.exists(path.Join(dir, manifest)) })
}

func (d *Detector) exists(file string) bool {
	_, err := d.fsys.Stat(file)
	return err == nil
}

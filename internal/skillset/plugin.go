package skillset

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules/host"
)

// PluginID identifies a plugin as one host's manifest declares it.
type PluginID struct {
	Host      host.ID
	Dir, Name string
}

// Plugins reads the manifests above skills, each once. A broken manifest
// declares nothing here; a rule reports it.
type Plugins struct {
	visited map[string]bool
	// declared maps a skill's folder, or a folder of skills, to its plugins.
	declared map[string][]PluginID
	names    map[PluginID]string
	choosing map[PluginID]bool
}

// NewPlugins returns an empty index. It is not safe for concurrent use.
func NewPlugins() *Plugins {
	return &Plugins{visited: map[string]bool{}, declared: map[string][]PluginID{}, names: map[PluginID]string{}, choosing: map[PluginID]bool{}}
}

// Shipping returns the plugins that ship the SKILL.md at file.
func (p *Plugins) Shipping(fsys source.FS, file string) []PluginID {
	dir := path.Dir(file)
	p.readUpward(fsys, path.Dir(dir))
	found := p.declared[path.Dir(dir)]
	for _, plugin := range p.declared[dir] {
		if !slices.Contains(found, plugin) {
			found = append(slices.Clip(found), plugin)
		}
	}
	return found
}

// Around returns the plugins that declare a folder above the skill at file,
// however far above, and that folder.
func (p *Plugins) Around(fsys source.FS, file string) (plugins []PluginID, folder string) {
	parent := path.Dir(path.Dir(file))
	p.readUpward(fsys, parent)
	for dir := range source.Upward(parent) {
		if found := p.declared[dir]; len(found) > 0 {
			return found, dir
		}
	}
	return nil, ""
}

// TakesFrom reports whether one of a host's plugins looks for skills in dir or below it.
func (p *Plugins) TakesFrom(fsys source.FS, id host.ID, dir string) bool {
	p.readUpward(fsys, dir)
	for folder, plugins := range p.declared {
		if (source.Within(dir, folder) || folder == path.Dir(dir)) && slices.ContainsFunc(plugins, func(plugin PluginID) bool { return plugin.Host == id }) {
			return true
		}
	}
	return false
}

// Chooses reports whether a plugin that was returned lists skills or categories,
// rather than its whole folder of skills.
func (p *Plugins) Chooses(plugin PluginID) bool { return p.choosing[plugin] }

func (p *Plugins) readUpward(fsys source.FS, from string) {
	for dir := range source.Upward(from) {
		if p.visited[dir] {
			return
		}
		p.visited[dir] = true
		for _, m := range host.All() {
			for _, manifest := range m.Layout.Manifests {
				p.read(fsys, m.ID, dir, manifest)
			}
		}
		if _, err := fsys.Lstat(path.Join(dir, ".git")); err == nil {
			return
		}
	}
}

func (p *Plugins) read(fsys source.FS, id host.ID, dir, manifest string) {
	file, err := source.Read(fsys, path.Join(dir, manifest), source.MaxBundledBytes)
	if err != nil {
		return
	}
	root, _ := jsonx.Parse(file.Text)
	if root == nil {
		return
	}
	if path.Base(manifest) != "marketplace.json" {
		paths := declaredPaths(root)
		if len(paths) == 0 || !host.Get(id).Layout.DeclaredSkillsOnly {
			paths = append(paths, "skills")
		}
		p.declare(p.identify(id, dir, root), paths)
		return
	}
	for _, entry := range root.Get("plugins").Elements() {
		location := entry.Get("source")
		if !location.Is(tree.String) {
			continue
		}
		pluginDir, paths := path.Join(dir, location.Text), declaredPaths(entry)
		if !strings.HasPrefix(location.Text, ".") {
			pluginDir = path.Join(dir, root.Get("metadata", "pluginRoot").Scalar(), location.Text)
		}
		if pluginDir == dir && len(paths) > 0 {
			// Several plugins can share the marketplace's folder, each with its own skills.
			p.declare(PluginID{Host: id, Dir: dir, Name: cmp.Or(entry.Get("name").Scalar(), path.Base(dir))}, paths)
		} else {
			p.declare(p.identify(id, pluginDir, entry), append(paths, "skills"))
		}
	}
}

// identify gives a plugin one name, whichever manifests mention its folder.
func (p *Plugins) identify(id host.ID, dir string, declaration *tree.Node) PluginID {
	unnamed := PluginID{Host: id, Dir: dir}
	p.names[unnamed] = cmp.Or(p.names[unnamed], declaration.Get("name").Scalar(), path.Base(dir))
	return PluginID{Host: id, Dir: dir, Name: p.names[unnamed]}
}

func (p *Plugins) declare(plugin PluginID, paths []string) {
	for _, relative := range paths {
		dir := path.Join(plugin.Dir, relative)
		if name := path.Clean(relative); name != "skills" && name != "." {
			p.choosing[plugin] = true
		}
		// A catalogue that offers one folder under endless names must not make
		// every skill a member of them all.
		if known := p.declared[dir]; len(known) < maxPluginsPerFolder && !slices.Contains(known, plugin) {
			p.declared[dir] = append(known, plugin)
		}
	}
}

const maxPluginsPerFolder = 16

// declaredPaths returns the "skills" of a manifest: a string or a list.
func declaredPaths(declaration *tree.Node) []string {
	value := declaration.Get("skills")
	if value.Is(tree.String) {
		return []string{value.Text}
	}
	var paths []string
	for _, item := range value.Elements() {
		if item.Is(tree.String) {
			paths = append(paths, item.Text)
		}
	}
	return paths
}

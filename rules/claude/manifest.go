package claude

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

const manifestFolder = ".claude-plugin"

// manifest is a plugin.json or a marketplace.json.
type manifest struct {
	file *source.File
	// root is nil if the JSON is invalid.
	root     *tree.Node
	problems []tree.Problem
}

func (m *manifest) Source() *source.File { return m.file }

// dir returns the folder that the manifest's paths start from.
func (m *manifest) dir() string { return path.Dir(path.Dir(m.file.Path)) }

var manifests = &rules.Kind[*manifest]{Kind: &loader.Kind{
	Name: "plugin manifest",
	Match: func(file string) bool {
		return strings.HasSuffix(file, "/"+manifestFolder+"/plugin.json") || strings.HasSuffix(file, "/"+manifestFolder+"/marketplace.json")
	},
	Parse: func(in loader.Input) loader.Document {
		m := &manifest{file: in.File}
		m.root, m.problems = jsonx.Parse(in.File.Text)
		return m
	},
}, Specimen: func(c *rules.Context, m *manifest) bool {
	return rules.IsMaterial(c, m) || !isMeant(c, m) && (isLeftOver(c, m) || isInsidePlugin(c, m) || isScaffold(m) || cameWithSkill(c, m))
}}

// isMeant reports whether the manifest is the project's own, or the user named it or the hosts.
func isMeant(c *rules.Context, m *manifest) bool {
	return m.dir() == c.Root || slices.Contains(c.Paths, m.dir()) || c.Targets.Origin() == host.Chosen
}

// cameWithSkill recognises the manifest of a skill that was copied into a collection for OpenClaw.
func cameWithSkill(c *rules.Context, m *manifest) bool {
	return places.Has(c.FS, m.dir(), host.SkillFile) && !places.Has(c.FS, c.Root, manifestFolder) && hostcheck.IsOpenClawCollection(c)
}

// isInsidePlugin recognises the manifest of one skill of a plugin, which a marketplace installs as a whole.
func isInsidePlugin(c *rules.Context, m *manifest) bool {
	skills := path.Dir(m.dir())
	plugin := path.Dir(skills)
	if path.Base(skills) != "skills" || !source.Within(c.Root, plugin) || !places.Has(c.FS, plugin, manifestFolder+"/plugin.json") {
		return false
	}
	marketplace := marketplaceText.Of(c, c.Root)
	return marketplace != "" && !strings.Contains(marketplace, "skills/"+path.Base(m.dir()))
}

var marketplaceText = rules.NewRunFact(func(env *rules.Env, root string) string {
	return places.TextOf(env.FS, root, manifestFolder+"/marketplace.json")
})

// isScaffold recognises the manifest in "templates/kit" or "kit-template", whose paths a copy or a build completes.
func isScaffold(m *manifest) bool {
	parent := path.Base(path.Dir(m.dir()))
	return parent != "plugins" && (strings.HasSuffix(m.dir(), "-template") || strings.TrimLeft(parent, "_.") == "templates")
}

// isLeftOver recognises the marketplace that came along when the repository of a skill or
// a plugin was copied into another, through whose own marketplace it is now installed.
func isLeftOver(c *rules.Context, m *manifest) bool {
	if path.Base(m.file.Path) != "marketplace.json" {
		return false
	}
	for dir := range places.UpTo(c.Root, path.Dir(m.dir())) {
		if places.Has(c.FS, dir, manifestFolder+"/marketplace.json") {
			return true
		}
	}
	return places.Has(c.FS, m.dir(), host.SkillFile)
}

func manifestExample(text string) rules.Example {
	return rules.SkillExample(hostcheck.Sample("")).With(manifestFolder+"/plugin.json", text)
}

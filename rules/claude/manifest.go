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
	return rules.IsMaterial(c, m) || isLeftOver(c, m) || isScaffold(c, m) || cameWithSkill(c, m)
}}

// cameWithSkill recognises the manifest of a skill that was copied into a collection for OpenClaw.
func cameWithSkill(c *rules.Context, m *manifest) bool {
	return m.dir() != c.Root && !slices.Contains(c.Paths, m.dir()) && places.Has(c.FS, m.dir(), host.SkillFile) &&
		!places.Has(c.FS, c.Root, manifestFolder) && hostcheck.IsOpenClawCollection(c)
}

// isScaffold recognises the manifest in "templates/kit" or "kit-template", whose paths a copy or a build completes.
func isScaffold(c *rules.Context, m *manifest) bool {
	isTemplate := strings.HasSuffix(m.dir(), "-template") || strings.TrimLeft(path.Base(path.Dir(m.dir())), "_.") == "templates"
	isOffered := path.Base(path.Dir(m.dir())) == "plugins" || m.dir() == c.Root || slices.Contains(c.Paths, m.dir())
	return isTemplate && !isOffered && c.Targets.Origin() != host.Chosen
}

// isLeftOver recognises the marketplace that came along when the repository of a skill or
// a plugin was copied into another, through whose own marketplace it is now installed.
func isLeftOver(c *rules.Context, m *manifest) bool {
	if path.Base(m.file.Path) != "marketplace.json" || m.dir() == c.Root || slices.Contains(c.Paths, m.dir()) || c.Targets.Origin() == host.Chosen {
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

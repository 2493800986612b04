package claude

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "plugin-path",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A path in `plugin.json` or `marketplace.json` leads to no skill, command or plugin.",
		Why: "A `skills` entry must start with `./`, stay inside the plugin and name a skill's folder or a folder of skills. After a skill " +
			"is renamed or moved, the plugin installs without it. `commands` entries and local `source` paths are checked likewise. " +
			"A marketplace inside a skill, or below another marketplace, came along with a copy and gets advice. " +
			"So does a skill's own manifest in a collection for OpenClaw.",
		Help:   "point the path at the folder, from the plugin's root, or remove the entry",
		Source: pluginsDoc,
		Bad:    manifestExample("{\"name\": \"billing\", \"skills\": [\"./skills/invoices\"]}\n"),
		Good:   manifestExample("{\"name\": \"billing\", \"skills\": [\"./skills/demo\"]}\n"),
		Checks: []rules.Check{manifests.Each(checkPluginPaths)},
	})
}

func checkPluginPaths(p *rules.Pass, m *manifest) {
	if path.Base(m.file.Path) == "plugin.json" {
		checkComponents(p, m.root, m.dir())
		return
	}
	for _, plugin := range m.root.Get("plugins").Elements() {
		// Any other source is fetched from elsewhere.
		place := plugin.Get("source")
		if !place.Is(tree.String) || strings.Contains(place.Text, ":") {
			continue
		}
		dir := source.Abs(m.dir(), place.Text)
		if shared := source.Abs(m.dir(), path.Join(m.root.Get("metadata", "pluginRoot").Scalar(), place.Text)); !isFolder(p, dir) {
			dir = shared
		}
		if isFolder(p, dir) {
			checkComponents(p, plugin, dir)
		} else if !hostcheck.IsInAbsentSubmodule(p, dir) {
			report(p, diag.Error, "cannot install the plugin", diag.Diagnostic{
				Span:    place.Span,
				Message: "the source " + words.Quote(place.Text) + " is no folder",
				Help:    "point it at the plugin's folder, from the marketplace's root",
			})
		}
	}
}

func checkComponents(p *rules.Pass, plugin *tree.Node, dir string) {
	for _, key := range []string{"skills", "commands"} {
		value := plugin.Get(key)
		for _, entry := range append([]*tree.Node{value}, value.Elements()...) {
			if !entry.Is(tree.String) {
				continue
			}
			if fault, severity := pathFault(p, key, dir, entry.Text); fault != "" {
				report(p, severity, "loads nothing from it", diag.Diagnostic{Span: entry.Span, Message: fmt.Sprintf("the %s path %s %s", key, words.Quote(entry.Text), fault)})
			}
		}
	}
}

func pathFault(p *rules.Pass, key, dir, written string) (string, diag.Severity) {
	target := source.Abs(dir, written)
	if !source.Within(dir, target) {
		return "leaves the plugin", diag.Error
	}
	info, err := p.FS.Stat(target)
	switch {
	case hostcheck.IsInAbsentSubmodule(p, target):
		return "", 0
	case err != nil:
		return "does not exist", diag.Error
	case !strings.HasPrefix(written, "./") && written != ".":
		return `does not start with "./"`, diag.Error
	case key != "skills":
		return "", 0
	case !info.IsDir():
		return "is a file, not a skill's folder", diag.Error
	case !holdsSkill(p, target):
		return "holds no " + host.SkillFile + ", in itself or one folder down", diag.Warning
	default:
		return "", 0
	}
}

func isFolder(p *rules.Pass, name string) bool {
	info, err := p.FS.Stat(name)
	return err == nil && info.IsDir()
}

func holdsSkill(p *rules.Pass, dir string) bool { return skillFolders.Of(p.Context, dir) }

var skillFolders = rules.NewRunFact(func(env *rules.Env, dir string) bool {
	isSkill := func(dir string) bool {
		_, err := env.FS.Lstat(source.Abs(dir, host.SkillFile))
		return err == nil
	}
	if isSkill(dir) {
		return true
	}
	entries, _ := env.FS.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return isSkill(source.Abs(dir, entry.Name())) })
})

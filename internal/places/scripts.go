package places

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// IsScript goes by a file's ending.
func IsScript(name string) bool {
	return textscan.InList(" .py .sh .bash .zsh .js .mjs .cjs .ts .rb .pl .ps1 ", path.Ext(name))
}

// BuildScripts returns the texts of the scripts with which the project in root builds or installs its skills.
func BuildScripts(fsys source.FS, root string) (texts []string) {
	for _, dir := range []string{root, root + "/scripts", root + "/tools"} {
		entries, _ := fsys.ReadDir(dir)
		for _, entry := range entries {
			if isBuildScript(entry.Name()) {
				texts = append(texts, TextOf(fsys, dir, entry.Name()))
			}
		}
	}
	return texts
}

func isBuildScript(name string) bool {
	return name == "Makefile" || IsScript(name) && textscan.HasAnyPrefix(strings.ToLower(name), "build", "bundle", "pack", "sync", "install")
}

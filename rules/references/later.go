package references

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
)

// comesLater reports whether a missing file is one that git was told not to bring, or that the project's build adds.
func comesLater(p *rules.Pass, s *skill.Skill, use fileref.Use) bool {
	return hostcheck.IsKeptFromGit(p, use.Target.Path) || hostcheck.IsInAbsentSubmodule(p, use.Target.Path) || s.Dir != p.Root && isCopiedIn(p, use.Path)
}

// isCopiedIn reports whether a script that builds the project's skills copies the file, or a shared folder that has it.
func isCopiedIn(p *rules.Pass, file string) bool {
	base := path.Base(file)
	if fileref.IsProjectFile(base) {
		return false
	}
	copied := namesInBuild.Of(p.Context, p.Root)
	return copied[base] || slices.ContainsFunc([]string{"shared", "_shared", "common"}, func(folder string) bool {
		return copied[folder] && places.Has(p.FS, p.Root+"/"+folder, base, withoutClimb(path.Clean(file)))
	})
}

// namesInBuild holds every name in the build's scripts that copy something.
var namesInBuild = rules.NewRunFact(func(env *rules.Env, root string) map[string]bool {
	names := map[string]bool{}
	for _, text := range places.BuildScripts(env.FS, root) {
		if textscan.ContainsAny(text, "cp ", "rsync ", "Copy-Item", "shutil.copy", "copyFile", "cpSync") {
			for name := range strings.FieldsFuncSeq(text, isBetweenNames) {
				names[name] = true
			}
		}
	}
	return names
})

func isBetweenNames(r rune) bool { return strings.ContainsRune(" \t\r\n/\\\"'`,;:=()[]{}", r) }

// isKeptByAScript recognises a record, or a file named without a folder, that one of the skill's
// scripts names and may write at work. What is in assets/ or references/ is there to be read.
func isKeptByAScript(p *rules.Pass, s *skill.Skill, use fileref.Use) bool {
	base := path.Base(use.Path)
	isRecord := textscan.InList(stateExtensions, path.Ext(base)) || use.Path == base && use.Base == fileref.Relative && !places.IsScript(base)
	return isRecord && !textscan.ContainsAny(use.Path, "assets/", "reference", "templates/") && isNamedByScript(p, s, base, places.IsScript)
}

// isScaffolded reports whether a bundled script that sets up projects names the path, as one that it makes there.
func isScaffolded(p *rules.Pass, s *skill.Skill, use fileref.Use) bool {
	return use.Base == fileref.Relative && !strings.Contains(use.Path, "reference") && isNamedByScript(p, s, path.Clean(use.Path), isScaffolder)
}

func isScaffolder(name string) bool {
	return places.IsScript(name) && textscan.HasAnyPrefix(path.Base(name), "scaffold", "bootstrap")
}

// isNamedByScript looks for file in the bundled scripts of one kind.
func isNamedByScript(p *rules.Pass, s *skill.Skill, file string, isOfKind func(name string) bool) bool {
	return slices.ContainsFunc(fileref.Texts(p, s), func(text fileref.Text) bool {
		return isOfKind(text.Name) && strings.Contains(text.File.Text, file)
	})
}

// isResultOfScript recognises the last file in "convert.py in.pptx references/style.md".
func (m *mention) isResultOfScript() bool {
	if m.place != inCommands || !fileref.IsMarkdown(m.Path) || strings.TrimSpace(m.lineAfter) != "" {
		return false
	}
	fields := strings.Fields(m.lineBefore)
	return len(fields) >= 2 && places.IsScript(fields[len(fields)-2]) && fileref.HasFileExtension(fields[len(fields)-1])
}

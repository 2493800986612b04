package fileref

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

// IsTemplateSkill reports, by its folder or a blank for its name, whether a whole skill is
// there to be copied and filled in. A skill about templates, such as "email-templates", is not.
func IsTemplateSkill(s *skill.Skill) bool {
	if strings.HasSuffix(s.Folder, "_NAME") || strings.HasSuffix(s.Folder, "-skill-template") || textscan.HasAnyPrefix(s.Folder, "{{", "_template") || awaitsRendering(s) {
		return true
	}
	// A collector may rename the folder, while a skill begun from a template has a folder of its own.
	isRenamed := strings.Contains(s.Folder, "template") && namesTemplate(s.Name())
	return isRenamed || namesTemplate(s.Folder) || textscan.InList(" template templates assets ", strings.TrimLeft(path.Base(path.Dir(s.Dir)), "_."))
}

// awaitsRendering recognises "name: {{name}}" in a source that a program fills in.
// In a folder named for a subject, it is a blank that was forgotten.
func awaitsRendering(s *skill.Skill) bool {
	name := strings.Trim(s.File.Slice(s.SpanOf("name")), `"'`)
	return strings.HasPrefix(name, "{{") && strings.HasSuffix(name, "}}") && IsNamedForItsRole(s)
}

// IsNamedForItsRole recognises a folder that says what it holds or for whom, such as "skill", "docs",
// "codex-skill" or "i18n/en", and one that an underscore sets apart. An installer gives the copy its name.
func IsNamedForItsRole(s *skill.Skill) bool {
	isSubject := func(word string) bool {
		return !textscan.InList(" skill src docs dist agent anthropic claude code cowork ", word) && host.Get(host.ID(word)) == nil
	}
	parent := path.Dir(s.Dir)
	// Among skills, "docs" and "codex" are subjects too.
	isAmongSkills := path.Base(parent) == "skills" && s.Folder != "skill"
	isEdition := textscan.InList(" i18n locales translations platforms ", path.Base(parent)) && path.Base(path.Dir(parent)) != "skills"
	return isEdition || strings.HasPrefix(s.Folder, "_") || !isAmongSkills && !slices.ContainsFunc(strings.Split(s.Folder, "-"), isSubject)
}

func namesTemplate(name string) bool {
	named := strings.HasSuffix(name, "skill-name") || name == "example-skill"
	for _, word := range textscan.Words(strings.ToLower(name)) {
		if textscan.InList(" template templates skeleton starter boilerplate ", word) {
			named = true
		} else if !textscan.InList(" skill name my your new basic example ", word) {
			return false
		}
	}
	return named
}

// IsVariant reports whether a skill is a translation or a version of the one in
// the folder above, whose name it shares, as in "pdf/ja/SKILL.md".
func IsVariant(s *skill.Skill) bool {
	outer := path.Dir(s.Dir)
	return s.Name() == path.Base(outer) && (IsVersion(s.Folder) || places.Has(s.FS, outer, skill.FileName))
}

// IsVersion recognises a folder such as "v2", "1.2.0" or "sha256-e4ab01".
func IsVersion(folder string) bool {
	return strings.Trim(strings.TrimPrefix(folder, "v"), "0123456789.") == "" || strings.HasPrefix(folder, "sha256-")
}

package references

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
)

// siblingsOf returns the first entries of the folder where the file is expected.
func (j *judge) siblingsOf(m *mention) []fs.DirEntry {
	siblings := j.graph.Siblings(path.Join(j.skill.Dir, path.Dir(m.Path)))
	return siblings[:min(len(siblings), maxSiblings)]
}

// hasKin reports whether the expected folder holds files of the same type.
func (j *judge) hasKin(m *mention) bool {
	return slices.ContainsFunc(j.siblingsOf(m), func(entry fs.DirEntry) bool {
		return path.Ext(entry.Name()) == path.Ext(m.Path) || places.IsScript(entry.Name()) && (places.IsScript(m.Path) || path.Ext(m.Path) == "")
	})
}

// isAmongBundled reports whether the line above or below lists a file of the
// skill in the same way. Outside an index, a namesake in another folder is chance.
func (j *judge) isAmongBundled(m *mention) bool {
	line := m.page.File.LineOf(m.Span.Start)
	for _, other := range m.page.Names[max(0, m.index-2):min(len(m.page.Names), m.index+3)] {
		apart := m.page.File.LineOf(other.Span.Start) - line
		if other.Target.State == fileref.Found && (apart == 1 || apart == -1) && path.Ext(other.Path) == path.Ext(m.Path) &&
			textscan.Before(m.page.File.Text, other.Span.Start) == m.lineBefore &&
			(other.Target.Name == path.Clean(other.Path) || j.isUnderIndexHeading(m)) {
			return true
		}
	}
	return false
}

// isUnderIndexHeading reports whether the section lists the skill's own files.
func (j *judge) isUnderIndexHeading(m *mention) bool {
	heading, _ := m.page.Markdown().HeadingAbove(m.Span.Start)
	title := strings.ReplaceAll(strings.ToLower(words.Shorten(heading.Text, 100)), "description", "")
	return textscan.ContainsAny(title, "resource", "script", "asset", "template", "reference", "bundled", "included",
		"supporting", "helper", "资源", "脚本", "リソース", "スクリプト", "리소스", "스크립트")
}

// leavesDoubt reports whether the page may be speaking of somebody else's files.
func (j *judge) leavesDoubt(m *mention) bool {
	if isSamplePage(m.page) && m.claim != skillOnly || fileref.IsTestData(m.page.Name) || fileref.IsCopied(m.page.Name, m.page.File) || isHistory(m.page) || fileref.IsTemplateSkill(j.skill) {
		return true
	}
	if name, installed := j.graph.InstalledName(m.Ref); installed {
		// An absolute path names one particular copy, which may have more files.
		return !j.couldBeShipped(name) || isOnDrive(m.page.File.Slice(m.Span)) || m.page.Depth > 0 && isAboutSkills(j.skill, m.page)
	}
	if m.Base == fileref.SkillDir && j.isVariableMoved(m) {
		return true
	}
	if m.Base == fileref.PluginRoot && m.isInListedFile("---") {
		return true
	}
	if m.Base != fileref.Relative {
		isNeeded := m.verb.runs() || m.verb.commands() && !textscan.InList(stateExtensions, path.Ext(m.Path))
		mayBeSample := m.page.Depth > 0 || m.Base == fileref.PluginRoot && (m.place != inProse || !m.verb.commands())
		return !j.couldBeShipped(m.Path) && !isNeeded || mayBeSample && isAboutSkills(j.skill, m.page)
	}
	if j.isGivenToAnother(m) || m.claim < skillOnly && m.isTheUsers() || strings.HasPrefix(strings.TrimLeft(m.after, "`, "), "or similar") {
		return true
	}
	if isAboutSkills(j.skill, m.page) && j.mayBeOfTaughtSkill(m) {
		return true
	}
	if m.claim == bareName {
		return j.isThePlugins(m.Path)
	}
	return j.mayBeTheProjects(m)
}

// mayBeOfTaughtSkill reports whether a page about writing skills may be showing a path of the one to be written.
func (j *judge) mayBeOfTaughtSkill(m *mention) bool {
	if m.page.Depth > 0 || !m.verb.commands() && !j.isAmongBundled(m) {
		return true
	}
	return m.place != inProse && (!m.verb.runs() || m.claim == usualFolder && !j.isBrief())
}

func (m *mention) isTheUsers() bool {
	return m.isIndexOfOutput() || m.isInWorkedExample() || strings.Contains(m.lineAfter, ".gitignore")
}

// isIndexOfOutput recognises "adr/README.md", in a folder that a skill names after the one it fills in the project.
func (m *mention) isIndexOfOutput() bool {
	folder, file, _ := strings.Cut(path.Clean(m.Path), "/")
	return file == "README.md" && m.claim == ownFolder && !fileref.IsUsualFolder(folder)
}

// isInListOfOutputs recognises the entries below "Generates these files:".
func (m *mention) isInListOfOutputs() bool {
	if !m.isListed() || places.IsScript(m.Path) {
		return false
	}
	lines := strings.Split(m.page.File.Text[max(0, m.Span.Start-1000):m.Span.Start], "\n")
	for _, line := range slices.Backward(lines[:len(lines)-1]) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, strings.TrimSpace(m.lineBefore)) {
			lead := strings.ToLower(strings.TrimLeft(line, "0123456789.-* "))
			return strings.HasSuffix(lead, ":") && textscan.HasAnyPrefix(lead, "generates ", "creates ", "writes ", "produces ")
		}
	}
	return false
}

// isInWorkedExample recognises the steps that follow a made-up request of the user's.
func (m *mention) isInWorkedExample() bool {
	above := m.page.File.Text[max(0, m.Span.Start-200):m.Span.Start]
	return !places.IsScript(m.Path) && !fileref.IsUsualFolder(path.Dir(m.Path)) && textscan.ContainsAny(above, `User says: "`, `User: "`, `**User**: "`, `**User:** "`)
}

// isThePlugins reports whether a plugin around the skill has a file of that name.
func (j *judge) isThePlugins(base string) bool {
	return slices.ContainsFunc([]string{"scripts", "agents", "commands", "hooks"}, func(folder string) bool { return j.existsAbove(path.Join(folder, base)) })
}

// isHistory reports whether a page records what the skill was, or was to become.
func isHistory(page *fileref.Page) bool {
	return textscan.ContainsAny(strings.ToLower(page.Name), "changelog", "docs/plans/", "history/") || datedName().MatchString(page.Name)
}

var datedName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|/)20\d\d-\d\d-\d\d`) })

// isProvidedFor reports whether the next sentence says what to do without the file.
func (m *mention) isProvidedFor() bool {
	text := m.page.File.Text
	next, _, _ := strings.Cut(text[m.Span.End:min(len(text), m.Span.End+160)], "\n\n")
	return textscan.ContainsAny(next, "If it is missing", "If it's missing", "If missing", "If it does not exist", "If it doesn't exist", "If absent",
		"If it is not available", "If it's not available", "If unavailable", "If not found", "If it is not there")
}

// isOneOfMany reports whether the path stands among patterns, or before "etc.", as
// a kind of file to look for.
func (m *mention) isOneOfMany() bool {
	return textscan.ContainsAny(m.sentence(), "`*.", "*.sh", "*.py") || textscan.HasAnyPrefix(strings.TrimLeft(m.after, "`, "), "etc", "等")
}

// stateExtensions end the settings and records that a skill writes for itself.
const stateExtensions = " .json .jsonl .yaml .yml .toml .ini .cfg .conf "

// couldBeShipped is false for state and downloads that a skill keeps in its folder.
func (j *judge) couldBeShipped(name string) bool {
	folder, _, hasFolder := strings.Cut(name, "/")
	if !hasFolder {
		return isDocumentOrScript(name)
	}
	return fileref.IsUsualFolder(folder) || (folder == ".." || folder == "skills" || j.graph.HasFolder(folder)) && isDocumentOrScript(path.Base(name))
}

// isAboutSkills reports whether the page teaches the writing or checking of
// skills, and so shows paths of skills that it makes up.
func isAboutSkills(s *skill.Skill, page *fileref.Page) bool {
	subject := s.Folder
	if page.Depth > 0 {
		subject += "/" + strings.ToLower(page.Name)
	}
	description := strings.ToLower(words.Shorten(s.Description(), 300))
	return textscan.ContainsAny(subject, "skill-", "-skills", "skills.md", "skills-", "plugin-", "create-skill", "write-skill", "creating-skill", "writing-skill", "a-skill") ||
		strings.Contains("-"+s.Folder+"-", "-hook-") || textscan.ContainsAny(description, "skill.md", "new skill", "agent skill", "skill bundle", "create skills", "creating skills")
}

// isInHeadingsFolder recognises the entry "templates/a.md" under the heading "references/".
func (j *judge) isInHeadingsFolder(m *mention) bool {
	name, _ := j.graph.Namesake(path.Base(m.Path))
	folder, found := strings.CutSuffix(name, "/"+path.Clean(m.Path))
	if !found || !m.isListed() {
		return false
	}
	heading, _ := m.page.Markdown().HeadingAbove(m.Span.Start)
	return strings.Contains(strings.ToLower(heading.Text), folder)
}

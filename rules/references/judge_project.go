package references

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
)

// mayBeTheProjects reports whether a path may be one of the code base that the
// skill works in, or teaches, and not one of the skill.
func (j *judge) mayBeTheProjects(m *mention) bool {
	if j.isOneOfTheProjects(m) || m.namesOccasion() || m.isOptionValue() || j.isInItsSubject(m) || j.isInClonedNamesake(m) || m.claim != skillOnly && j.mayBeInOtherProject(m) {
		return true
	}
	return m.claim == usualFolder && (m.isRunByProject() || m.isUsedByProduct() || m.isAmongPatterns() || j.isInScaffold(m) || j.isUnclaimedProgram(m))
}

// isInScaffold reports whether the template from which the repository makes projects has the file.
func (j *judge) isInScaffold(m *mention) bool {
	return !strings.HasPrefix(m.Path, "../") && j.existsAbove(path.Join("template", m.Path))
}

// isAmongPatterns recognises "templates/index.json" near "templates/page.<handle>.json", in
// a skill without that folder. Such a list tells how the user's files are named.
func (m *mention) isAmongPatterns() bool {
	const reach = 200
	folder := path.Dir(m.Path)
	if m.place != inProse || places.IsScript(m.Path) || fileref.IsMarkdown(m.Path) {
		return false
	}
	text := m.page.File.Text
	nearby := text[max(0, m.Span.Start-reach):min(len(text), m.Span.End+reach)]
	for at := range textscan.Each(nearby, "`"+folder+"/") {
		if name, _, _ := strings.Cut(nearby[at+1:], "`"); strings.Contains(name, "<") && path.Ext(name) == path.Ext(m.Path) {
			return true
		}
	}
	return false
}

// namesOccasion recognises "Use this skill when editing `scripts/build.js`".
func (m *mention) namesOccasion() bool {
	return m.claim == usualFolder && m.place == inProse && textscan.ContainsAny(m.before, "this skill when", "this skill for")
}

// isOptionValue recognises the user's command in: record --command "bash scripts/demo.sh".
func (m *mention) isOptionValue() bool {
	lead, _, isQuoted := strings.Cut(m.lineBefore, ` "`)
	return m.claim < skillOnly && m.place != inProse && isQuoted && strings.Count(m.lineBefore, `"`) == 1 &&
		strings.HasPrefix(lead[strings.LastIndexByte(lead, ' ')+1:], "--")
}

// isInItsSubject reports whether the skill serves the upkeep of a plugin in the same
// repository, which its description names and which has the file.
func (j *judge) isInItsSubject(m *mention) bool {
	for _, dir := range j.graph.Above() {
		if !j.graph.Look(dir, "plugins").Exists() {
			continue
		}
		for word := range nameLikeWords(words.Shorten(j.skill.Description(), 300)) {
			plugin := path.Join(dir, "plugins", word)
			if !source.Within(plugin, j.skill.Dir) && (j.graph.Look(plugin, m.Path).Exists() || j.graph.Look(plugin, path.Join("skills", word, m.Path)).Exists()) {
				return true
			}
		}
	}
	return false
}

// isInClonedNamesake reports whether the skill is a lone page about the repository
// of the same name, which it has the reader clone and whose files it then lists.
func (j *judge) isInClonedNamesake(m *mention) bool {
	if len(j.graph.Siblings(j.skill.Dir)) > 1 || m.verb.commands() {
		return false
	}
	text := m.page.File.Text
	clone := j.departureOf(m.page).clone
	return clone < m.Span.Start && strings.Contains(textscan.After(text, clone), "/"+j.skill.Folder)
}

// isUsedByProduct recognises "Checkout uses `templates/pages/checkout.html`", which tells how some other program works.
func (m *mention) isUsedByProduct() bool {
	return m.verb.word == "uses" && !strings.Contains(m.before, "skill") && !places.IsScript(m.Path)
}

// isUnclaimedProgram reports whether nothing ties a program to a skill that lacks
// its folder. Half of those are a project's, shown as one step among many.
func (j *judge) isUnclaimedProgram(m *mention) bool {
	isProgram := places.IsScript(m.Path) || path.Ext(m.Path) == ""
	isClaimed := saysBundled(m.sentence()) || textscan.ContainsAny(m.before, "the provided ", "the included ")
	if !isProgram || strings.HasPrefix(m.Path, "../") || isClaimed || j.lostReferences() {
		return false
	}
	if j.isBrief() {
		return !j.isIndexed(m) && !m.isOrdered() && (j.projectPaths() > 0 || m.isOnlyNamed())
	}
	return !m.isOrdered() || j.projectPaths() > 0
}

// maxBriefLines holds one task, and no room for illustrations.
const maxBriefLines = 40

func isBrief(body string) bool { return strings.Count(body, "\n") <= maxBriefLines }

// isOnlyNamed reports whether the path is not part of a command.
func (m *mention) isOnlyNamed() bool {
	return m.place == inProse && !m.hasArguments() && !m.verb.runs() || m.verb.describes()
}

// isOrdered reports whether a sentence, and not only a command, says to use the file.
func (m *mention) isOrdered() bool {
	if m.place != inProse {
		return false
	}
	sentence := m.setting
	if strings.Count(m.before, "`")%2 == 1 {
		sentence = setting{before: m.before[:strings.LastIndexByte(m.before, '`')], after: m.after}
	}
	said := sentence.cue()
	// Where words are not spaced, the verb's place tells nothing.
	isUnspaced := said.word == "" || said.word[0] >= firstUnspacedByte
	return said.relies() && !said.describes() && (sentence.opensClause(said.word) || startsWithTask(sentence.before)) || isUnspaced && said.runs()
}

// hasLostReferences reports whether SKILL.md was copied without its folders.
func (j *judge) hasLostReferences() bool {
	return !j.graph.HasFolder("references") && slices.ContainsFunc(j.graph.Pages[0].Names, func(use fileref.Use) bool {
		return use.Target.State == fileref.Missing && strings.HasPrefix(use.Path, "references/")
	})
}

// isRunByProject reports whether the command takes its interpreter from the
// dependencies of the project that it is run in.
func (m *mention) isRunByProject() bool {
	return m.verb.runs() && textscan.ContainsAny(m.lineBefore, "npx tsx ", "pnpm tsx ", "pnpm exec ", "yarn tsx ", "poetry run ", "pipenv run ", "bundle exec ")
}

// isOneOfTheProjects reports whether a skill about a code base merely mentions a
// file, in a folder that the skill does not have or that projects have too.
func (j *judge) isOneOfTheProjects(m *mention) bool {
	folder, _, _ := strings.Cut(strings.TrimPrefix(m.Path, "./"), "/")
	isShared := !j.graph.HasFolder(folder) || folder == "scripts" && m.isOnlyNamed() && !m.isOrdered()
	return folder != ".." && !m.verb.commands() && isShared && !j.isIndexed(m) && !saysBundled(m.sentence()) && j.isForOtherProject()
}

// isInListedFile reports whether the path's code block is a whole file that opens so,
// a script or a command, which runs somewhere else.
func (m *mention) isInListedFile(opening string) bool {
	fence, fenced := m.page.Markdown().FenceAt(m.Span.Start)
	return fenced && strings.HasPrefix(strings.TrimLeft(m.page.File.Slice(fence.Content), " "), opening)
}

func (j *judge) mayBeInOtherProject(m *mention) bool {
	if m.claim == usualFolder && textscan.HasAnyPrefix(m.Path, "examples/", "./examples/") && !fileref.IsMarkdown(m.Path) {
		return true
	}
	if m.claim == usualFolder && m.isInListedFile("#!") || m.claim == ownFolder && fileref.IsTestData(path.Dir(m.Path)) {
		return true
	}
	if strings.HasPrefix(m.Path, "../") && !m.verb.commands() && !m.isListed() {
		return true
	}
	if m.place == inProse && !m.verb.commands() && !m.isListed() && m.isOneOfMany() {
		return true
	}
	mayBeShared := textscan.HasAnyPrefix(m.Path, "scripts/", "./scripts/") && !saysInSkillFolder(m.sentence())
	if m.claim == usualFolder && mayBeShared && j.isForOtherProject() {
		return true
	}
	if m.page.Depth == 0 && m.isListed() && j.isUnderIndexHeading(m) {
		return false
	}
	if !j.hasStem(m) && !saysBundled(m.sentence()) && (mayBeShared && j.isForOtherProject() && !m.isOrdered() || j.isPlacedElsewhere(m)) {
		return true
	}
	if strings.HasPrefix(m.Path, "../../") && m.Base == fileref.Relative && !j.graph.Look(j.skill.Dir, path.Dir(m.Path)).Exists() {
		return true
	}
	left := j.departureOf(m.page)
	isAmongKin := m.claim == ownFolder && m.page.Depth == 0 && j.hasKin(m)
	return m.Span.Start > left.clone || m.Span.Start > left.cd && !isAmongKin
}

// hasStem reports whether the expected folder has the file under another ending.
func (j *judge) hasStem(m *mention) bool {
	stem := stemOf(path.Base(m.Path))
	return slices.ContainsFunc(j.siblingsOf(m), func(entry fs.DirEntry) bool { return stemOf(entry.Name()) == stem })
}

// minProjectPaths tells a skill about one code base from one that names an output.
const minProjectPaths = 3

// isForOtherProject reports whether the skill is about a code base that is not
// around it. A "scripts/" that the skill lacks is then likely to be there.
func (j *judge) isForOtherProject() bool { return j.projectPaths() == minProjectPaths }

// countProjectPaths counts, up to minProjectPaths, the paths in SKILL.md that are
// neither the skill's nor found around it.
func (j *judge) countProjectPaths() int {
	absent := map[string]bool{}
	for ref := range fileref.Names(j.skill.File, j.skill.BodySpan()) {
		folder, _, hasFolder := strings.Cut(strings.TrimPrefix(ref.Path, "./"), "/")
		if ref.Base != fileref.Relative || !hasFolder || j.graph.HasFolder(folder) || fileref.IsUsualFolder(folder) ||
			!fileref.HasFileExtension(ref.Path) && !strings.HasSuffix(ref.Path, "/") {
			continue
		}
		if !j.existsAbove(ref.Path) {
			if absent[ref.Path] = true; len(absent) == minProjectPaths {
				break
			}
		}
	}
	return len(absent)
}

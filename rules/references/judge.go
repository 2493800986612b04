package references

import (
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// judge decides whether a path that leads nowhere was meant as a file of the
// skill. Most such paths are not: they are outputs, examples, or the user's files.
type judge struct {
	skill *skill.Skill
	graph *fileref.Graph
	// made holds the names of files that the text says are written, or can do without.
	made map[string]bool
	// results holds the names of files that a command may have a script write.
	results map[string]bool
	// foreign holds the paths that were found in another skill or in the project.
	foreign map[string]bool
	// leavesAt caches where each page first moves to another working folder.
	leavesAt map[*fileref.Page]departure
	// assigned caches the variables that each page sets.
	assigned map[*fileref.Page]assignments
	// projectPaths is countProjectPaths, asked once.
	projectPaths func() int
	// lostReferences and isBrief are likewise facts of the whole skill.
	lostReferences, isBrief func() bool
}

func newJudge(s *skill.Skill, graph *fileref.Graph) *judge {
	j := &judge{skill: s, graph: graph, made: map[string]bool{}, results: map[string]bool{}, foreign: map[string]bool{}}
	j.leavesAt, j.assigned = map[*fileref.Page]departure{}, map[*fileref.Page]assignments{}
	j.projectPaths, j.lostReferences = sync.OnceValue(j.countProjectPaths), sync.OnceValue(j.hasLostReferences)
	j.isBrief = sync.OnceValue(func() bool { return isBrief(s.File.Slice(s.BodySpan())) })
	return j
}

// claim is how strongly the form of a path says that the file is the skill's.
type claim uint8

const (
	noClaim claim = iota
	// bareName has no folder.
	bareName
	// usualFolder is "scripts/" or "assets/", which projects have too.
	usualFolder
	// ownFolder is a folder that the skill has.
	ownFolder
	// skillOnly is "references/", or a variable for the skill's folder.
	skillOnly
)

// mention is a missing path with all that is known of its surroundings.
type mention struct {
	fileref.Use
	setting
	page  *fileref.Page
	index int
	claim claim
	verb  verb
}

// rate returns the severity for one of a page's names, or 0 for no finding.
func (j *judge) rate(page *fileref.Page, index int) diag.Severity {
	use := page.Names[index]
	if use.Target.State != fileref.Missing || page.IsTemplate() || isPartOfPattern(page.File.Text, use.Span) {
		return 0
	}
	m := &mention{Use: use, page: page, index: index}
	if m.claim = j.claimOf(m); m.claim == noClaim || isPlaceholder(m.Path) {
		return 0
	}
	m.setting = lineSetting(page, m.Span)
	if m.namesListing() {
		j.made[path.Base(m.Path)] = true
		return 0
	}
	if m.isLinkLabel() || j.isDismissedByLine(m) {
		return 0
	}
	m.setting = settingOf(page, m.Span)
	m.verb = m.cue()
	if m.verb.kind == cueRun && m.place != inProse && fileref.HasFileExtension(m.Path) && !places.IsScript(m.Path) {
		// An argument is as often the user's input as the skill's.
		m.verb.kind = cueUse
	}
	if m.isMade() || m.isProvidedFor() || m.isConditional() || m.isProbed() {
		j.made[path.Base(m.Path)] = true
		return 0
	}
	if m.isResultOfScript() {
		j.results[path.Base(m.Path)] = true
	}
	severity := j.rateBySetting(m)
	switch {
	case severity == 0 || m.isExcused():
		return 0
	case j.existsElsewhere(m):
		// The page has said whose the file is, and need not say so again.
		j.foreign[m.Path] = true
		return 0
	case severity == diag.Warning && j.leavesDoubt(m):
		return diag.Info
	case severity == diag.Info && m.claim >= ownFolder && j.isMisplaced(m) && !j.leavesDoubt(m):
		return diag.Warning
	}
	return severity
}

// isMisplaced reports whether the skill has the file in another folder.
func (j *judge) isMisplaced(m *mention) bool {
	base := path.Base(m.Path)
	_, found := j.graph.Namesake(base)
	return found && !fileref.IsProjectFile(base) && (m.verb.commands() || m.isListed() && m.page.Depth == 0)
}

// isMade reports whether the sentence has the file written.
func (m *mention) isMade() bool {
	return m.verb.kind == cueMake && m.verb.distance <= 4 && !m.isListed() || textscan.ContainsAny(m.before, "write and run", "create and run") ||
		textscan.HasAnyPrefix(strings.TrimLeft(m.after, "`*(—- "), "create this", "create it", "you create") || m.isInListOfOutputs() ||
		strings.EqualFold(strings.Trim(m.lineBefore, "-*:` "), "output") && !fileref.IsUsualFolder(path.Dir(m.Path))
}

// isExcused reports whether the sentence shows that the file need not be there.
func (m *mention) isExcused() bool {
	// In plain text, "run scripts/actions" offers two words.
	isPlain := m.place == inProse && strings.Count(m.lineBefore, "`")%2 == 0 && !strings.HasPrefix(m.Path, "./") && m.Base == fileref.Relative
	if !fileref.HasFileExtension(m.Path) && (!m.verb.runs() || isPlain && !strings.ContainsAny(m.Path, "-_")) {
		return true
	}
	// A line number marks a citation, or a tool's output.
	if len(m.lineAfter) > 1 && m.lineAfter[0] == ':' && digitsOf(m.lineAfter[1:2]) != "" && m.claim != skillOnly {
		return true
	}
	return m.verb.kind == cueSample && m.verb.distance <= 2 || m.verb.kind == cueForeign || m.isSample() || m.isDenied() || m.mayBeAbsent()
}

// mayBeAbsent reports whether the sentence expects that the file is not there.
// Around a plain order, "deleted" or "already exists" is about the task instead.
func (m *mention) mayBeAbsent() bool {
	if m.verb.commands() && m.opensClause(m.verb.word) {
		return isOptional(m.sentence()) || doubtsExistence(m.after)
	}
	return isOptional(m.sentence()) || doubtsExistence(m.sentence()) || isOfAnotherTime(m.sentence())
}

// isPartOfPattern recognises the pieces of "references/<topic>.md" and "*/x.md".
func isPartOfPattern(text string, span source.Span) bool {
	return span.Start > 0 && strings.IndexByte("}>])@:#", text[span.Start-1]) >= 0 && !isReference(text, span.Start-1) ||
		span.End < len(text) && strings.IndexByte("{[$", text[span.End]) >= 0 || opensWildcard(text[span.End:min(len(text), span.End+8)]) ||
		strings.IndexByte("/-", text[span.End-1]) >= 0 || strings.IndexByte("-_", text[span.Start]) >= 0
}

// opensWildcard tells the rest of "report_*.py" or "report.<ext>" from emphasis and tags.
func opensWildcard(rest string) bool {
	extension, found := strings.CutPrefix(rest, "*.")
	return textscan.HasAnyPrefix(rest, "_*", "_<", "_{", ".*`", ".{", ".<ext", ".$") || found && extension != "" && 'a' <= extension[0] && extension[0] <= 'z'
}

// isReference reports whether the byte at offset is the "@" of "@references/a.md".
func isReference(text string, offset int) bool {
	return text[offset] == '@' && (offset == 0 || strings.IndexByte(" \n`(", text[offset-1]) >= 0)
}

func (j *judge) claimOf(m *mention) claim {
	name := strings.TrimPrefix(m.Path, "./")
	folder, _, hasFolder := strings.Cut(name, "/")
	if !fileref.HasFileExtension(name) && (folder != "scripts" || strings.Count(name, "/") != 1) {
		return noClaim
	}
	_, installed := j.graph.InstalledName(m.Ref)
	switch {
	case installed || m.Base != fileref.Relative || folder == "references" || folder == "reference":
		return skillOnly
	case !hasFolder && m.page.Depth == 0 && isDocumentOrScript(name):
		return bareName
	case !hasFolder:
		return noClaim
	case folder == "..":
		return claimOfClimb(name)
	case j.graph.Look(j.skill.Dir, folder).State == fileref.Found || j.isSlipForFolder(name, folder):
		return ownFolder
	case folder == strings.ToLower(folder) && fileref.IsUsualFolder(folder):
		return usualFolder
	case fileref.IsOccasionalFolder(folder) && saysInSkillFolder(textscan.Around(m.page.File.Text, m.Span.Start)):
		return usualFolder
	}
	return noClaim
}

// isDocumentOrScript leaves out "Node.js" and the suffix ".test.ts".
func isDocumentOrScript(base string) bool {
	return base[0] != '.' && (fileref.IsMarkdown(base) || places.IsScript(base) && (base[0] > 'Z' || !strings.HasSuffix(base, ".js")))
}

// claimOfClimb accepts paths into a neighbouring skill or a shared folder.
func claimOfClimb(name string) claim {
	if strings.HasSuffix(name, "/"+skill.FileName) || strings.Contains(name, "/references/") ||
		strings.Contains(name, "shared/") && isDocumentOrScript(path.Base(name)) {
		return skillOnly
	}
	if fileref.IsMarkdown(name) || strings.Contains(name, "/scripts/") {
		return usualFolder
	}
	return noClaim
}

// isSlipForFolder recognises "script/run.py" where there is a "scripts/run.py".
func (j *judge) isSlipForFolder(name, folder string) bool {
	actual, found := j.graph.Namesake(path.Base(name))
	if !found {
		return false
	}
	_, near := suggest.Nearest(folder, []string{path.Dir(actual)})
	return near
}

func (j *judge) existsAbove(name string) bool {
	return slices.ContainsFunc(j.graph.Above(), func(dir string) bool { return j.graph.Look(dir, name).Exists() })
}

// existsElsewhere looks where an agent would look next: the plugin, the project,
// and a neighbouring skill that the paragraph names.
func (j *judge) existsElsewhere(m *mention) bool {
	// chezmoi, which keeps many people's skills, stores a script under this name.
	if j.graph.Look(path.Dir(m.Target.Path), "executable_"+path.Base(m.Path)).Exists() {
		return true
	}
	if name, repeatsFolder := strings.CutPrefix(m.Path, j.skill.Folder+"/"); repeatsFolder && m.page.File.Text[m.Span.Start] == '<' {
		// The reader fills in "<skill-root>", and may as well take the folder of all skills.
		return j.graph.Look(j.skill.Dir, name).Exists()
	}
	if m.Base != fileref.Relative {
		return false
	}
	if strings.HasPrefix(m.Path, "../") {
		// Commands run in the project that holds the host's folder.
		project, inHostFolder := j.graph.WorkingFolder()
		return inHostFolder && m.verb.runs() && j.graph.Look(project, m.Path).Exists()
	}
	if j.foreign[m.Path] || j.existsAbove(m.Path) || j.isInHeadingsFolder(m) || j.isInEnteredFolder(m) || j.isInBuild(m) {
		return true
	}
	// A part of a large skill may have references/ and scripts/ of its own.
	for dir := path.Dir(m.page.Name); dir != "."; dir = path.Dir(dir) {
		if j.graph.Look(j.skill.Dir, path.Join(dir, m.Path)).Exists() {
			return true
		}
	}
	text := m.page.File.Text
	nearby := text[max(0, m.Span.Start-300):min(len(text), m.Span.End+150)]
	neighbours := path.Dir(j.skill.Dir)
	for word := range nameLikeWords(nearby) {
		if len(word) > 2 && j.graph.Look(neighbours, word+"/"+m.Path).Exists() || strings.Contains(word, "-") && j.isInOtherCategory(word, m.Path) {
			return true
		}
	}
	return false
}

// isInBuild reports whether the skill is a source in "skills-src", and what is built from it in "skills" has the file.
func (j *judge) isInBuild(m *mention) bool {
	built, isSource := strings.CutSuffix(path.Dir(j.skill.Dir), "-src")
	return isSource && j.graph.Look(path.Dir(built), path.Join(path.Base(built), j.skill.Folder, m.Path)).Exists()
}

// isInOtherCategory looks for a file of the named skill, where skills are sorted into folders.
func (j *judge) isInOtherCategory(name, file string) bool {
	const maxCategories = 50
	category := path.Dir(j.skill.Dir)
	top := path.Dir(category)
	if path.Base(category) == "skills" || !slices.Contains(j.graph.Above(), top) {
		return false
	}
	others := j.graph.Siblings(top)
	return slices.ContainsFunc(others[:min(len(others), maxCategories)], func(other fs.DirEntry) bool {
		return other.IsDir() && j.graph.Look(top, other.Name()+"/"+name+"/"+file).Exists()
	})
}

// nameLikeWords yields what could be the name of a skill or a plugin.
func nameLikeWords(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r != '-' && (r < 'a' || r > 'z') && (r < '0' || r > '9') })
}

// isDismissedByLine turns away most weak claims, which then need no parse.
func (j *judge) isDismissedByLine(m *mention) bool {
	if m.page.Depth > 0 {
		return m.claim < skillOnly && !m.isListed() && m.cue().kind == noCue
	}
	if m.claim != bareName || m.mayContinueSentence() || m.isListed() && j.isAmongBundled(m) || m.isProvidedFor() {
		return false
	}
	kind := m.cue().kind
	return kind != cueRead && kind != cueRun && kind != cueMake
}

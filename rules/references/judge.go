package references

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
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
	// made holds the names of files that the text says are written, not shipped.
	made map[string]bool
	// leavesAt caches where each page first moves to another working folder.
	leavesAt map[*fileref.Page]int
}

func newJudge(s *skill.Skill, graph *fileref.Graph) *judge {
	return &judge{skill: s, graph: graph, made: map[string]bool{}, leavesAt: map[*fileref.Page]int{}}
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
	page     *fileref.Page
	index    int
	claim    claim
	verb     cue
	distance int
}

// told reports whether the agent is told to read or run the file.
func (m *mention) told() bool { return m.verb == cueUse || m.verb == cueRun }

// rate returns the severity for one of a page's names, or 0 for no finding.
func (j *judge) rate(page *fileref.Page, index int) diag.Severity {
	m := &mention{Use: page.Names[index], page: page, index: index}
	if m.Target.State != fileref.Missing || page.IsTemplate() || isPartOfPattern(page.File.Text, m.Span) {
		return 0
	}
	if m.claim = j.claimOf(m); m.claim == noClaim || isPlaceholder(m.Path) {
		return 0
	}
	m.setting = settingOf(page, m.Span)
	m.verb, m.distance = m.cue()
	if m.verb == cueMake && m.distance <= 4 && !m.isListed() || j.isShownInFull(m) {
		j.made[path.Base(m.Path)] = true
		return 0
	}
	if m.verb == cueSample && m.distance <= 2 || m.verb == cueForeign || m.isSample() || allowsAbsence(m.sentence()) || j.existsElsewhere(m) {
		return 0
	}
	if !fileref.HasFileExtension(m.Path) && (m.verb != cueRun || m.distance > 0) {
		return 0
	}
	severity := j.rateBySetting(m)
	if severity == diag.Warning && j.leavesDoubt(m) {
		return diag.Info
	}
	return severity
}

// isPartOfPattern recognises the pieces of "references/<topic>.md" and "*/x.md".
func isPartOfPattern(text string, span source.Span) bool {
	return span.Start > 0 && strings.IndexByte("}>])@:#", text[span.Start-1]) >= 0 && !isReference(text, span.Start-1) ||
		span.End < len(text) && strings.IndexByte("{[$", text[span.End]) >= 0 ||
		text[span.End-1] == '/' || strings.IndexByte("-_", text[span.Start]) >= 0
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
	case !hasFolder && m.page.Depth == 0:
		return bareName
	case !hasFolder:
		return noClaim
	case folder == "..":
		return claimOfClimb(name)
	case j.graph.Look(j.skill.Dir, folder).State == fileref.Found || j.isSlipForFolder(name, folder):
		return ownFolder
	case folder == strings.ToLower(folder) && fileref.IsUsualFolder(folder):
		return usualFolder
	}
	return noClaim
}

// claimOfClimb accepts paths into a neighbouring skill or a shared folder.
func claimOfClimb(name string) claim {
	if strings.HasSuffix(name, "/"+skill.FileName) || textscan.ContainsAny(name, "/references/", "shared/") {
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

// isShownInFull recognises a listing that opens with its file's name in a comment.
func (j *judge) isShownInFull(m *mention) bool {
	lead := strings.TrimSpace(m.lineBefore)
	return m.place != inProse && (lead == "#" || lead == "//" || strings.HasSuffix(lead, "File:"))
}

// existsElsewhere looks where an agent would look next: the plugin, the project,
// and a neighbouring skill that the paragraph names.
func (j *judge) existsElsewhere(m *mention) bool {
	if m.Base != fileref.Relative || strings.HasPrefix(m.Path, "../") {
		return false
	}
	if slices.ContainsFunc(j.graph.Above(), func(dir string) bool { return j.graph.Look(dir, m.Path).Exists() }) {
		return true
	}
	text := m.page.File.Text
	nearby := text[max(0, m.Span.Start-300):min(len(text), m.Span.End+150)]
	neighbours := path.Dir(j.skill.Dir)
	for word := range strings.FieldsFuncSeq(nearby, func(r rune) bool { return r != '-' && (r < 'a' || r > 'z') && (r < '0' || r > '9') }) {
		if len(word) > 2 && j.graph.Look(neighbours, word+"/"+m.Path).Exists() {
			return true
		}
	}
	return false
}

func (j *judge) rateBySetting(m *mention) diag.Severity {
	switch {
	case m.claim == bareName:
		return j.rateBareName(m)
	case m.place == inProse:
		return j.rateProse(m)
	case m.place == inSample:
		// Only a comment of the author's own points at the skill from there.
		isComment := textscan.HasAnyPrefix(strings.TrimSpace(m.lineBefore), "# ", "// ")
		return when(isComment && m.claim == skillOnly && m.verb == cueUse && m.distance == 0 && m.page.Depth == 0, diag.Warning, 0)
	}
	isProgram := m.verb == cueRun && m.distance == 0 || m.opensCommand() && isScriptName(m.Path) && m.lineBefore == strings.TrimSpace(m.lineBefore)
	switch {
	case m.claim == skillOnly:
		return when(isProgram || m.told() && m.distance <= 1 || m.Base != fileref.Relative, diag.Warning, diag.Info)
	case !isProgram:
		return when(m.claim == ownFolder && m.page.Depth == 0, diag.Info, 0)
	case m.claim == ownFolder:
		return diag.Warning
	}
	return when(m.page.Depth == 0, diag.Warning, 0)
}

func (j *judge) rateProse(m *mention) diag.Severity {
	main := m.page.Depth == 0
	switch m.claim {
	case skillOnly:
		return when(main || m.told() || m.isListed(), diag.Warning, diag.Info)
	case ownFolder:
		if !j.hasKin(m) {
			return when(main && m.told(), diag.Warning, when(main, diag.Info, 0))
		}
		return when(main || m.told() && m.distance <= 2, diag.Warning, diag.Info)
	}
	if !main {
		return when(m.told() && m.distance <= 1, diag.Info, 0)
	}
	isIndexed := m.isListed() && j.isUnderIndexHeading(m)
	return when(m.told() || isIndexed || m.opensCommand() && isScriptName(m.Path) || saysBundled(m.sentence()), diag.Warning, diag.Info)
}

// rateBareName needs more than a verb: "read config.md" is mostly the user's file.
func (j *judge) rateBareName(m *mention) diag.Severity {
	base := path.Base(m.Path)
	if m.place != inProse || !fileref.IsMarkdown(base) && !isScriptName(base) || strings.HasSuffix(base, ".js") && base[0] <= 'Z' {
		return 0
	}
	direct := m.told() && m.distance <= 1
	isCustomary := textscan.InList(" reference.md examples.md forms.md ", strings.ToLower(base))
	if direct && (isCustomary || saysBundled(m.sentence())) || m.isListed() && j.isAmongBundled(m) {
		return diag.Warning
	}
	return when(direct && strings.Count(m.page.File.Text[max(0, m.Span.Start-20_000):m.Span.Start], base) == 0, diag.Info, 0)
}

func when(condition bool, then, otherwise diag.Severity) diag.Severity {
	if condition {
		return then
	}
	return otherwise
}

func isScriptName(name string) bool {
	return textscan.InList(" .py .sh .bash .zsh .js .mjs .cjs .ts .rb .pl .ps1 ", path.Ext(name))
}

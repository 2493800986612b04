package references

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/rules/diag"
)

func (j *judge) rateBySetting(m *mention) diag.Severity {
	switch {
	case m.claim == bareName:
		return j.rateBareName(m)
	case m.place == inSample:
		// Only a comment of the author's own points at the skill from there.
		isComment := textscan.HasAnyPrefix(strings.TrimSpace(m.lineBefore), "# ", "// ")
		return when(isComment && m.claim == skillOnly && m.verb.commands() && m.page.Depth == 0, diag.Warning, 0)
	case m.page.Depth > 0:
		return j.rateInReference(m)
	case m.place == inProse:
		return j.rateProse(m)
	case m.claim == skillOnly:
		return when(m.isProgram() || m.verb.tells() && m.verb.distance <= 1 || m.Base != fileref.Relative, diag.Warning, diag.Info)
	}
	return when(m.isProgram() || m.verb.commands(), diag.Warning, when(m.claim == ownFolder, diag.Info, 0))
}

// rateInReference wants an order and a path that can only be the skill's, since
// references are mostly recipes for the user's project.
func (j *judge) rateInReference(m *mention) diag.Severity {
	isOrder := m.verb.commands() || m.place != inProse && m.isProgram()
	switch {
	case m.claim == skillOnly:
		return when(isOrder, diag.Warning, diag.Info)
	case m.claim == ownFolder && m.place == inProse && j.hasKin(m):
		return when(isOrder && path.Ext(m.Path) == "", diag.Warning, diag.Info)
	}
	return when(isOrder && (m.claim == ownFolder || m.place == inProse), diag.Info, 0)
}

func (j *judge) rateProse(m *mention) diag.Severity {
	if m.claim == skillOnly {
		// To name one of the skill's documents is to send the agent there.
		isPointer := (fileref.IsMarkdown(m.Path) || m.isListed() || m.Base != fileref.Relative) && !m.isInLaterCell() && !j.isInPassing(m)
		return when(isPointer || m.verb.relies() || j.isIndexed(m), diag.Warning, diag.Info)
	}
	// A skill's other folders often hold what it collects at work.
	folder, _, _ := strings.Cut(strings.TrimPrefix(m.Path, "./"), "/")
	isNeeded := m.verb.relies() && (fileref.IsUsualFolder(folder) || !textscan.InList(stateExtensions, path.Ext(m.Path)))
	isCommand := m.opensCommand() && places.IsScript(m.Path) && m.hasArguments()
	return when(isNeeded || isCommand || j.isIndexed(m) || saysBundled(m.sentence()), diag.Warning, diag.Info)
}

// isProgram reports whether a command in a code block runs the path.
func (m *mention) isProgram() bool {
	return m.verb.runs() || m.opensCommand() && places.IsScript(m.Path) && !isTreeOrContinuation(m.page, m.Span.Start)
}

// isIndexed reports whether the path is an entry in a list of the skill's files.
func (j *judge) isIndexed(m *mention) bool {
	return m.isListed() && (j.isUnderIndexHeading(m) || j.isAmongBundled(m))
}

// isInPassing reports whether a skill without references names one in the middle
// of a sentence about other files.
func (j *judge) isInPassing(m *mention) bool {
	return m.Base == fileref.Relative && !m.isListed() && strings.Count(m.before, "`") > 2 && !j.graph.HasFolder("references")
}

// isInLaterCell reports whether the path stands alone in a table, but not first
// in its row, where it is as often a sample value.
func (m *mention) isInLaterCell() bool {
	return m.isListed() && strings.Count(m.lineBefore, "|") > 2
}

// hasArguments reports whether the path's code span goes on after it.
func (m *mention) hasArguments() bool { return strings.HasPrefix(m.lineAfter, " ") }

// rateBareName needs more than a verb: "read config.md" is mostly the user's file.
func (j *judge) rateBareName(m *mention) diag.Severity {
	base := path.Base(m.Path)
	if m.place != inProse || m.Span.Start < j.skill.BodySpan().Start {
		return 0
	}
	if m.isListed() && j.isAmongBundled(m) {
		return diag.Info
	}
	isFitting := m.verb.kind == cueRead && fileref.IsMarkdown(base) || m.verb.kind == cueRun && places.IsScript(base) && stemOf(base) != "script"
	// "Python: main.py" and "Python, p5.js" name a language.
	isObject := m.verb.commands() && (m.verb.kind == cueRead || !strings.ContainsAny(m.before[max(0, strings.LastIndex(m.before, m.verb.word)):], ":,"))
	if !isFitting || !isObject && !saysBundled(m.before) {
		return 0
	}
	isCustomary := textscan.InList(" REFERENCE.md EXAMPLES.md FORMS.md ", base) || textscan.InList(" reference.md examples.md ", base) && m.verb.word == "see"
	isBeside := strings.HasPrefix(m.Path, "./") && m.verb.kind == cueRead && !fileref.IsProjectFile(base) && !fileref.IsWorkspaceFile(base)
	if isCustomary || isBeside || saysBundled(m.clause()) && !strings.HasSuffix(m.verb.word, "s") {
		return diag.Warning
	}
	return when(!saysForeign(m.sentence()) && !strings.Contains(m.page.File.Text[max(0, m.Span.Start-20_000):m.Span.Start], base), diag.Info, 0)
}

func when(condition bool, then, otherwise diag.Severity) diag.Severity {
	if condition {
		return then
	}
	return otherwise
}

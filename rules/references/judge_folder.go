package references

import (
	"iter"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
)

// nearbyBytes is how far from a path a page may still be speaking of the same folder.
const nearbyBytes = 2000

// folderChanges yields the offset of each "cd" command in text, and the folder that it enters.
func folderChanges(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := range textscan.Each(text, "cd ") {
			if at == 0 || strings.IndexByte(" \t\n`'\"(;&", text[at-1]) < 0 {
				continue
			}
			folder := strings.TrimLeft(textscan.After(text, at+len("cd ")), `"'`)
			if end := strings.IndexAny(folder, " ;&`'\""); end >= 0 {
				folder = folder[:end]
			}
			if !yield(at, folder) {
				return
			}
		}
	}
}

// leavesSkill reports whether the command at offset concerns something other than the skill itself.
func leavesSkill(text string, offset int, ownName string) bool {
	return !textscan.ContainsAny(strings.ToLower(textscan.After(text, offset)), "skill", "basedir", ownName)
}

// isPlacedElsewhere reports whether the text nearby gives the path in full, or moves
// to another folder just before it, or to a namesake of its folder.
func (j *judge) isPlacedElsewhere(m *mention) bool {
	text := m.page.File.Text
	start := max(0, m.Span.Start-nearbyBytes)
	nearby := text[start:min(len(text), m.Span.End+nearbyBytes)]
	for at, folder := range folderChanges(nearby) {
		ahead := m.Span.Start - start - at
		isJustBefore := 0 < ahead && ahead <= nearbyBytes/4
		if isJustBefore && textscan.HasAnyPrefix(folder, "/", "~") && leavesSkill(nearby[:at+ahead], at, j.skill.Folder) ||
			path.IsAbs(folder) && strings.HasSuffix(folder, "/"+path.Dir(m.Path)) && !strings.Contains(folder, "skill") {
			return true
		}
	}
	for at := range textscan.Each(nearby, "/"+path.Clean(m.Path)) {
		root := strings.ToLower(nearby[strings.LastIndexAny(nearby[:at], " \n`\"'(")+1 : at])
		if strings.Contains(root, "/") && !textscan.ContainsAny(root, "$", "{", "<", "skills/"+j.skill.Folder) {
			return true
		}
	}
	return false
}

// isInEnteredFolder reports whether the last "cd" before the path leads to a folder that has it.
func (j *judge) isInEnteredFolder(m *mention) bool {
	entered := ""
	for _, folder := range folderChanges(m.page.File.Text[max(0, m.Span.Start-nearbyBytes):m.Span.Start]) {
		entered = folder
	}
	name := path.Join(entered, m.Path)
	return entered != "" && !path.IsAbs(name) && (j.graph.Look(j.skill.Dir, name).Exists() || j.existsAbove(name))
}

// departure holds the offsets from which a page's commands may run in somebody
// else's repository: its first clone, and its first change of folder.
type departure struct{ clone, cd int }

func (j *judge) departureOf(page *fileref.Page) departure {
	left, known := j.leavesAt[page]
	if !known {
		left = departure{clone: firstClone(page.File.Text), cd: firstChangeAway(page.File.Text, j.skill.Folder)}
		j.leavesAt[page] = left
	}
	return left
}

func firstClone(text string) int {
	for at := range textscan.Each(text, "git clone ") {
		// A skill is often named after the project that it clones, so its name tells nothing.
		if leavesSkill(text, at, "skill") {
			return at
		}
	}
	return len(text)
}

func firstChangeAway(text, ownName string) int {
	for at := range folderChanges(text) {
		if leavesSkill(text, at, ownName) {
			return at
		}
	}
	return len(text)
}

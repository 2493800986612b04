package references

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
)

// assignments holds, for each name that a page sets as in "NAME=value", the
// offsets of its values in order.
type assignments map[string][]int

var variableBytes = textscan.WordBytesAnd("_")

func assignmentsIn(text string) assignments {
	found := assignments{}
	for at := range textscan.Each(text, "=") {
		start := at
		for start > 0 && variableBytes[text[start-1]] {
			start--
		}
		if start < at {
			found[text[start:at]] = append(found[text[start:at]], at+1)
		}
	}
	return found
}

func (j *judge) assignmentsOf(page *fileref.Page) assignments {
	if j.assigned[page] == nil {
		j.assigned[page] = assignmentsIn(page.File.Text)
	}
	return j.assigned[page]
}

// isVariableMoved reports whether the skill has set its $SKILL_DIR to a subfolder, or
// sets it and has the file in a folder above.
func (j *judge) isVariableMoved(m *mention) bool {
	text := m.page.File.Text
	name := strings.Trim(text[m.Span.Start:m.PathStart], `${}/\`)
	if j.assignmentsOf(j.graph.Pages[0])[name] != nil && j.existsAbove(m.Path) {
		return true
	}
	values := j.assignmentsOf(m.page)[name]
	earlier, _ := slices.BinarySearch(values, m.Span.Start)
	if earlier == 0 {
		return false
	}
	value := strings.TrimRight(textscan.After(text, values[earlier-1]), `"' `)
	holdsPage := strings.Contains("/"+m.page.Name, "/"+path.Base(value)+"/")
	return holdsPage || slices.ContainsFunc(strings.Split(value, "/"), fileref.IsUsualFolder)
}

// isProbed recognises a path that is put in a variable, which the next line tests, as in `[ -x "$TOOL" ]`.
func (m *mention) isProbed() bool {
	name, _, isAssigned := strings.Cut(strings.TrimSpace(m.lineBefore), "=")
	if !isAssigned || m.place != inCommands {
		return false
	}
	next := textscan.After(m.page.File.Text, m.page.File.NextLine(m.Span.End))
	return textscan.ContainsAny(next, `[ -x "$`+name+`"`, `[ -f "$`+name+`"`, `[ -e "$`+name+`"`)
}

// placeholders knows which names in capitals a page sets or explains.
type placeholders struct {
	text      string
	assigned  assignments
	isDefined map[string]bool
}

// opens recognises the "SCRIPTS/" of a page that sets or explains that name, or of
// a line with others such as "OUTPUT_DIR/".
func (p *placeholders) opens(use fileref.Use) bool {
	folder, _, hasFolder := strings.Cut(use.Path, "/")
	if !hasFolder || !textscan.IsCapitals(folder) {
		return false
	}
	line := textscan.Before(p.text, use.Span.Start) + textscan.After(p.text, use.Span.End)
	return textscan.ContainsAny(line, "_DIR/", "_PATH/", "_ROOT/") || p.defines(folder)
}

// maxSearchedNames keeps the time linear, since each name costs a search of the page.
const maxSearchedNames = 50

func (p *placeholders) defines(name string) bool {
	if p.assigned == nil {
		p.assigned, p.isDefined = assignmentsIn(p.text), map[string]bool{}
	}
	if _, known := p.isDefined[name]; !known && len(p.isDefined) < maxSearchedNames {
		p.isDefined[name] = textscan.ContainsAny(p.text, "`"+name+"`", name+" = ")
	}
	return p.assigned[name] != nil || p.isDefined[name]
}

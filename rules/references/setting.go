package references

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// place is the kind of text that a path stands in.
type place uint8

const (
	// inProse includes code spans and the frontmatter.
	inProse place = iota
	// inCommands is a code block of shell commands, or one with no language.
	inCommands
	// inWindowsCommands is a block of PowerShell or cmd.
	inWindowsCommands
	// inSample is any other code block, or a comment.
	inSample
)

// setting is the text around a path.
type setting struct {
	place place
	// lineBefore and lineAfter are the path's line as written.
	lineBefore, lineAfter string
	// before and after are its sentence, in lower case.
	before, after string
}

// lineSetting is what a path's own line shows, without parsing the page.
func lineSetting(page *fileref.Page, span source.Span) setting {
	s := setting{lineBefore: textscan.Before(page.File.Text, span.Start), lineAfter: textscan.After(page.File.Text, span.End)}
	s.before, s.after = strings.ToLower(s.lineBefore), strings.ToLower(s.lineAfter)
	return s
}

func settingOf(page *fileref.Page, span source.Span) setting {
	text := page.File.Text
	s := lineSetting(page, span)
	s.place = placeOf(page, span.Start)
	if paragraph, ok := page.Around(span.Start).ParagraphAt(span.Start); ok && !strings.Contains(s.lineBefore, "|") {
		// A sentence may be wrapped; a table's row may not.
		s.before = text[max(paragraph.Start, span.Start-200):span.Start]
		s.after = text[span.End:max(span.End, min(paragraph.End, span.End+120))]
	}
	for _, stop := range [...]string{". ", ".\n", ".\r", "。", "? ", "! "} {
		if at := strings.LastIndex(s.before, stop); at >= 0 && !endsInAbbreviation(s.before[:at]) {
			s.before = s.before[at+len(stop):]
		}
		s.after, _, _ = strings.Cut(s.after, stop)
	}
	s.before, s.after = strings.ToLower(s.before), strings.ToLower(s.after)
	return s
}

func endsInAbbreviation(text string) bool {
	word := text[strings.LastIndexAny(text, " (\n")+1:]
	return textscan.InList(" e.g E.g i.e ex cf z B z.B см См ", word)
}

func placeOf(page *fileref.Page, offset int) place {
	doc := page.Around(offset)
	if fence, fenced := doc.FenceAt(offset); fenced {
		language, _, _ := strings.Cut(strings.ToLower(fence.Info), " ")
		switch {
		case (language == "" || language == "text") && followsOutputLabel(page.File.Text, fence.Open.Start):
			return inSample
		case language == "" || textscan.InList(" ! sh bash zsh shell console terminal shell-session text ", language):
			return inCommands
		case textscan.InList(" powershell pwsh ps1 ps cmd bat batch dos ", language):
			return inWindowsCommands
		}
		return inSample
	}
	if doc.InHTML(offset) && isInComment(page.File.Text, offset) || page.Fences().InSample(offset) {
		return inSample
	}
	if doc.InCodeBlock(offset) {
		return inCommands
	}
	return inProse
}

// followsOutputLabel recognises "**Output:**" above a block, which then shows what a command printed.
func followsOutputLabel(text string, offset int) bool {
	above := strings.TrimSpace(text[max(0, offset-80):offset])
	label := strings.ToLower(strings.Trim(textscan.Before(above, len(above)), "#*_: "))
	return slices.Contains([]string{"output", "example output", "expected output", "sample output"}, label)
}

func isInComment(text string, offset int) bool {
	before := text[max(0, offset-2000):offset]
	return strings.LastIndex(before, "<!--") > strings.LastIndex(before, "-->")
}

// mayContinueSentence reports whether a cue could stand on the line above.
func (s setting) mayContinueSentence() bool {
	lead := strings.TrimLeft(s.lineBefore, " \t")
	return len(lead) < 80 && (lead == "" || strings.IndexByte("-*|#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", lead[0]) < 0)
}

func (s setting) sentence() string { return s.before + " " + s.after }

// clause is the sentence up to the dash or semicolon after the path.
func (s setting) clause() string {
	end := strings.IndexAny(s.after+";", "—;")
	if strings.Trim(s.after[:end], "`* ") == "" {
		return s.sentence() // What follows at once describes the file.
	}
	return s.before + " " + s.after[:end]
}

// maxCueDistance is how many words may stand between a verb and its path.
const maxCueDistance = 8

// cue returns the nearest word that says something of the path.
func (s setting) cue() verb {
	before := s.before[strings.LastIndexByte(s.before, '|')+1:]
	if s.place != inProse || strings.Count(s.lineBefore, "`")%2 == 1 {
		tail := strings.TrimRight(before, " \"'=")
		for _, redirect := range [...]string{" >", ">>", " -o", "-out", "-output", "-outfile", "-save", "-dest"} {
			if strings.HasSuffix(tail, redirect) {
				return verb{kind: cueMake}
			}
		}
	}
	if startsWithParticle(s.after) {
		if kind := cueOfUnspaced(s.after, false); kind != noCue {
			return verb{kind: kind}
		}
	}
	distance := 0
	for _, word := range slices.Backward(textscan.Words(withoutPaths(before))) {
		if word == "source" && (strings.Contains(before, "source:") || s.place == inProse && !strings.HasSuffix(s.lineBefore, "source ")) {
			break // the noun
		}
		if kind := cueOfWord(word); kind != noCue && (kind != cueForeign || distance < 2) {
			return verb{kind: kind, word: word, distance: distance}
		}
		if distance++; distance > maxCueDistance {
			break
		}
	}
	return verb{distance: distance}
}

// withoutPaths drops earlier paths, flags and compound names, whose parts are not verbs.
func withoutPaths(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(text), func(field string) bool {
		return field[0] < 0x80 && isCompound(field) && !strings.HasSuffix(field, "'s")
	}), " ")
}

func isCompound(field string) bool {
	return strings.ContainsAny(strings.Trim(field, "_*"), "/_-") || fileref.HasFileExtension(strings.Trim(field, "`*,;:()"))
}

// isSample reports whether the sentence shows the path as an illustration.
func (s setting) isSample() bool {
	isLinkInCode := s.place != inProse && strings.HasSuffix(s.lineBefore, "](")
	if isLinkInCode || introducesSample(s.withoutAsides()) {
		return true
	}
	if lead := strings.TrimRight(s.lineBefore, `'"`); s.place == inProse && lead != s.lineBefore &&
		(strings.HasSuffix(lead, "(") || strings.HasSuffix(lead, "`src=") || strings.HasSuffix(lead, " from ") && strings.Contains(lead, "import ")) {
		return true
	}
	// Someone's words are quoted, unless the quotes are a command's.
	quotes := strings.Count(s.lineBefore, `"`) + strings.Count(s.lineBefore, "“") + strings.Count(s.lineBefore, "”")
	return s.place == inProse && quotes%2 == 1 && !strings.HasSuffix(s.lineBefore, `"`) && !strings.HasPrefix(s.lineBefore, "description:")
}

// withoutAsides returns the sentence before the path, less the examples that have
// ended by then, as in "for goods such as wine, read" and "for goods (e.g. wine) read".
func (s setting) withoutAsides() string {
	before := s.before
	if open := strings.LastIndexByte(before, '('); open >= 0 {
		if _, rest, closed := strings.Cut(before[open:], ")"); closed {
			before = before[:open] + rest
		}
	}
	if strings.Contains(before, "such as") {
		if said := s.cue(); said.commands() && s.opensClause(said.word) {
			return strings.ReplaceAll(before, "such as", "")
		}
	}
	return before
}

// opensClause reports whether the last use of a verb is where an order has it, or
// starts a command.
func (s setting) opensClause(word string) bool {
	at := strings.LastIndex(s.before, word)
	if word == "" || at < 0 {
		return false
	}
	lead := strings.TrimRight(s.before[:at], " *_\r\n")
	last, _ := utf8.DecodeLastRuneInString(lead)
	return !unicode.IsLetter(last) || strings.HasSuffix(lead, "then") || strings.HasSuffix(lead, "first") || strings.HasSuffix(lead, "always")
}

// isDenied reports whether the sentence forbids the file, or only asks about it.
func (s setting) isDenied() bool {
	tail := strings.ReplaceAll(s.before[max(0, len(s.before)-32):], "*", "")
	tail = tail[strings.LastIndexAny(tail, ",;")+1:]
	if _, clause, found := strings.Cut(tail, ": "); found && s.cue().commands() {
		tail = clause
	}
	return textscan.ContainsAny(tail, "not use", "n't use", "not run", "n't run", "never ", "no need", "there is no", "not ship", "not bundle", "not include", "不要", "禁止", "❌") ||
		textscan.ContainsAny(s.before, "is there a", "do not edit") || strings.HasSuffix(" "+tail, " no `")
}

// isConditional recognises "if the file exists" and "if present" around a path.
func (s setting) isConditional() bool {
	rest := strings.TrimLeft(s.after, ")`* ")
	return textscan.HasAnyPrefix(rest, "if it exists", "if present", "if available") || strings.HasPrefix(rest, "exists") && strings.Contains(s.before, "if ")
}

// isLinkLabel reports whether the path is the text of a link, whose destination counts.
func (s setting) isLinkLabel() bool {
	label, _, found := strings.Cut(s.lineAfter, "](")
	return found && !strings.Contains(label, "[") && strings.LastIndexByte(s.lineBefore, '[') > strings.LastIndexByte(s.lineBefore, ']')
}

// namesListing recognises the comment that opens a listing with its file's name.
func (s setting) namesListing() bool {
	lead := strings.TrimSpace(s.lineBefore)
	return lead == "#" || lead == "//" || lead == "# File:" || lead == "// File:"
}

// isTreeOrContinuation reports whether a line of a code block is indented past its
// fence, as in a folder tree, or goes on from the line above.
func isTreeOrContinuation(page *fileref.Page, offset int) bool {
	text := page.File.Text
	lead := textscan.Before(text, offset)
	if strings.TrimSpace(strings.TrimSuffix(lead, `"`)) != "" {
		return false
	}
	if strings.HasSuffix(strings.TrimRight(text[max(0, offset-80):offset], " \t\r\n\""), `\`) {
		return true
	}
	fence, fenced := page.Around(offset).FenceAt(offset)
	return fenced && len(strings.TrimSuffix(lead, `"`)) > len(textscan.Before(text, fence.Open.Start))
}

// isListed reports whether the path opens a list item or a table's cell, perhaps
// after a label, as in an index of the skill's files.
func (s setting) isListed() bool {
	lead := strings.TrimRight(s.lineBefore, " *`[")
	if s.place != inProse || strings.TrimSpace(s.lineBefore) == "" {
		return false
	}
	if strings.HasSuffix(lead, "|") || strings.Trim(lead, " \t-*+0123456789.") == "" {
		return strings.Trim(s.lineBefore, " `") != ""
	}
	return textscan.HasAnyPrefix(strings.TrimSpace(lead), "- ", "* ", "**") &&
		slices.ContainsFunc([]string{":", "：", "→", "->", "—", " -"}, func(mark string) bool { return strings.HasSuffix(lead, mark) })
}

// opensCommand reports whether the path is the program of a command.
func (s setting) opensCommand() bool {
	lead := s.lineBefore
	if s.place == inProse {
		if strings.Count(lead, "`")%2 == 0 {
			return false
		}
		lead = lead[strings.LastIndexByte(lead, '`')+1:]
	} else if strings.HasPrefix(strings.TrimSpace(lead), "#") {
		return false
	}
	lead = strings.TrimSpace(strings.TrimSuffix(lead, `"`))
	return lead == "$" || lead == "sudo" || strings.HasSuffix(lead, "&&") || strings.HasSuffix(lead, "$(") || isAssignments(lead) ||
		strings.HasSuffix(lead, " |") && lead[0] != '|'
}

// isAssignments reports whether text has nothing but settings such as "DEBUG=1".
func isAssignments(text string) bool {
	for field := range strings.FieldsSeq(text) {
		if name, value, _ := strings.Cut(field, "="); name == "" || name != strings.ToUpper(name) || value == "" || strings.Count(value, `"`)%2 == 1 || strings.Count(value, "'")%2 == 1 ||
			strings.Count(value, "(") > strings.Count(value, ")") {
			return false
		}
	}
	return true
}

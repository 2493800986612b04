// Package mend works out what the author of a broken YAML header meant, and
// writes that as valid YAML. Fixes apply the result, and the host models
// compare what a host reads with it.
package mend

import (
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Mended is a header that is valid again.
type Mended struct {
	// Text replaces the header.
	Text string
	// Root is its parsed form, with spans in the original file.
	Root *tree.Node
	// Title names the first repair: `quote the value of "description"`.
	Title string
	// Guessed is set when the author may have meant something else.
	Guessed bool
}

// repair is one step towards a valid header.
type repair struct {
	edits   []yamlx.Edit
	title   string
	guessed bool
}

// maxRepairs keeps the work linear, since each repair means another parse.
const maxRepairs = 24

// Header mends the YAML within text. ok is false if it needs a person.
func Header(text string, within source.Span) (mended Mended, ok bool) {
	if within.Len() > yamlx.MaxBytes {
		return Mended{}, false
	}
	draft := yamlx.NewDraft(text, within)
	for range maxRepairs {
		result := draft.Parse(yamlx.Standard)
		if result.Root != nil {
			if edits := tidy(draft); len(edits) > 0 {
				draft = draft.Edit(edits)
				continue
			}
			mended.Text, mended.Root = draft.Text, result.Root
			return mended, result.Root.Kind == tree.Map
		}
		step := repairFor(draft, result)
		if len(step.edits) == 0 {
			break
		}
		if mended.Title == "" {
			mended.Title = step.title
		}
		mended.Guessed = mended.Guessed || step.guessed
		draft = draft.Edit(step.edits)
	}
	return Mended{}, false
}

// tidy returns the edits that a valid draft still needs if no host is to read
// it worse than it read the broken one.
func tidy(draft *yamlx.Draft) []yamlx.Edit {
	root, repeats := yamlx.Parse(draft.Text, source.Span{End: len(draft.Text)})
	if edits := keepCuts(draft.Text, root); len(edits) > 0 || len(repeats) == 0 {
		return edits
	}
	return dropCopies(draft.Text, root)
}

// dropCopies returns the edits that remove each top-level entry that repeats an
// earlier one to the letter, with no other entry of its key between them.
func dropCopies(text string, root *tree.Node) []yamlx.Edit {
	var edits []yamlx.Edit
	latest := map[string]string{}
	for _, field := range root.Entries() {
		start, end := lineStart(text, field.KeySpan.Start), lineEnd(text, field.Span().End)
		if entry := text[start:end]; latest[field.Key] != entry {
			latest[field.Key] = entry
		} else if root.Style == tree.Block {
			edits = append(edits, yamlx.Edit{Start: len(strings.TrimSuffix(strings.TrimSuffix(text[:start], "\n"), "\r")), End: end})
		}
	}
	return edits
}

// Field returns the last top-level entry for a key, mended by itself, so that
// faults in other entries do not matter.
func Field(file *source.File, header source.Span, key string) (field tree.Field, ok bool) {
	entry, inEntry := source.Span{}, false
	for span, line := range file.Lines(header) {
		switch {
		case strings.HasPrefix(line, key+":"):
			entry, inEntry = span, true
		case indentOf(line) == 0 && startsWithKey(line):
			inEntry = false
		case inEntry:
			entry.End = span.End
		}
	}
	mended, _ := Header(file.Text, entry)
	return mended.Root.Field(key)
}

func repairFor(draft *yamlx.Draft, result yamlx.Result) repair {
	switch result.Problems[0].Cause {
	case tree.OverLimit:
		return repair{}
	case tree.TabIndent:
		return repair{edits: ExpandTabs(draft), title: "indent with spaces"}
	default:
	}
	if step := spaceAfterColon(draft.Text, result.Stop.At); len(step.edits) > 0 && result.Problems[0].Cause != tree.UnquotedColon {
		return step
	}
	if result.Stop.Value < 0 {
		return repair{}
	}
	if prose, found := proseAround(draft.Text, result.Stop); found {
		step := prose.quote()
		step.guessed = step.guessed || startsWithKey(prose.lines[0])
		return step
	}
	value := valueAt(draft.Text, result.Stop)
	if step := indentInside(draft, result.Stop, value.end); len(step.edits) > 0 {
		return step
	}
	if result.Stop.At > value.end {
		return indentLine(draft.Text, result.Stop)
	}
	return value.quote()
}

// proseAround returns the text that starts below a top-level key of prose, when
// YAML has taken its first words for a key and stopped further on.
func proseAround(text string, stop yamlx.Stop) (prose value, found bool) {
	start := lineStart(text, stop.Value)
	for start > 0 && strings.ContainsAny(text[start:min(start+1, len(text))], " \r\n") {
		start = strings.LastIndexByte(text[:start-1], '\n') + 1
	}
	key, rest, _ := strings.Cut(text[start:lineEnd(text, start)], ":")
	if stop.Column == 0 || !isProse(key) || strings.TrimSpace(rest) != "" {
		return value{}, false
	}
	prose = valueAt(text, yamlx.Stop{Value: start + len(key) + len(":"), Key: key})
	return prose, len(prose.lines) > 0 && !strings.HasPrefix(prose.lines[0], "- ") && stop.At <= prose.end
}

// ExpandTabs returns the edits that turn each tab that opens a line into two
// spaces.
func ExpandTabs(draft *yamlx.Draft) []yamlx.Edit {
	var edits []yamlx.Edit
	for span, line := range draft.Lines() {
		if tabs := len(line) - len(strings.TrimLeft(line, "\t")); tabs > 0 {
			edits = append(edits, yamlx.Edit{Start: span.Start, End: span.Start + tabs, Text: strings.Repeat("  ", tabs)})
		}
	}
	return edits
}

// spaceAfterColon mends "key:value" and a full-width colon after a key.
func spaceAfterColon(text string, at int) repair {
	start := lineStart(text, at)
	if !isKey(strings.TrimLeft(text[start:at], " ")) {
		return repair{}
	}
	for _, colon := range []string{":", "："} {
		if rest, ok := strings.CutPrefix(text[at:], colon); ok {
			end := len(text) - len(strings.TrimLeft(rest, " \u00a0\u3000"))
			return repair{edits: []yamlx.Edit{{Start: at, End: end, Text: ": "}}, title: `write ": " after the key`}
		}
	}
	return repair{}
}

// indentLine makes a line that is no entry continue the text before it.
func indentLine(text string, stop yamlx.Stop) repair {
	start := lineStart(text, stop.At)
	line := text[start:lineEnd(text, start)]
	indent := indentOf(line)
	if indent > stop.Column || startsWithKey(line) || !isProse(stop.Key) {
		return repair{}
	}
	edit := yamlx.Edit{Start: start, End: start + indent, Text: strings.Repeat(" ", stop.Column+2)}
	// A blank line or a Markdown mark suggests that the body has begun.
	before := strings.TrimRight(text[:start], " \t\r\n")
	inBody := strings.Count(text[len(before):start], "\n") > 1 || !startsWithLetter(line[indent:])
	return repair{edits: []yamlx.Edit{edit}, title: "indent the line that continues the text", guessed: inBody}
}

// indentInside mends a quote or a bracket that is closed after all, on a line
// that is not indented. end is where its indented lines end.
func indentInside(draft *yamlx.Draft, stop yamlx.Stop, end int) repair {
	rest := strings.TrimLeft(draft.Text[end:], " \t\r\n")
	if !stop.Unclosed || rest == "" || startsWithKey(rest) {
		return repair{}
	}
	if loose := draft.Parse(yamlx.JSYAML4); loose.Root == nil && loose.Stop.Value <= stop.Value {
		return repair{}
	}
	at := len(draft.Text) - len(rest)
	edit := yamlx.Edit{Start: lineStart(draft.Text, at), End: at, Text: strings.Repeat(" ", stop.Column+2)}
	return repair{edits: []yamlx.Edit{edit}, title: "indent the line that continues the value"}
}

// isProse reports whether a key holds free text, so that brackets and "#" in
// its value are not meant as YAML.
func isProse(key string) bool {
	switch key {
	case "description", "when_to_use", "argument-hint", "compatibility", "short-description", "summary":
		return true
	}
	return false
}

// isKey reports whether word is spelt as keys are, and as prose seldom starts.
func isKey(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '-' && r != '_'
	}) && word != "http" && word != "https"
}

func startsWithKey(line string) bool {
	word, _, found := strings.Cut(strings.TrimLeft(line, " \t"), ":")
	return found && isKey(word)
}

func startsWithLetter(text string) bool { return strings.IndexFunc(text, unicode.IsLetter) == 0 }

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func lineStart(text string, offset int) int { return strings.LastIndexAny(text[:offset], "\r\n") + 1 }

func lineEnd(text string, offset int) int {
	if end := strings.IndexAny(text[offset:], "\r\n"); end >= 0 {
		return offset + end
	}
	return len(text)
}

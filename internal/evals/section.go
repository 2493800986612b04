package evals

import (
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/search"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// section reads the Positive and Negative lists under each Evals heading.
func (r *reader) section(file *source.File, span source.Span) {
	if !strings.Contains(strings.ToLower(file.Slice(span)), "eval") {
		return
	}
	doc, end := markdown.Parse(file, span), 0
	for i, heading := range doc.Headings {
		if heading.Span.Start >= end && search.IsEvalsTitle(heading.Text) {
			section := doc.Section(i)
			r.lists(doc, section)
			end = section.End
		}
	}
}

func (r *reader) lists(doc *markdown.Doc, section source.Span) {
	var open, positive, continues bool
	for line, text := range doc.File.Lines(section) {
		item, isItem := cutMarker(strings.TrimSpace(text))
		add := func(request string) {
			r.cases = append(r.cases, Case{Skill: r.skill, Request: request, ShouldTrigger: positive, File: doc.File.Path, Line: doc.File.LineOf(line.Start)})
		}
		wasContinuing := continues
		continues = false
		if item == "" || doc.InCodeBlock(line.End-1) {
			continue
		}
		switch isPositive, rest, isLabel := cutLabel(item, isItem); {
		case isLabel:
			open, positive = true, isPositive
			if quoted(rest) != "" || isItem && rest != "" {
				add(request(rest))
			}
		case isItem && open:
			add(request(item))
			continues = quoted(item) == ""
		case wasContinuing && text[0] == ' ':
			last := &r.cases[len(r.cases)-1]
			last.Request, continues = request(last.Request+" "+item), len(last.Request) < maxWrappedBytes
		case item[0] == '#' || strings.HasSuffix(strings.TrimRight(item, "*"), ":"):
			open = false
		}
	}
}

const maxWrappedBytes = 2000

func cutMarker(line string) (item string, isItem bool) {
	// Text pasted from a word processor has a no-break space or a tab here.
	end := strings.IndexFunc(line+" ", unicode.IsSpace)
	marker, item := line[:end], line[end:]
	number := strings.TrimRight(marker, ".)")
	if marker == "-" || marker == "*" || marker == "+" || marker == "•" || number != marker && number != "" && strings.TrimFunc(number, unicode.IsDigit) == "" {
		return strings.TrimSpace(item), true
	}
	return line, false
}

// cutLabel recognises "### Positive", "**Negative (should not fire):**" and
// "Positive: ...", but not a request that happens to start with such a word.
func cutLabel(line string, isItem bool) (positive bool, rest string, ok bool) {
	const longestLabel = 60
	label, rest, hasColon := strings.Cut(line, ":")
	label = strings.ToLower(strings.Trim(label, "#*_ "))
	opens := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool {
			return label == word || label == word+"s" || strings.HasPrefix(label, word) && (hasColon || !isItem) && len(label) <= longestLabel
		})
	}
	positive = opens("positive", "should trigger")
	return positive, strings.Trim(rest, "*_ "), positive || opens("negative", "should not trigger")
}

// request returns the quotation that an item opens with, or else all of it.
func request(item string) string {
	if text := quoted(item); text != "" {
		return text
	}
	return item
}

func quoted(item string) string {
	for _, marks := range [...][2]string{{`"`, `"`}, {"“", "”"}, {"`", "`"}, {"「", "」"}} {
		if rest, opens := strings.CutPrefix(item, marks[0]); opens {
			if text, _, closes := strings.Cut(rest, marks[1]); closes {
				return text
			}
		}
	}
	return ""
}

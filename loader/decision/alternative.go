package decision

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// Alternative is one of the options that a record weighs.
type Alternative struct {
	// Label is "A", "2" or "V1", or else the title.
	Label string
	// Heading is the line that names it, and Span all of its text.
	Heading, Span source.Span
	// Ratings is indexed by [Axis].
	Ratings [4]Level

	title string
}

// Worst returns the highest of its ratings.
func (a *Alternative) Worst() Level { return slices.Max(a.Ratings[:]) }

const (
	labelForm  = `([A-Z]\d{0,2}|\d{1,2}|\p{Greek})(['′]?)(?:[^\p{Latin}\d]|$)`
	labelWords = `(?:대안|옵션|방안|(?i:\balternative|\boption))[\s\p{Zs}*_#]*`
)

var (
	wordedLabel = pattern(`^[^\pL]*` + labelWords + labelForm)
	bareLabel   = pattern(`^([A-Z]\d{0,2}|\d{1,2}|\p{Greek})(['′]?)(?:\s*$|\s*[.:：)(—–]|\s+[^\p{Latin}])`)
	namedLabel  = pattern(`(?:` + labelWords + `|\*\*)` + labelForm)
	listMarker  = pattern(`^ ?(?:[-*+]|(\d{1,9})[.)])\s+`)
)

// labelOf reads the label of "Option B: queue" or "B. Queue".
func labelOf(title string) string {
	match := wordedLabel().FindStringSubmatch(title)
	if match == nil {
		match = bareLabel().FindStringSubmatch(title)
	}
	if match == nil {
		return ""
	}
	return match[1] + match[2]
}

func newAlternative(title string, heading source.Span, end int) *Alternative {
	title = plain(title)
	return &Alternative{Label: cmp.Or(labelOf(title), title), Heading: heading, Span: source.Span{Start: heading.Start, End: end}, title: title}
}

// findAlternatives tries the ways to set them out, the most explicit first.
func (r *Record) findAlternatives() []*Alternative {
	if r.Considered == nil {
		return nil
	}
	if found := r.headedAlternatives(); len(found) > 0 {
		return found
	}
	body := r.Considered.Body
	if r.Threshold != nil && body.Contains(r.Threshold.Heading.Start) {
		body.End = r.Threshold.Heading.Start
	}
	if found := r.linedAlternatives(body, func(line string) bool {
		return !strings.HasPrefix(line, " ") && !strings.HasPrefix(line, "|") && isTitled(line)
	}); len(found) > 1 {
		return found
	}
	if found := r.linedAlternatives(body, listMarker().MatchString); len(found) > 0 {
		return found
	}
	return r.tabledAlternatives(body)
}

// isTitled tells "**Option A:** queue" from a sentence about option A.
func isTitled(line string) bool {
	head := wordedLabel().FindString(line)
	return head != "" && (strings.Contains(head, "**") || strings.HasSuffix(head, ":"))
}

func (r *Record) headedAlternatives() []*Alternative {
	var worded, all []*Alternative
	seen, covered := map[string]bool{}, 0
	headings := r.Markdown.Headings
	for i := r.Considered.index + 1; i < len(headings) && r.Considered.Body.Contains(headings[i].Span.Start); i++ {
		heading, isWorded := headings[i], wordedLabel().MatchString(headings[i].Text)
		isDirect := heading.Level == headings[r.Considered.index+1].Level
		if heading.Span.Start < covered || !isWorded && !isDirect && !isThreshold(r.names[i]) {
			continue
		}
		end := r.Markdown.Section(i).End
		if isThreshold(r.names[i]) || slices.Contains([]string{"comparison", "summary", "비교", "요약"}, r.names[i]) {
			covered = end
			continue
		}
		if r.Threshold != nil && r.Threshold.Heading.Start > heading.Span.Start {
			end = min(end, r.Threshold.Heading.Start)
		}
		alternative := newAlternative(heading.Text, heading.Span, end)
		if seen[alternative.Label] {
			continue
		}
		if isWorded {
			// The heading above it only groups the alternatives.
			if len(all) > 0 && all[len(all)-1].Span.Contains(heading.Span.Start) {
				all = all[:len(all)-1]
			}
			worded, covered = append(worded, alternative), end
		}
		seen[alternative.Label], all = true, append(all, alternative)
	}
	if len(worded) < 2 {
		return all
	}
	// Among labelled ones, a heading with no label and no rating is commentary.
	return slices.DeleteFunc(all, func(a *Alternative) bool {
		return !wordedLabel().MatchString(a.title) && !rating().MatchString(r.Prose(a.Span))
	})
}

func (r *Record) linedAlternatives(body source.Span, opens func(line string) bool) []*Alternative {
	var found []*Alternative
	for line := range r.File.Lines(body) {
		text := r.Prose(line)
		if !opens(text) {
			continue
		}
		if len(found) > 0 {
			found[len(found)-1].Span.End = line.Start
		}
		number := ""
		if marker := listMarker().FindStringSubmatch(text); marker != nil {
			text, number = text[len(marker[0]):], marker[1]
		}
		alternative := newAlternative(text, line, body.End)
		name, _, _ := strings.Cut(alternative.title, ":")
		alternative.Label = cmp.Or(labelOf(alternative.title), number, name)
		found = append(found, alternative)
	}
	return found
}

func (r *Record) tabledAlternatives(body source.Span) []*Alternative {
	var found []*Alternative
	if tables := r.TablesIn(body); len(tables) > 0 {
		for _, row := range tables[0].Rows {
			found = append(found, newAlternative(row.cell(0), row.Span, row.Span.End))
		}
	}
	return found
}

func (r *Record) alternativeAt(offset int) *Alternative {
	at := sort.Search(len(r.Alternatives), func(i int) bool { return r.Alternatives[i].Span.End > offset })
	if at < len(r.Alternatives) && r.Alternatives[at].Span.Contains(offset) {
		return r.Alternatives[at]
	}
	return nil
}

// byName maps each label and lower-case title to its alternative.
func (r *Record) byName() map[string]*Alternative {
	names := map[string]*Alternative{}
	for _, alternative := range slices.Backward(r.Alternatives) {
		_, afterLabel, _ := strings.Cut(alternative.title, ": ")
		for _, name := range []string{strings.ToLower(afterLabel), strings.ToLower(alternative.title), strings.ToLower(alternative.Label), alternative.Label} {
			names[name] = alternative
		}
	}
	delete(names, "")
	return names
}

var (
	quotedChoice = pattern(`(?i)chosen option[\s*:]*["“]([^"”\n]+)`)
	chosenMark   = pattern(`(?i)\((?:채택|선택|선정|chosen|selected)\)`)
)

func (r *Record) findChosen() *Alternative {
	if r.Decision == nil {
		return nil
	}
	// A decision may open with why another lost, so a mark on one title wins.
	marked := slices.DeleteFunc(slices.Clone(r.Alternatives), func(a *Alternative) bool { return !chosenMark().MatchString(a.title) })
	if len(marked) == 1 {
		return marked[0]
	}
	names, text := r.byName(), r.Prose(r.Decision.Span())
	if match := quotedChoice().FindStringSubmatch(text); match != nil {
		if chosen := cmp.Or(names[strings.ToLower(plain(match[1]))], names[labelOf(match[1])]); chosen != nil {
			return chosen
		}
	}
	for _, match := range namedLabel().FindAllStringSubmatch(text, -1) {
		// "**A queue**" starts with an article, not a label.
		isWord := strings.HasPrefix(match[0], "**") && !strings.ContainsAny(match[0][2:], "*:")
		if chosen := names[match[1]+match[2]]; chosen != nil && !isWord {
			return chosen
		}
	}
	return nil
}

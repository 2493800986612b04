package references

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/markdown"
)

// anchors are the places in a document that a link can name.
type anchors struct {
	// slugs are the headings as GitHub writes them.
	slugs []string
	// count says how many headings or ids have each key.
	count map[string]int
}

// anchorsOf returns nil for a document that was not parsed, or is empty.
func anchorsOf(doc *markdown.Doc) *anchors {
	if doc.Skipped != nil || doc.File.Text == "" {
		return nil
	}
	a := &anchors{count: map[string]int{}}
	for _, heading := range doc.Headings {
		title, id, hasID := strings.Cut(heading.Text, "{#")
		if hasID {
			a.count[anchorKey(id)]++
		}
		shown := shownText(title)
		a.slugs = append(a.slugs, slugOf(shown))
		a.count[anchorKey(shown)]++
		// Inside a code span, what looks like a tag or a link is shown as it is.
		if shown != title {
			a.count[anchorKey(title)]++
		}
	}
	for _, block := range doc.HTML {
		markup := doc.File.Slice(block)
		for _, attribute := range [...]string{"id=", "name="} {
			for at := range textscan.Each(markup, attribute) {
				value := strings.TrimLeft(textscan.After(markup, at+len(attribute)), `"'`)
				a.count[anchorKey(value[:strings.IndexAny(value+">", `"'>`)])]++
			}
		}
	}
	// A sample with fences of its own makes the parser take later headings for code.
	for _, fence := range doc.Fences {
		for _, line := range doc.File.Lines(fence.Content) {
			if strings.HasPrefix(line, "##") && (fence.Info == "" || !fence.Closed) {
				a.count[anchorKey(line)]++
			}
		}
	}
	return a
}

func (a *anchors) has(anchor string) bool {
	anchor = strings.TrimPrefix(anchor, "user-content-")
	if key := anchorKey(anchor); key == "" || a.count[key] > 0 {
		return true
	}
	// The second heading of one title gets "-1".
	dash := strings.LastIndexByte(anchor, '-')
	repeat, err := strconv.Atoi(anchor[dash+1:])
	return dash > 0 && err == nil && a.count[anchorKey(anchor[:dash])] > repeat
}

// reworded returns a heading that differs from anchor only by its numbers, or by
// words at an end.
func (a *anchors) reworded(anchor string) string {
	letters := func(text string) string {
		return anchorKey(strings.Join(strings.FieldsFunc(text, unicode.IsDigit), ""))
	}
	wanted := letters(anchor)
	for _, slug := range a.slugs {
		// A section's number is enough to find it by.
		if wanted == "" && strings.HasPrefix(slug, anchorKey(anchor)+"-") {
			return slug
		}
		short, long := letters(slug), wanted
		if len(short) > len(long) {
			short, long = long, short
		}
		// A bare title such as "Setup" is no stand-in for "Setup on Windows".
		enough := short == wanted && short != "" || 3*len(short) > 2*len(long)
		if enough && (strings.HasPrefix(long, short) || strings.HasSuffix(long, short)) {
			return slug
		}
	}
	return ""
}

func anchorKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(text))
}

func slugOf(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '-' || r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(title))
}

var hiddenMarkup = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`!\[[^\]]*\]\([^)]*\)|\]\([^)]*\)|</?[a-z][^<>]*>`) })

// shownText returns a heading without its tags, images and link destinations.
func shownText(title string) string {
	if !strings.ContainsAny(title, "<]&") {
		return title
	}
	return html.UnescapeString(hiddenMarkup().ReplaceAllString(title, ""))
}

package references

import (
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
)

// hashLines confirms most anchors without parsing a whole page. It maps the key
// of each line that starts with "#" to the line's offset.
type hashLines map[*fileref.Page]map[string]int

func (h hashLines) confirm(page *fileref.Page, anchor string) bool {
	if page == nil {
		return false
	}
	if h[page] == nil {
		h[page] = map[string]int{}
		for at := range textscan.Each(page.File.Text, "\n#") {
			line := textscan.After(page.File.Text, at+1)
			if !strings.Contains(line, "{#") {
				h[page][anchorKey(line)] = at + 1
			}
		}
	}
	at, found := h[page][anchorKey(anchor)]
	if !found {
		return false
	}
	heading, found := page.Around(at).HeadingAbove(at)
	return found && heading.Span.Start == at
}

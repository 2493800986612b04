package references

import (
	"net/url"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// maxRelated bounds the other places that one finding lists.
const maxRelated = 10

// occurrences are the uses, in one page, of one path written one way. They are
// one fault, with one finding and one fix.
type occurrences []fileref.Use

// grouped returns the uses that keep accepts, in the order of first appearance.
func grouped(page *fileref.Page, uses []fileref.Use, keep func(fileref.Use) bool) []occurrences {
	var groups []occurrences
	var index map[string]int
	for _, use := range uses {
		if !keep(use) {
			continue
		}
		written := page.File.Slice(use.Span)
		if at, seen := index[written]; seen {
			groups[at] = append(groups[at], use)
			continue
		}
		if index == nil {
			index = map[string]int{}
		}
		index[written] = len(groups)
		groups = append(groups, occurrences{use})
	}
	return groups
}

// quoted returns the path as written, for a message.
func (o occurrences) quoted(page *fileref.Page) string {
	return words.Quote(page.File.Slice(o[0].Span))
}

func (o occurrences) diagnostic(page *fileref.Page, message string) diag.Diagnostic {
	d := diag.Diagnostic{File: page.File, Span: o[0].Span, Message: message}
	for _, use := range o[1:min(len(o), maxRelated+1)] {
		d.Related = append(d.Related, diag.Related{Span: use.Span, Message: "also here"})
	}
	return d
}

// rewrite returns the fix that gives every occurrence a new path after its base.
func (o occurrences) rewrite(to string) *diag.Fix {
	fix := &diag.Fix{Title: "change the path to " + words.Quote(to)}
	for _, use := range o {
		text := to
		if use.Link {
			text = escapeDestination(to)
		}
		fix.Edits = append(fix.Edits, diag.Edit{Span: source.Span{Start: use.PathStart, End: use.Span.End}, Text: text})
	}
	return fix
}

// escapeDestination encodes only what would end or alter a link.
func escapeDestination(name string) string {
	var out strings.Builder
	for i := range len(name) {
		if b := name[i]; b <= ' ' || strings.IndexByte(`%#?()<>"\`, b) >= 0 {
			out.WriteString(url.PathEscape(name[i : i+1]))
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}

// pathTo returns how a use in a page should be written, after its base, to reach
// a file; "" when its base does not allow that.
func pathTo(skillDir string, page *fileref.Page, use fileref.Use, file string) string {
	switch {
	case use.Base == fileref.SkillDir || use.Base == fileref.Relative && !use.Link:
		return source.Rel(skillDir, file)
	case use.Base == fileref.Relative:
		return source.Rel(path.Dir(page.File.Path), file)
	}
	return ""
}

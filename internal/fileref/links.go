package fileref

import (
	"cmp"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// Links returns a document's links to local files and headings, in file order:
// Markdown links, images and definitions, and HTML's <a href> and <img src>.
// Web addresses, and links inside code or comments, are left out.
func Links(doc *markdown.Doc) []Ref {
	var refs []Ref
	text := doc.File.Text
	for _, link := range doc.Links {
		isFootnote := link.Definition && strings.HasPrefix(text[link.Span.Start:], "[^")
		if ref, local := linkAt(text, link.DestinationSpan); local && !isFootnote {
			refs = append(refs, ref)
		}
	}
	for _, block := range doc.HTML {
		markup := doc.File.Slice(block)
		if strings.HasPrefix(markup, "<!--") || !hasLinkAttribute(markup) {
			continue
		}
		for _, match := range htmlLink().FindAllStringSubmatchIndex(markup, -1) {
			if ref, local := linkAt(text, source.Span{Start: block.Start + match[2], End: block.Start + match[3]}); local {
				refs = append(refs, ref)
			}
		}
	}
	slices.SortFunc(refs, func(a, b Ref) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return refs
}

var htmlLink = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<(?:a|img)\s(?:[^<>]*\s)?(?:href|src)=["']([^"'<>]+)["']`)
})

func hasLinkAttribute(text string) bool {
	return strings.Contains(text, "<a href=") || strings.Contains(text, "<img ")
}

// linkAt reads the destination that is written at span.
func linkAt(text string, span source.Span) (ref Ref, local bool) {
	written := text[span.Start:span.End]
	if written == "" || isRemote(written) {
		return Ref{}, false
	}
	file, anchor, hasAnchor := strings.Cut(written, "#")
	file, _, _ = strings.Cut(file, "?")
	ref = newRef(text, source.Span{Start: span.Start, End: span.Start + len(withoutLineNumber(file))})
	ref.Link, ref.Path = true, decode(ref.Path)
	if hasAnchor {
		ref.Anchor, ref.AnchorSpan = decode(anchor), source.Span{Start: span.End - len(anchor), End: span.End}
	}
	return ref, ref.Span.Len() > 0 || ref.Anchor != ""
}

// isRemote reports whether a destination has a scheme or a host. One letter
// before a colon is a drive, and "notes.md:12" a line.
func isRemote(destination string) bool {
	colon := strings.IndexAny(destination, ":/#. \n")
	return strings.HasPrefix(destination, "//") || colon > 1 && destination[colon] == ':'
}

// withoutLineNumber drops the ":12" or ":12-20" that agents add to a path.
func withoutLineNumber(path string) string {
	if colon := strings.IndexByte(path, ':'); colon > 1 && strings.Trim(path[colon:], ":0123456789-L") == "" {
		return path[:colon]
	}
	return path
}

func decode(written string) string {
	written = html.UnescapeString(written)
	if decoded, err := url.PathUnescape(written); err == nil {
		return decoded
	}
	return written
}

// linkMarks returns, in order, an offset within everything that [Links] could
// find, which spares most of the text from being parsed.
func linkMarks(text string) (offsets []int) {
	for at := range textscan.Each(text, "]") {
		after := text[at+1:]
		opens := strings.HasPrefix(after, "(") || strings.HasPrefix(after, ":") && opensLine(text, at)
		if opens && !isRemote(strings.TrimLeft(after[1:min(len(after), 40)], " <")) {
			offsets = append(offsets, at)
		}
	}
	for at := range textscan.Each(text, "<") {
		if textscan.HasAnyPrefix(text[at:], "<a href=", "<img ") {
			offsets = append(offsets, at)
		}
	}
	slices.Sort(offsets)
	return offsets
}

// opensLine reports whether the label that closes at end stands first on its
// line, as that of a link definition must.
func opensLine(text string, end int) bool {
	open := strings.LastIndexAny(text[:end], "[]")
	if open < 0 || text[open] != '[' {
		return false
	}
	before := strings.TrimRight(text[:open], " >-*")
	return before == "" || before[len(before)-1] == '\n' || before[len(before)-1] == '\r'
}

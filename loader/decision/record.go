// Package decision is the AST of an architecture decision record (ADR), in
// English or Korean: its parts, alternatives, risks and gates.
package decision

import (
	"strings"

	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// Kind recognises the numbered Markdown files in a folder named adr, adrs or
// decisions, and in its subfolders.
var Kind = &loader.Kind{
	Name: "decision record", Match: IsRecord,
	Parse: func(in loader.Input) loader.Document { return Parse(in.File) },
}

// Record is a parsed decision record.
type Record struct {
	File     *source.File
	Markdown *markdown.Doc
	// Dir is the folder of records that it belongs to, such as docs/adr.
	Dir string
	// Number comes from the file's name, else from the title. It is -1 when
	// neither has one, and several records may share it.
	Number int
	// Title is the first level-1 heading, without "ADR-012:".
	Title  string
	Status Status

	// Each part is nil when the record lacks it.
	Context, Constraints, Considered, Threshold, Decision, Risks, Gates, Consequences *Section

	Alternatives []*Alternative
	// Chosen is the alternative marked "(chosen)", else the first that the
	// decision names, or nil.
	Chosen *Alternative
	// ListedRisks and ListedGates are the rows of the tables in those parts.
	ListedRisks []Risk
	ListedGates []Gate
	// NoHighRisk holds each statement that no HIGH risk remains.
	NoHighRisk []source.Span
	// Detail is the link to the design file, or nil.
	Detail *markdown.Link

	// prose is the text with code blocks and comments blanked, offsets kept.
	prose  string
	tables []Table
	// names holds the [Section.Name] of each heading.
	names       []string
	definitions map[string]*markdown.Link
}

// Parse reads a record. Any text is one; it may lack every part.
func Parse(file *source.File) *Record {
	header := frontmatter.Parse(file)
	body := file.All()
	if header.State == frontmatter.Present && (header.Valid() || len(header.Problems) > 0 && !strings.Contains(file.Slice(header.Content), "\n## ")) {
		body.Start = header.BodyStart
	}
	r := &Record{File: file, Markdown: markdown.Parse(file, body), Dir: DirOf(file.Path)}
	r.prose = proseOf(r.Markdown)
	r.tables, r.definitions = r.findTables(), definitionsOf(r.Markdown)
	for _, heading := range r.Markdown.Headings {
		r.names = append(r.names, headingName(heading.Text))
	}
	r.readTitle(header.Root)
	r.findParts()
	r.readStatus(header.Root)
	r.readRatings()
	r.Chosen = r.findChosen()
	r.readRisksAndGates()
	r.NoHighRisk = r.findNoHighRisk()
	r.Detail = r.findDetail()
	return r
}

// Source returns the record's file.
func (r *Record) Source() *source.File { return r.File }

// Parsed reports whether the Markdown was within the parser's limits.
func (r *Record) Parsed() bool { return r.Markdown.Skipped == nil }

// Prose returns a span's text, with spaces in place of code blocks and comments.
func (r *Record) Prose(span source.Span) string { return r.prose[span.Start:span.End] }

func proseOf(doc *markdown.Doc) string {
	text := []byte(doc.File.Text)
	blank := func(span source.Span) {
		for i := span.Start; i < span.End; i++ {
			if text[i] != '\n' && text[i] != '\r' {
				text[i] = ' '
			}
		}
	}
	blank(source.Span{End: doc.Span.Start})
	for _, fence := range doc.Fences {
		blank(fence.Span)
	}
	for _, code := range doc.IndentedCode {
		blank(code)
	}
	for _, html := range doc.HTML {
		if strings.HasPrefix(strings.TrimSpace(doc.File.Slice(html)), "<!--") {
			blank(html)
		}
	}
	return wideSpaces.Replace(string(text))
}

// wideSpaces turns pasted spaces into plain ones, byte for byte.
var wideSpaces = strings.NewReplacer("\u00a0", "  ", "\u202f", "   ", "\u3000", "   ")

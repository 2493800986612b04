package decision

import (
	"sort"
	"strings"

	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

var (
	noHighRisk = pattern(`(?i)잔존 *HIGH\+? *위험[은이]?[*_:： ]*(?:없|0 ?건)|\bno[*_\s]+(?:residual|remaining)[*_\s]+HIGH[*_\s-]+risks?`)
	// detailLead starts a line that is there to point at the design file.
	detailLead = pattern(`^[^\pL]*(?:구현 상세|(?i:implementation details?))`)
)

func (r *Record) findNoHighRisk() []source.Span {
	var spans []source.Span
	for _, paragraph := range r.Markdown.Paragraphs {
		text := r.Prose(paragraph)
		if !strings.Contains(text, "잔존") && !strings.Contains(text, "esidual") && !strings.Contains(text, "emaining") {
			continue
		}
		for _, at := range noHighRisk().FindAllStringIndex(text, -1) {
			spans = append(spans, source.Span{Start: paragraph.Start + at[0], End: paragraph.Start + at[1]})
		}
	}
	return spans
}

// findDetail prefers a line that starts with the phrase, where the link may
// also be on the next line, to one that has it in passing.
func (r *Record) findDetail() *markdown.Link {
	var inPassing *markdown.Link
	announced := false
	for line := range r.File.Lines(r.Markdown.Span) {
		text := r.Prose(line)
		if strings.TrimSpace(text) == "" {
			continue
		}
		if announced {
			if link := r.linkOn(line); link != nil {
				return link
			}
		}
		announced = false
		at := max(strings.Index(text, "구현 상세"), strings.Index(text, "mplementation detail"), strings.Index(text, "mplementation Detail"))
		if at < 0 {
			continue
		}
		link, lead := r.linkOn(source.Span{Start: line.Start + at, End: line.End}), detailLead().FindString(text)
		if link != nil && lead != "" {
			return link
		}
		announced = lead != "" && strings.Trim(text[len(lead):], "*_:： ") == ""
		if inPassing == nil {
			inPassing = link
		}
	}
	return inPassing
}

// linkOn returns the first link that ends within a span, or the definition
// that a reference there stands for.
func (r *Record) linkOn(span source.Span) *markdown.Link {
	links := r.Markdown.Links
	at := sort.Search(len(links), func(i int) bool { return links[i].Span.End > span.Start })
	if at < len(links) && links[at].Span.Start < span.End && !links[at].Image {
		return &links[at]
	}
	text := r.Prose(span)
	end := strings.LastIndexByte(text, ']')
	if start := strings.LastIndexByte(text[:max(end, 0)], '['); start >= 0 {
		return r.definitions[strings.ToLower(text[start+1:end])]
	}
	return nil
}

func definitionsOf(doc *markdown.Doc) map[string]*markdown.Link {
	definitions := map[string]*markdown.Link{}
	for i, link := range doc.Links {
		if link.Definition {
			label, _, _ := strings.Cut(strings.TrimLeft(doc.File.Slice(link.Span), " ["), "]")
			definitions[strings.ToLower(label)] = &doc.Links[i]
		}
	}
	return definitions
}

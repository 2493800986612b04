package content

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/fences"
	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "fence-unclosed",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A code fence is never closed.",
		Why: "The instructions after it read as part of the sample. The fence may run to the end of the file, or swallow the opening of " +
			"the next block. A Markdown sample that holds fences as long as its own ends early for a renderer, though a model can " +
			"follow it; that is info, as is a fence that ends with the quotation it stands in, or the last sample of a reference or a long skill.",
		Help:   "close the fence with a line of the same marks",
		Source: "CommonMark, \"Fenced code blocks\": https://spec.commonmark.org/0.31.2/#fenced-code-blocks",
		Bad:    withBody("```sh\ntax --rate 19\n\nThen send the invoice."),
		Good:   withBody("```sh\ntax --rate 19\n```\n\nThen send the invoice."),
		Checks: []rules.Check{rules.Skills.Each(checkFences)},
	})
}

func checkFences(p *rules.Pass, s *skill.Skill) {
	for _, page := range fileref.Of(p, s).Pages {
		// Pairing the marks is much cheaper than parsing, and clears most files.
		if pairing := page.Fences(); pairing.Open != nil || pairing.Nested != nil {
			if d, found := judgeFences(page, pairing.Open, pairing.Nested); found {
				if fileref.IsCopied(page.Name, page.File) {
					d.Severity = diag.Info
				}
				p.Report(d)
			}
		}
	}
}

func judgeFences(page *fileref.Page, open, nested *fences.Line) (diag.Diagnostic, bool) {
	if open != nil {
		end := page.Around(len(page.File.Text))
		last := len(end.Fences) - 1
		runsToEnd := last >= 0 && !end.Fences[last].Closed && strings.TrimSpace(page.File.Text[end.Fences[last].Span.End:]) == ""
		doc := page.Around(open.Offset)
		fence, isFence := doc.FenceAt(open.Offset)
		d := diag.Diagnostic{File: doc.File, Span: fence.Open}
		switch {
		case !isFence:
		case !fence.Closed && strings.TrimSpace(doc.File.Slice(fence.Content)) == "":
			d.Severity, d.Message, d.Help = diag.Info, "these marks open a code fence with nothing in it", "remove them"
			return d, true
		case !fence.Closed && strings.Contains(textscan.Before(doc.File.Text, fence.Open.Start), ">"):
			d.Severity, d.Message = diag.Info, "this code fence is not closed, and ends with its quotation"
			return d, true
		case !fence.Closed:
			d.Message = "this code fence is never closed"
			if isLastSample(page, fence) {
				d.Severity = diag.Info
			}
			return d, true
		case open.Inner > 0 && !opensHereDocument(doc.File.Text[open.Offset:open.Inner]) && (runsToEnd || !fences.HoldsMarkdown(fence.Info)):
			d.Message = fmt.Sprintf("this code fence is not closed before the next one opens, on line %d", doc.File.LineOf(open.Inner))
			return d, true
		}
	}
	if nested == nil {
		return diag.Diagnostic{}, false
	}
	doc := page.Around(nested.Offset)
	fence, isFence := doc.FenceAt(nested.Offset)
	return diag.Diagnostic{
		File: doc.File, Span: fence.Open, Severity: diag.Info,
		Message: fmt.Sprintf("this code fence holds another, on line %d, whose closing marks end both", doc.File.LineOf(nested.Inner)),
		Help:    "give the outer fence more backticks than the inner",
	}, isFence
}

// maxCutLines is the length up to which a SKILL.md that ends in a sample may have been cut off.
const maxCutLines = 40

// isLastSample reports whether an open fence holds nothing but what it was meant to.
func isLastSample(page *fileref.Page, fence markdown.Fence) bool {
	content := page.File.Slice(fence.Content)
	if page.Depth == 0 {
		return page.File.LineCount() > maxCutLines && !textscan.ContainsAny(content, "## ", "```", "**")
	}
	return !strings.Contains(content, "```") && (!strings.Contains(content, "## ") || fence.Info == "markdown" || page.IsTemplate())
}

// opensHereDocument reports whether commands end inside text that they write, which may be Markdown.
func opensHereDocument(commands string) bool {
	return strings.Contains(commands, "<<") && strings.Count(commands, "EOF")%2 == 1
}

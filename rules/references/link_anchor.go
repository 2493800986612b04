package references

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "link-anchor",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A link names a heading that its file does not have.",
		Why: "The section was renamed or removed, so the agent looks for it in vain. Renderers disagree on punctuation, so only letters " +
			"and digits are compared. HTML ids and `{#id}` count as headings. When a heading has only gained or lost a number or " +
			"some words at an end, an agent still finds it, and the finding is info. So it is for a reference's link to a part of " +
			"itself, unless it has a typo, in a sample of the output, in a page that only another reference leads to, and in references that have twenty or more such links, as imported pages do.",
		Help:   "link to a heading that exists",
		Source: "GitHub's section links: https://docs.github.com/en/get-started/writing-on-github",
		Bad:    withRates("Apply [the rate for books](references/rates.md#reduced-rates)."),
		Good:   withRates("Apply [the rate for books](references/rates.md#reduced-rate)."),
		Checks: []rules.Check{rules.Skills.Each(checkAnchors)},
	})
}

func checkAnchors(p *rules.Pass, s *skill.Skill) {
	graph := fileref.Of(p, s)
	byFile := map[string]*anchors{}
	var strays []diag.Diagnostic
	quick, suggestions := hashLines{}, 0
	for _, page := range graph.Pages {
		seen := map[[2]string]bool{}
		for _, use := range page.Links {
			if !namesHeading(use) || seen[[2]string{use.Target.Path, use.Anchor}] {
				continue
			}
			if quick.confirm(graph.Page(use.Target.Name), use.Anchor) || !page.IsLink(use) {
				continue
			}
			seen[[2]string{use.Target.Path, use.Anchor}] = true
			known, read := byFile[use.Target.Path]
			if !read {
				known = anchorsOfTarget(p, graph, use.Target)
				byFile[use.Target.Path] = known
			}
			if known == nil || known.has(use.Anchor) {
				continue
			}
			suggestions++
			if d := missingAnchor(page, use, known, suggestions <= maxSuggestions); page.Depth > 0 && d.Fix == nil {
				strays = append(strays, d)
			} else {
				p.Report(d)
			}
		}
	}
	reportStrays(p, strays, len(strays))
}

func namesHeading(use fileref.Use) bool {
	if use.Anchor == "" || !use.Target.Exists() || use.Target.IsDir || !fileref.IsMarkdown(use.Target.Path) {
		return false
	}
	isLine := use.Anchor[0] == 'L' && strings.Trim(use.Anchor, "LC-0123456789") == ""
	return !isLine && !strings.ContainsAny(use.Anchor, "{}<>$*=") && !textscan.InList(" top anchor section link ", use.Anchor)
}

// outsideAnchors spares a shared document from being parsed for each skill.
var outsideAnchors = rules.NewRunFact(func(env *rules.Env, name string) *anchors {
	file, err := source.Read(env.FS, name, source.MaxBundledBytes)
	if err != nil {
		return nil
	}
	return anchorsOf(markdown.Parse(file, source.Span{Start: frontmatter.Split(file).BodyStart, End: len(file.Text)}))
})

func anchorsOfTarget(p *rules.Pass, graph *fileref.Graph, target fileref.Target) *anchors {
	if page := graph.Page(target.Name); page != nil {
		return anchorsOf(page.Markdown())
	}
	return outsideAnchors.Of(p.Context, target.Path)
}

func missingAnchor(page *fileref.Page, use fileref.Use, known *anchors, withSuggestion bool) diag.Diagnostic {
	where := "this file"
	if use.Path != "" {
		where = words.Quote(use.Path)
	}
	d := diag.Diagnostic{File: page.File, Span: use.AnchorSpan, Message: where + " has no heading for " + words.Quote("#"+use.Anchor)}
	// In HTML, "#name" is as often a field of a sample form.
	isMarkup := strings.HasSuffix(page.File.Text[:use.Span.Start], `href="`) && page.Depth > 0
	if isMarkup || isInSampleOutput(page, use) || page.Fences().InSample(use.Span.Start) || page.Depth > 1 || page.IsTemplate() || fileref.IsCopied(page.Name, page.File) || isOfFormerRepository(page, use) || settingOf(page, use.Span).isSample() {
		d.Severity = diag.Info
	}
	if withSuggestion && len(known.slugs) <= maxSiblings {
		suggestHeading(&d, use, known)
	}
	// The agent has the whole page before it, and many such pages are a site's.
	if page.Depth > 0 && use.Path == "" && (d.Fix == nil || withSuggestion && known.reworded(use.Anchor) != "") {
		d.Severity = diag.Info
	}
	return d
}

func suggestHeading(d *diag.Diagnostic, use fileref.Use, known *anchors) {
	meant, isSlip := suggest.Nearest(use.Anchor, known.slugs)
	if isSlip && digitsOf(meant) == digitsOf(use.Anchor) {
		d.Fix = diag.Replace("link to "+words.Quote("#"+meant), use.AnchorSpan, meant)
	} else if meant = known.reworded(use.Anchor); meant != "" {
		d.Severity = diag.Info
	}
	if meant != "" {
		d.Message += "; did you mean " + words.Quote("#"+meant) + "?"
	}
}

// isInSampleOutput recognises an entry in the contents of the document that a section shows.
func isInSampleOutput(page *fileref.Page, use fileref.Use) bool {
	lead := strings.ReplaceAll(textscan.Before(page.File.Text, use.Span.Start), "&nbsp;", "")
	if use.Path != "" || !strings.HasPrefix(strings.TrimLeft(lead, " -*"), "[") {
		return false
	}
	heading, _ := page.Markdown().HeadingAbove(use.Span.Start)
	return slices.Contains([]string{"output", "example output", "sample output"}, strings.ToLower(heading.Text))
}

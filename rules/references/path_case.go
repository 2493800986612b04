package references

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "path-case",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A link or a named file differs from the file on disk in letter case.",
		Why:      "It works on macOS and Windows, whose disks ignore case, and fails on Linux, where hosted agents and CI run. A path in a changelog or into `history/` is info.",
		Help:     "spell the path as the file is spelled",
		Source:   specSource,
		Bad:      withRates("Apply [the rates](references/Rates.md)."),
		Good:     withRates("Apply [the rates](references/rates.md)."),
		Checks:   []rules.Check{rules.Skills.Each(checkCase)},
	})
}

func checkCase(p *rules.Pass, s *skill.Skill) {
	for _, page := range fileref.Of(p, s).Pages {
		placeholder := placeholders{text: page.File.Text}
		outputs := outputsNamedLikeFiles(page)
		wrongCase := func(use fileref.Use) bool {
			return use.Target.State == fileref.WrongCase && (use.Link || !outputs[use.Path] && meansBundledFile(page, use) && !placeholder.opens(use))
		}
		for _, group := range append(grouped(page, page.Links, wrongCase), grouped(page, page.Names, wrongCase)...) {
			right := respelled(group[0].Path, group[0].Target.Path)
			d := group.diagnostic(page, group.quoted(page)+" is spelled "+words.Quote(right)+" on disk, so it is not found on Linux")
			if page.Fences().InSample(group[0].Span.Start) {
				d.Severity = diag.Info
			} else {
				d.Fix = group.rewrite(right)
			}
			if isHistory(page) || !group[0].Link && strings.HasPrefix(group[0].Target.Name, "history/") {
				d.Severity = diag.Info
			}
			p.Report(d)
		}
	}
}

// outputsNamedLikeFiles returns the bare names in another case that the page has the agent write.
func outputsNamedLikeFiles(page *fileref.Page) map[string]bool {
	outputs := map[string]bool{}
	for _, use := range page.Names {
		if use.Target.State == fileref.WrongCase && !strings.Contains(use.Path, "/") && settingOf(page, use.Span).cue().kind == cueMake {
			outputs[use.Path] = true
		}
	}
	return outputs
}

// meansBundledFile tells "see FORMS.md", beside a forms.md, from a DESIGN.md that
// the agent writes by following design.md.
func meansBundledFile(page *fileref.Page, use fileref.Use) bool {
	if use.Target.IsDir || page.IsTemplate() {
		return false
	}
	around := settingOf(page, use.Span)
	said := around.cue()
	if around.place == inSample || around.isSample() || around.isLinkLabel() || said.kind != noCue && !said.tells() {
		return false
	}
	name := path.Clean(use.Path)
	if strings.Contains(name, "/") {
		return true
	}
	if fileref.IsProjectFile(name) || said.kind == cueRun && !places.IsScript(name) {
		return false
	}
	isBeside := page.Depth == 0 && path.Dir(use.Target.Path) == path.Dir(page.File.Path) && use.Target.Path != page.File.Path
	return isBeside && (said.commands() || name != use.Path && said.tells())
}

// respelled gives the last parts of a written path the spelling of the real one.
func respelled(written, actual string) string {
	parts, realParts := strings.Split(written, "/"), strings.Split(actual, "/")
	at := len(realParts) - 1
	for i := len(parts) - 1; i >= 0 && at >= 0; i-- {
		if parts[i] == "" || parts[i] == "." {
			continue
		}
		if strings.EqualFold(parts[i], realParts[at]) {
			parts[i] = realParts[at]
		}
		at--
	}
	return strings.Join(parts, "/")
}
